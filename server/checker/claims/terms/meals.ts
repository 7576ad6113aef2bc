import { ANY, type Term } from "./term.ts";

const OUT =
  "в кафе|пекарне|столовой|ресторанах, с собой, самим, сами, сам, сама, рядом, поблизости, готов*, приготов*, купить, заказать, buy, from the, уже внутри, для детей|ребенка, nearby";

/** A rate's meal plan settles which meals it has. */
function inPlans(...plans: string[]): Term["says"] {
  return (_, fare) =>
    fare?.meal ? { holds: plans.includes(fare.meal), pointer: `${fare.pointer}/meal/type` } : undefined;
}

export const MEALS: readonly Term[] = [{
  name: "meals",
  of: ANY,
  condition: "meals",
  ofRate: true,
  words: {
    noun: "питани~, горяч~ питани~, еда, еды, едой, ланч бокс~, перекус, meal, meals, food",
    yes: "кормят, покормят, накормят",
    no: "room only, еда прода*",
    other: "детск~ питани~",
  },
  unless: OUT,
  examples: {
    "Бельё, кондиционер и питание входят в билет": true,
    "food isn't included": false,
    "Питание не указано": undefined,
  },
}, {
  name: "breakfast",
  of: ANY,
  condition: "breakfast",
  filters: ["breakfast_included", "breakfast"],
  implies: ["meals"],
  ofRate: true,
  words: { noun: "завтрак~, breakfast, breakfasts" },
  unless: OUT,
  examples: {
    "Завтрак тоже входит в цену": true,
    "Завтрак и другое питание не включены": false,
    "Номер с завтраком нельзя отменить": true,
    "остатка хватит и на завтраки": undefined,
    "включён ли завтрак, не сказано": undefined,
    "Вы просили с завтраком и бесплатной отменой": undefined,
  },
}, {
  name: "dinner",
  of: ANY,
  says: inPlans("halfboard", "fullboard", "allinclusive"),
  filters: ["halfboard", "dinner"],
  implies: ["meals"],
  ofRate: true,
  words: { noun: "ужин~, полупансион~, двухразов~ питани~, dinner, half board" },
  unless: OUT,
  examples: { "с завтраком и ужином": true, "хватит на хороший ужин": undefined },
}, {
  name: "lunch",
  of: ANY,
  says: inPlans("fullboard", "allinclusive"),
  filters: ["fullboard", "lunch"],
  implies: ["meals"],
  ofRate: true,
  words: { noun: "обед~, полн~ пансион~, трехразов~ питани~, lunch, full board" },
  unless: OUT,
  examples: { "Завтрак, обед и ужин": true, "вылет после обеда": undefined },
}, {
  name: "all_inclusive",
  of: ["hotel"],
  says: inPlans("allinclusive"),
  filters: ["allinclusive"],
  implies: ["meals", "breakfast", "lunch", "dinner"],
  ofRate: true,
  words: { yes: "все включено, олл инклюзив, all inclusive" },
}, {
  name: "buffet",
  of: ["hotel"],
  filters: ["buffet"],
  excludes: ["continental"],
  words: { noun: "шведск~ стол~, buffet, buffet breakfast" },
}, {
  name: "continental",
  of: ["hotel"],
  implies: ["breakfast", "meals"],
  excludes: ["buffet"],
  words: { noun: "континентальн~ завтрак~?, continental breakfast?" },
}];
