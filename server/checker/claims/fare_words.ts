/** The words that pick one fare of an offer, for the figures and links that belong to a fare. */
import { WEIGHT } from "../../language/entities/read_measure.ts";
import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import type { Fare } from "../../tutu/offer.ts";
import type { Words } from "../answer/words.ts";
import { dataOf, type Datum, type Subject } from "../evidence/datum.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import { LINKING_WORDS } from "../evidence/name_words.ts";
import { cuesIn, cuesOf, hasCue } from "../match/cues.ts";
import type { Sentence, Span } from "../match/mention.ts";

export interface FareWords {
  /** For each side of a fare that is named, the values that it may have. */
  readonly sides: ReadonlyMap<string, readonly string[]>;
  /** The words that may be of a fare's or a room's name. */
  readonly keys: ReadonlySet<string>;
}

const SIDES = oneOf({
  "category COMPARTMENT": "купе, купейн*, compartment, compartments, kupe",
  "category RESERVED_SEAT": "плацкарт*, platz*, plats*, open sleeper|berth|plan, third class",
  "category COMPARTMENT RESERVED_SEAT LUX SOFT": "спальн* мест~|полк~|вагон~, sleeping berth",
  "category SEDENTARY": "сидяч*, сидя, seated, sitting",
  "category LUX": "св, sv",
  "category LUX SOFT": "люкс~, мягк*",
  "cabin ECONOMIC": "эконом~, economy",
  "cabin BUSINESS": "бизнес~, business",
  "baggage true": "с багажом|чемоданом, with a? checked? bag|baggage|luggage|suitcase",
  "baggage false": "без багажа|чемодана, without|no a? checked? bag|baggage|luggage",
  "refund true": "возвратн*, с возвратом, бесплатной отменой, refundable",
  "refund false": "невозвратн*, без возврата, non refundable, nonrefundable",
  "meal breakfast halfboard fullboard allinclusive": "с завтраком|завтраками, with breakfast",
  "meal nomeal": "без завтрака|завтраков|питания, without breakfast, room only, no meals",
  "meal halfboard":
    "полупансион*, завтрак~ и|+ ужин~, с завтраком и ужином, half board, breakfast and|+ dinner, with breakfast and dinner",
  "meal fullboard": "полн~ пансион*, трехразов*, full board",
  "meal allinclusive": "все включено, all inclusive",
  "berth LOWER": "нижн*, низ, внизу, lower",
  "berth UPPER": "верхн*, верх, наверх*, upper",
  "":
    "нижн*|верхн* этаж*|ярус*|палуб*, lower|upper deck*|floor*|level*, в одном|этом|том же? купе, same|one compartment, бизнес зал*|центр*",
});
const SET_ASIDE_BEFORE = anyOf(
  "не, нет, без, ни, кроме, вместо, чем в|за|у?, дороже, дешевле, против, not, no, than the?, instead of",
);
const SET_ASIDE_AFTER = anyOf("дороже, дешевле");
const NOT_SOLD = anyOf(
  "нет, отсутств*, не прода*|купить|предусмотрен*, закончил*, раскуп*, распродан*, sold out",
);
const WITH = anyOf("с, with a?");
const CABIN = anyOf("ручн*, клад*, cabin, carry, hand");
const KNOWN_MEALS: ReadonlySet<string> = new Set([
  "nomeal",
  "breakfast",
  "halfboard",
  "fullboard",
  "allinclusive",
]);

/** Each side of a fare as its result gives it; `undefined` where the result does not. */
const SIDE_OF: Readonly<Record<string, (fare: Fare) => unknown>> = {
  category: ({ category }) => category === "ECONOMIC" || category === "BUSINESS" ? undefined : category,
  cabin: ({ category }) => category === "ECONOMIC" || category === "BUSINESS" ? category : undefined,
  baggage: ({ baggageKg, conditions }) => conditions?.baggage?.holds ?? (baggageKg && baggageKg.value > 0),
  refund: ({ refundable }) => refundable,
  meal: ({ meal, breakfast }) =>
    KNOWN_MEALS.has(meal ?? "") ? meal : breakfast === false && meal === undefined ? "nomeal" : undefined,
  berth: ({ berth }) => /LOWER|UPPER/.exec(berth ?? "")?.[0],
  class: ({ serviceClass }) => serviceClass?.toLowerCase(),
};

/** The words of several spans, of which the first that names a side decides it. */
export function fareWordsIn(words: Words, spans: readonly (Span | undefined)[]): FareWords {
  const sides = new Map<string, readonly string[]>();
  const keys = new Set<string>();
  for (const span of spans.filter((span) => span !== undefined)) {
    const isOfOtherColumn = (at: number): boolean => words[at]!.label && !words[span.next - 1]!.label;
    const stands = ({ first, next }: Span): boolean =>
      !isOfOtherColumn(next - 1) &&
      !readBefore(SET_ASIDE_BEFORE, words, first, 2) && !SET_ASIDE_AFTER(words, next) &&
      !hasCue(NOT_SOLD, words, { first: next, next: Math.max(span.next, next + 1) });
    const named = cuesIn(SIDES, words, span).filter(stands).map(({ value }) => value.split(" "));
    for (let at = span.first; at < span.next; at++) {
      if (readBefore(WITH, words, at, 2) && WEIGHT(words, at) && !hasCue(CABIN, words, span)) {
        named.push(["baggage", "true"]);
      }
      if (isClass(words, at)) named.push(["class", textAt(words, at) + textAt(words, at + 1)]);
      if (
        words[at]!.kind === "word" &&
        stands({ first: at - Number(textAt(words, at - 1) === "«"), next: at + 1 })
      ) {
        keys.add((words[at]!.capital ? "^" : "") + nameKey(words[at]!.text));
      }
    }
    for (const [side, all] of Map.groupBy(named, ([side]) => side!)) {
      if (!sides.has(side)) sides.set(side, all.flatMap((values) => values.slice(1)));
    }
  }
  return { sides, keys };
}

/** The kinds of fare that a span names, each as the results' prices that are surely of it. */
export function fareKindsIn(
  words: Words,
  span: Span,
): (Span & { side: string; holds: (price: Datum) => boolean })[] {
  return cuesIn(SIDES, words, span).filter(({ value }) => value).map(({ value, first, next }) => {
    const [side, ...values] = value.split(" ") as [string, ...string[]];
    return {
      first,
      next,
      side,
      holds: ({ fare }) =>
        fare !== undefined && fare.role !== "child" && values.includes(String(SIDE_OF[side]!(fare))),
    };
  });
}

/** The berth of a text that speaks of no other. */
export function onlyBerthIn(sentences: readonly Sentence[]): string | undefined {
  const named = sentences.flatMap((sentence) => cuesOf(sentence, SIDES));
  const [berth, other] = new Set(
    named.map(({ value }) => value).filter((value) => value.startsWith("berth")),
  );
  return other ? undefined : berth?.split(" ")[1];
}

/** «2Э». */
export function isClass(words: Words, at: number): boolean {
  return /^[1-3]$/.test(textAt(words, at)) && isGlued(words, at + 1) &&
    /^[а-я]$/.test(textAt(words, at + 1)) && words[at + 1]!.capital;
}

/** Whether a result shows that the datum's fare is not the one that the words describe. */
export function isOtherFare(datum: Datum, { sides, keys }: FareWords): boolean {
  // An offer's listed price is one of its fares, and another result may say more of that fare.
  const twins = datum.kind === "price"
    ? dataOf(datum.subject, "price").filter(({ value }) => value === datum.value)
    : [datum];
  const fares = twins.flatMap(({ fare }) => fare ?? []);
  const differs = [...sides].some(([side, values]) => {
    const held = fares.flatMap((fare) => SIDE_OF[side]?.(fare) ?? []).map(String);
    return held.length > 0 && !held.some((value) => values.includes(value));
  });
  const counts = fares.flatMap(({ name }) => name ? nameScore(name.value, keys).count : []);
  if (differs || counts.length === 0) return differs;
  const own = Math.max(...counts);
  return namesOf(datum.subject).map((name) => nameScore(name, keys)).some((other) =>
    other.isCapital && other.count > own && (other.isWhole || own === 0)
  );
}

/** The offer's fares whose whole names the words hold. */
export function faresNamed(subject: Subject, { keys }: FareWords): string[] {
  return namesOf(subject).filter((name) => nameScore(name, keys).isWhole && nameScore(name, keys).isCapital);
}

function namesOf(subject: Subject): string[] {
  return [...new Set(dataOf(subject, "price").flatMap(({ fare }) => fare?.name?.value ?? []))];
}

function nameScore(
  name: string,
  written: FareWords["keys"],
): { count: number; isWhole: boolean; isCapital: boolean } {
  const keys = nameWords(name).map(nameKey).filter((key) =>
    !LINKING_WORDS.has(key) && key !== nameKey("номер")
  );
  const count = keys.filter((key) => written.has(key) || written.has(`^${key}`)).length;
  return {
    count,
    isWhole: count === keys.length,
    isCapital: keys.some((key) => !key.startsWith("#") && written.has(`^${key}`)),
  };
}
