/** Which of an offer's fares, rooms or classes a phrase is about. */
import { anyOf, readBefore } from "../../../../language/text/readers.ts";
import { textAt } from "../../../../language/text/tokenize.ts";
import type { Words } from "../../../answer/words.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { nameKey, nameWords } from "../../../evidence/name_key.ts";
import { cuesIn, hasCue, wholeOf } from "../../../match/cues.ts";
import { isLimit, type Mention, overlap, type Sentence, type Span } from "../../../match/mention.ts";
import type { Said } from "../../discourse/discourse.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { termsIn } from "../reading/terms_in.ts";
import { type Sale, stanceOn } from "./stance.ts";

/** Words that single out some fares: a price, a fare's or a room's name, a class, a car, «купе», «нижняя». */
export interface Pin extends Span {
  readonly kind: string;
  /** What it picks together with the pins just before it. Empty for a price that is no fare's. */
  readonly sales: readonly Sale[];
  readonly priced?: boolean;
}

const FARE_NOUN = anyOf("тариф~, номер~, fare, room");
const NOT_A_NAME = anyOf(
  "номер~, мест~, тариф~, кроват~, комнат~, видом, экономи*, экономн*, выгода, выгодно, выгоднее, room",
);
const COMPARED_WITH = anyOf(
  "больше|меньше|просторнее|лучше|дороже|дешевле|вместо|против «?, чем в|у|на? «?, than the?",
);
/** An English answer translates a fare's name. */
const IN_RUSSIAN: ReadonlyMap<string, string> = new Map(Object.entries({
  economy: "эконом",
  business: "бизнес",
  basic: "базовый",
  standard: "стандарт",
  light: "лайт",
  shuttle: "шаттл",
  superior: "супериор",
}));
const LOWEST = anyOf(
  "сам~ дешев~|низк~|доступн~ билет~|тариф~|цен~, минимальн~|начальн~|стартов~ цен~|тариф~|стоимост~, базовых тарифах, " +
    "lowest|cheapest fare|fares|price|ticket|rate",
);
const WHICH = anyOf("где, котор~, that, which");
const NARROWED = anyOf("с, со, без, для, with, that");
const SHORTEST_NAME_WORD = 4;
const TRAVELLERS = [2, 3, 4, 5, 6];

const read = new WeakMap<readonly Sale[], WeakMap<Sentence, Pin[]>>();

/** A term that is being judged cannot pick its own fares, nor can another of its sort. */
export function pinsIn(
  said: Said,
  sales: readonly Sale[],
  index: EvidenceIndex,
  judged?: TermMention,
): Pin[] {
  const { sentence } = said;
  if (judged) return readPins(said, sales, index, judged);
  const known = read.get(sales) ?? read.set(sales, new WeakMap()).get(sales)!;
  return known.get(sentence) ?? known.set(sentence, readPins(said, sales, index)).get(sentence)!;
}

/** The fares, rooms and classes that a traveller's message names. */
export function pinsNamed(sentences: readonly Sentence[], sales: readonly Sale[]): Pin[] {
  return sentences.flatMap((sentence) => faresIn(narrowing(plainPicks(sentence, sales))));
}

function plainPicks(sentence: Sentence, sales: readonly Sale[]): Pin[] {
  const values = sentence.mentions.flatMap((mention) => valuePin(mention, sales));
  return [...values, ...namePins(sentence, sales), ...classPins(sentence.words, sales)];
}

/** After «в СВ», «в купе» is that car's compartment and no other kind of car. */
function isOfSleeper({ term, holds }: TermMention, { answer, position }: Said): boolean {
  const before = answer[position - 1];
  const cars = before ? termsIn(before.sentence).filter((one) => one.term.selects) : [];
  return term.name === "COMPARTMENT" && holds === undefined && cars.at(-1)?.term.name === "LUX";
}

function readPins(said: Said, sales: readonly Sale[], index: EvidenceIndex, judged?: TermMention): Pin[] {
  const { sentence } = said;
  const picks: Pin[] = [
    ...plainPicks(sentence, sales),
    ...lowestPins(sentence, sales).filter((pin) => !judged?.label || overlap(pin, judged.phrase)),
    ...termsIn(sentence).filter(({ term, holds, among, word }) =>
      term.selects && holds !== false && among !== "none" && !judged?.term.selects &&
      !readBefore(COMPARED_WITH, sentence.words, word.first, 3)
    ).flatMap((mention) => {
      const { term, word } = mention;
      const alike = isOfSleeper(mention, said) ? "LUX" : undefined;
      const picked = sales.filter((sale) =>
        stanceOn(term, sale, index)?.holds || (alike && sale.fare?.category === alike)
      );
      return picked.length > 0
        ? [{
          ...word,
          kind: term.ofSeat ? "berth" : term.of.includes("hotel") ? "room" : "category",
          sales: picked,
        }]
        : [];
    }),
  ];
  return narrowing(picks.filter(({ first }) => !judged || !overlap({ first, next: first + 1 }, judged.word)));
}

/** Each pick narrows those just before it, where they are of other kinds and have sales in common. */
function narrowing(picks: readonly Pin[]): Pin[] {
  const pins: Pin[] = [];
  let kinds = new Set<string>();
  for (const pick of picks.toSorted((a, b) => a.first - b.first)) {
    const common = kinds.has(pick.kind) ? [] : pick.sales.filter((sale) => pins.at(-1)?.sales.includes(sale));
    kinds = new Set([...common.length > 0 ? kinds : [], pick.kind]);
    pins.push(common.length > 0 ? { ...pick, sales: common, priced: kinds.has("price") } : pick);
  }
  return pins;
}

/** The pins that no later one narrows: one for each fare that the sentences describe. */
export function faresIn(pins: readonly Pin[]): Pin[] {
  return pins.filter(({ sales, kind }, at) => {
    const next = pins[at + 1];
    return sales.length > 0 &&
      !(next && next.kind !== kind && next.sales.length > 0 &&
        next.sales.every((sale) => sales.includes(sale)));
  });
}

function valuePin(mention: Mention, sales: readonly Sale[]): Pin[] {
  const { kind, first, next, value, tolerance, bound } = mention;
  if (kind === "car") {
    const inCar = sales.filter(({ fare }) => Number(fare?.car) === value);
    return inCar.length > 0 ? [{ first, next, kind, sales: inCar }] : [];
  }
  if (kind !== "price" || isLimit({ bound })) return [];
  const costs = (times: number, reach: number): Sale[] =>
    sales.filter(({ fare }) => fare?.price && Math.abs(fare.price.value * times - value) <= reach);
  const scaled = (): Sale[] =>
    TRAVELLERS.flatMap((count) => [...costs(count, 0.02), ...costs(1 / count, 0.02)]);
  const exact = costs(1, Math.max(tolerance, 0.01));
  return [{ first, next, kind, priced: true, sales: exact.length > 0 ? exact : scaled() }];
}

/** «Самый дешёвый билет» is the price that its offer is listed under. */
function lowestPins(sentence: Sentence, sales: readonly Sale[]): Pin[] {
  const { words, mentions } = sentence;
  const cues = cuesIn(LOWEST, words, wholeOf(sentence)).filter(({ next }) =>
    !NARROWED(words, next) && !hasCue(WHICH, words, { first: next, next: words.length })
  );
  if (
    cues.length === 0 || mentions.some(({ kind }) => kind === "price") ||
    termsIn(sentence).some(({ term }) => term.selects)
  ) return [];
  const lowest = sales.filter(({ offer, fare }) => fare?.price && fare.price.value === offer.price?.value);
  return lowest.length > 0
    ? cues.map(({ first, next }) => ({ first, next, kind: "price", priced: true, sales: lowest }))
    : [];
}

function namePins({ words, mentions }: Sentence, sales: readonly Sale[]): Pin[] {
  const names = [...Map.groupBy(sales.filter(({ fare }) => fare?.name), ({ fare }) => fare!.name!.value)]
    .map(([name, own]) => ({ keys: nameWords(name).map(nameKey), sales: own }));
  const pins: Pin[] = [];
  for (let first = 0; first < words.length && names.length > 0; first++) {
    const key = keyAt(words, first);
    let fitting = names.filter(({ keys, sales: [sale] }) =>
      keys.includes(key) &&
      (isMarkedAsName(words, first) || (keys[0] === key && sale!.offer.kind === "hotel"))
    );
    if (fitting.length === 0 || !mayBeName(words, first, mentions)) continue;
    let next = first + 1;
    for (; fitting.some(({ keys }) => keys.includes(keyAt(words, next))); next++) {
      fitting = fitting.filter(({ keys }) => keys.includes(keyAt(words, next)));
    }
    pins.push({ first, next, kind: "name", sales: fitting.flatMap((name) => name.sales) });
    first = next - 1;
  }
  return pins;
}

function keyAt(words: Words, at: number): string {
  return nameKey(IN_RUSSIAN.get(textAt(words, at)) ?? textAt(words, at));
}

function isMarkedAsName(words: Words, at: number): boolean {
  return words[at]!.capital || [at - 1, at + 1].some((beside) => FARE_NOUN(words, beside));
}

function mayBeName(words: Words, first: number, mentions: readonly Mention[]): boolean {
  return words[first]!.text.length >= SHORTEST_NAME_WORD && !NOT_A_NAME(words, first) &&
    !readBefore(COMPARED_WITH, words, first, 3) &&
    !mentions.some((mention) => !mention.hint && overlap(mention, { first, next: first + 1 }));
}

/** «2Э». */
function classPins(words: Words, sales: readonly Sale[]): Pin[] {
  return words.flatMap(({ kind, text }, first) => {
    const code = kind === "digits" && words[first + 1]?.gap === 0 ? text + words[first + 1]!.text : undefined;
    const picked = code ? sales.filter(({ fare }) => fare?.serviceClass?.toLowerCase() === code) : [];
    return picked.length > 0 ? [{ first, next: first + 2, kind: "class", sales: picked }] : [];
  });
}
