/** Ages, and whose they are. */
import { type Grammar, grammar, rule } from "../text/grammar.ts";
import { anyOf, either, fewOf, oneOf, readBefore, refined, token, valued } from "../text/readers.ts";
import { ADULT_AGE, counted, LARGEST_PARTY, relative } from "./party.ts";
import { numberWithin, PLAIN_NUMBER } from "./read_number.ts";

export interface Ages {
  /** In whole years. */
  readonly ages: readonly number[];
  /** The words before them name a child, or nothing but a child is spoken of so. */
  readonly ofChild: boolean;
  /** One age for all of them: «по 6 лет». */
  readonly shared?: boolean;
}

const unit = oneOf({
  years: "лет, год|года|годик*|годов, г, л, year*|yr|yrs|yo, years|year old, y . o",
  months: "месяц*, мес, месячн*, - месячн*, month*|mo, months|month old",
  aged: "летн*|годовал*, - летн*|годовал*, ти|х|ми летн*, - ти|х|ми летн*, - year old",
});
const AGE = grammar<{ readonly age: number; readonly unit?: string }>([
  rule({
    name: "a year",
    pattern: ["год|году и|с <months> месяц*|мес?", "год|году"],
    parts: { months: PLAIN_NUMBER },
    yields: () => ({ age: 1, unit: undefined }),
    examples: { "год и два": { age: 1 } },
  }),
  rule({
    name: "a number of years or months",
    pattern: [
      "<number> года|год и? <months> месяц*|мес",
      "<number> <unit>",
      "<number> !<counted> !<relative> !<scale>",
    ],
    parts: {
      number: numberWithin(0, 99),
      months: PLAIN_NUMBER,
      unit,
      counted,
      relative,
      scale: anyOf("тыс*|тыщ*|к|k, руб*|₽, звезд*|*, ноч*|дня|дней, :"),
    },
    yields: ({ number, unit, months }) => ({
      age: Math.floor(unit === "months" ? number / 12 : number),
      unit: months ? "years" : unit,
    }),
    examples: { "8 месяцев": { age: 0 }, "1,5 года": { age: 1 } },
  }),
]);
const ages = fewOf(AGE, either<unknown>(anyOf("и|and|&"), token("mark", /,/)));
const young = refined(relative, ({ kind }) => kind === "adult" || kind === "people" ? undefined : kind);
const pronoun = anyOf("ему|ей|им, старш~|младш~|средн~, которому|которой, hes|shes|theyre, he|she is");
const BEFORE_AGE =
  "(|:|-|будет|исполнится|исполнилось|уже|почти|всего|только|же|как|раз|возраст|возрастом|aged|ages|age|are|is|of";
const CHILD_BEFORE: Grammar<true> = grammar([
  rule({
    name: "a child, before an age",
    pattern: `<whose> ,? ${BEFORE_AGE}? ${BEFORE_AGE}? по?`,
    parts: { whose: either<unknown>(young, pronoun) },
    yields: () => true as const,
    examples: { "дочке будет": true, "маме": undefined },
  }),
]);
/** «Двое сорванцов, 13 и 6»: so many people of any name, whose ages alone show them to be children. */
const GROUP_BEFORE: Grammar<true> = grammar([
  rule({
    name: "some people, before their ages",
    pattern: [`двое|трое <plural> ,? ${BEFORE_AGE}?`, `девчонки|девчонок|girls|boys ,? ${BEFORE_AGE}?`],
    parts: { plural: token("word", /(?:ов|ев|ей|ок|ек|ят)$/) },
    yields: () => true as const,
    examples: { "двое сорванцов,": true, "два вагона": undefined },
  }),
]);
const ageWord = valued<number>(
  [0, "полгода, полугодовал*, до года"],
  [1, "годовал*, годик, годовас*, полуторагодовал*, до 2|двух лет"],
  ...("двух трех четырех пяти шести семи восьми девяти десяти одиннадцати двенадцати тринадцати четырнадцати " +
    "пятнадцати шестнадцати семнадцати").split(" ").map((stem, at) => [at + 2, `${stem}лет*`] as const),
);
const shared = anyOf("по, both, each");

export const AGES: Grammar<Ages> = grammar<Ages>([
  rule({
    name: "an age in one word",
    pattern: "<ageWord>",
    parts: { ageWord },
    yields: ({ ageWord }): Ages => ({ ages: [ageWord], ofChild: true }),
    examples: { "с пятилетней дочкой": { ages: [5] } },
  }),
  rule({
    name: "an age about to be reached",
    pattern: ["<age> исполнится|исполняется|стукнет", "исполнится|исполняется|стукнет <age>"],
    parts: { age: AGE },
    yields: ({ age: { age } }): Ages => ({ ages: [age], ofChild: age < ADULT_AGE }),
    examples: { "ей же семь исполнится": { ages: [7], ofChild: true } },
  }),
  rule({
    name: "a list of ages",
    pattern: "<ages>",
    parts: { ages },
    notAfter: anyOf("на|через|за|до, for"),
    yields: ({ ages }, { tokens, first }): Ages | undefined => {
      const areMinors = ages.length > 1 && ages.every(({ age }) => age < ADULT_AGE);
      const ofChild = readBefore(CHILD_BEFORE, tokens, first, 5) !== undefined || ages[0]!.unit === "aged" ||
        (areMinors && readBefore(GROUP_BEFORE, tokens, first, 4) !== undefined);
      const ofGrown = ages.every(({ age }) => age > LARGEST_PARTY) && readBefore(relative, tokens, first);
      if (!ofChild && !ofGrown && !ages.at(-1)!.unit) return undefined;
      return {
        ages: ages.map(({ age }) => age),
        ofChild,
        shared: readBefore(shared, tokens, first, 1) !== undefined,
      };
    },
    examples: {
      "двое детей (5 и 9 лет)": { ages: [5, 9], ofChild: true },
      "сыну 7, 2 билета": { ages: [7] },
      "мне 71 год": { ofChild: false },
      "на 10 лет свадьбы": undefined,
    },
  }),
]);
