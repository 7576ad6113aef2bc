/** The words that point at offers without naming them: «оба», «все три», «второй», «остальные». */
import { grammar, rule } from "../../../language/text/grammar.ts";
import { ahead, anyOf, oneOf, optional } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import type { Words } from "../../answer/words.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import type { Span } from "../../match/mention.ts";
import type { Said } from "./discourse.ts";

export interface Pointer extends Span {
  readonly kind: "all" | "nth" | "some";
  /** How many «all» are, or which «nth» is, from 1; the last is -1. */
  readonly count?: number;
  /** It is of fares, rooms or tickets, which may all be one offer's. */
  readonly ofFares?: "fares" | "tickets";
}

type Pointed = Omit<Pointer, "first" | "next">;
export const COUNT = oneOf({
  2: "2, два, две, двух, двое, two",
  3: "3, три, трех, трое, three",
  4: "4, четыре, четырех, four",
  5: "5, пять, пяти, five",
  6: "6, шесть, шести, six",
  7: "7, семь, семи, seven",
  8: "8, восемь, восьми, eight",
  9: "9, девять, девяти, nine",
  10: "10, десять, десяти, ten",
});
const FARES = optional(oneOf({
  fares:
    "этих|эти|его|ее|их|бизнес|эконом тариф~|номер~, тариф~, номер~, мест~, вагон~, класс~, fare, fares, rates, rooms",
  tickets: "билет~, этих|эти билет~, tickets",
}));
/** «Первые десять» are a search's page, where «первые два» are some of a list. */
const A_PAGE = 10;
const NEAR = 3;
const STARS = anyOf("★, *, ⭐, звезд*, -");
const UNIT = anyOf("ноч*, дн*, суток, час~, nights, days");
const NOT_OFFERS =
  "ночь|ночи|ночей|дня|дней|дни|день|утро|вечер|очередь|половин*|лини*|взгляд|случае|суток|сторон*|конц*|направлени*|полк*|равно|еще|таки|же|время|включено|зависит|вместе|цены|этаж*|класс~|раз|ways|nights|inclusive|directions";
const PEOPLE_OR_RIVALS = anyOf(
  "за, на, для, из, их, среди, чем у?, вас, нас, дешевле, дороже, быстрее, дольше, ближе, дальше, выше, ниже, раньше, позже, меньше, лучше, for, at, than, of, among",
);

const ATTRIBUTE = /(?:[ыи][ей]|ной|мой)$/;
const LOCATIVE = /[аяыи]х$/;
const ALL_OF_THEM = anyOf(
  "них, базовых, вариант~, случаях, найденн~, перечисленн~, предложенн~, показанн~, предложени~, гостиниц~, состав~, апартамент~",
);
const OF_A_KIND = anyOf(
  "утренние, дневные, вечерние, ночные, morning, evening, night, overnight, daytime, direct, later, earlier, cheaper, remaining",
);
const AT = anyOf("в, за, at");
/** «Все десять самых дешёвых» are the page that was read. */
const BEST = anyOf("самых");
const EXCEPTION = anyOf("кроме, за исключением, except, apart from");
export const JOINING = anyOf("и, у, в, на, также, «, », (, ), and, on, at");

const POINTERS = grammar<Pointed>([
  rule({
    name: "both offers",
    pattern: [
      `оба|обе|обоих|обеих|both !${NOT_OFFERS} <fares>`,
      "neither|either <verb> <fares>",
      "ни там , ни там <fares>",
      "и там , и там <fares>",
    ],
    parts: { fares: FARES, verb: ahead(anyOf("is, can, has, includes, allows, price, fare, one")) },
    notAfter: PEOPLE_OR_RIVALS,
    yields: ({ fares }) => ({ kind: "all", count: 2, ofFares: fares }),
    examples: {
      "Оба тарифа возвратные": { count: 2, ofFares: "fares" },
      "в обе стороны": undefined,
      "за обоих": undefined,
    },
  }),
  rule({
    name: "all the offers",
    pattern: [
      `все|всех|эти|этих|кажд~|любой|любая|любом|любую|любого|all|these|each|every эти|этих|the? <count> !${NOT_OFFERS} <fares>`,
      "кажд~|любой|любая|любом|любую|любого из этих? <count> <fares>",
      "как~ бы? ни поезжайте|летите|выберите|выбрать|возьмите|взять <count> <fares>",
      "везде|нигде|everywhere <count> <fares>",
      "ни в|у|на? один|одном|одного|одной|одна|кого из? <count> <fares>",
      "none|neither of the? <count> <fares>",
    ],
    parts: {
      count: optional((words, at) => STARS(words, at + 1) ? undefined : COUNT(words, at)),
      fares: FARES,
    },
    notAfter: PEOPLE_OR_RIVALS,
    yields: ({ count, fares }, { tokens, next }) =>
      count && UNIT(tokens, next)
        ? undefined
        : { kind: "all", count: Number(count) || undefined, ofFares: fares },
    examples: {
      "У всех трёх отмена": { count: 3 },
      "ни в одном из них": { kind: "all" },
      "за все три ночи": undefined,
    },
  }),
  rule({
    name: "offer by its place in a list",
    pattern: `<nth> !${NOT_OFFERS} <fares>`,
    parts: {
      nth: oneOf({
        1: "перв~, the first|former",
        2: "втор~, the second",
        3: "трет*, the third",
        "-1": "последн~, the last|latter",
      }),
      fares: FARES,
    },
    yields: ({ nth, fares }, { tokens, first, next }) =>
      Number(COUNT(tokens, next)?.value) === A_PAGE
        ? { kind: "all", count: A_PAGE }
        : COUNT(tokens, next) ?? COUNT(tokens, first - 1)
        ? { kind: "some" }
        : { kind: "nth", count: Number(nth), ofFares: fares },
    examples: { "Во второй тариф входит": { count: 2, ofFares: "fares" }, "на втором этаже": undefined },
  }),
  rule({
    name: "other offers",
    pattern: ["<cue> !date|day|дату|день", "следующ~ !день|дня|сутки|суток|утро|утра|утром|ночь"],
    parts: {
      cue: anyOf(
        "другой, другая, другие, других, другом, другую, другого, остальн*, некотор*, часть, части, большинств*, многи*, не у|во? все|всех|везде, почти у|во? все|всех|везде, еще один|одна, соседн~, " +
          "предыдущ*, ближайш~, один|одном|одного|одна из, у|в двух|трех, в сидячих|плацкартных|купейных, " +
          "есть еще два|две|три|четыре|несколько, есть и|еще? вариант~|отел~|поезд~|рейс~, other, others, another, some, most, not all, one of",
      ),
    },
    notAfter: PEOPLE_OR_RIVALS,
    yields: () => ({ kind: "some" }),
    examples: { "не у всех есть завтрак": { kind: "some" } },
  }),
]);

/** These call an offer by what sets it apart, and may mean any. */
export const DESCRIBED = grammar([rule({
  name: "offer by its description",
  pattern: [
    "на|с|у|в|за|взял|взяла|выбрал|выбрала|берите|советую сам~",
    "тот|та|тем|той|ту , что|где|котор~",
    "у того , что|где|котор~",
    "the one that|which|at",
  ],
  yields: () => true,
  examples: { "с тем, что уходит ночью": true, "плюс в том, что он ближе": undefined },
})]);

export function pointerIn({ sentence: { words }, shown }: Said, span: Span): Pointer | undefined {
  const pointers = cuesIn(POINTERS, words, span).filter(({ first }) => !words[first]!.label);
  const found = pointers.at(-1);
  const isPartial = found?.value.kind === "all" &&
    ((!found.value.count || !BEST(words, found.next)) && isQualified(words, found) ||
      hasCue(OF_A_KIND, words, { first: found.first - 2, next: found.first }) ||
      pointers.some(({ value, next }) => value.kind === "some" && found.first - next < NEAR) ||
      (hasCue(EXCEPTION, words, { first: 0, next: words.length }) &&
        !shown.some(({ compared }) => compared)));
  const count = found?.value.count ?? pointers.find(({ value }) => value.kind === "all")?.value.count;
  return found &&
    { ...found.value, count, first: found.first, next: found.next, ...isPartial && { kind: "some" } };
}

/** «Во всех экономах» and «все ночные поезда» are only some of the offers. */
function isQualified(words: Words, { next }: Span): boolean {
  const word = textAt(words, next);
  const isAttribute = (ATTRIBUTE.test(word) || OF_A_KIND(words, next) !== undefined) &&
    words[next + 1]?.kind === "word" && !JOINING(words, next + 1);
  const isNarrowed = DOMAIN_NOUN(words, next) !== undefined && AT(words, next + 1) !== undefined &&
    words[next + 2]?.kind === "digits";
  return isNarrowed || (words[next]?.kind === "digits" && textAt(words, next + 1) === ":") ||
    (isAttribute || LOCATIVE.test(word)) && !ALL_OF_THEM(words, next) && !DOMAIN_NOUN(words, next);
}
