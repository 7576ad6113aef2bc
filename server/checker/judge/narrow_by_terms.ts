import { toCyrillicLookAlikes } from "../../language/text/look_alikes.ts";
import type { Fare } from "../../tutu/offer.ts";
import type { Datum } from "../evidence/datum.ts";
import { nameKey, nameWords } from "../evidence/name_key.ts";
import type { FareTerms } from "../mentions/read_terms.ts";

const CABINS: ReadonlySet<string | undefined> = new Set(["ECONOMIC", "BUSINESS"]);

/** Whether a fare meets the named values of one dimension; `undefined` when the fare does not say. */
type Test = (fare: Fare, named: readonly string[]) => boolean | undefined;

const among = (value: unknown, named: readonly string[]): boolean | undefined =>
  value === undefined ? undefined : named.includes(String(value));

const TESTS: readonly (readonly [string, Test])[] = [
  ["car", ({ car }, named) => among(car && parseInt(car), named)],
  ["seat", ({ seats }, named) => seats?.length ? seats.some((seat) => named.includes(seat)) : undefined],
  ["category", ({ category }, named) => CABINS.has(category) ? undefined : among(category, named)],
  ["class", ({ serviceClass }, named) => among(serviceClass?.toLowerCase(), named.map(toCyrillicLookAlikes))],
  ["cabin", ({ category }, named) => CABINS.has(category) ? among(category, named) : undefined],
  [
    "berth",
    ({ berth }, named) =>
      berth && /LOWER|UPPER/.test(berth) ? named.some((side) => berth.includes(side)) : undefined,
  ],
  ["baggage", ({ baggageKg }, named) => among(baggageKg && baggageKg.value > 0, named)],
  ["refundable", ({ refundable }, named) => among(refundable, named)],
  ["breakfast", ({ breakfast }, named) => among(breakfast, named)],
  ["meal", ({ meal }, named) => among(meal, named)],
  ["price", ({ price }, named) => price && named.some((value) => Math.abs(Number(value) - price.value) < 1)],
];

/**
 * The data whose fare meets the terms. A term that no fare meets is taken to be about something else and is
 * passed over, except for a seat category or a meal plan: an offer without it has no such price.
 */
export function narrowByTerms(data: readonly Datum[], terms: FareTerms | undefined): readonly Datum[] {
  if (!terms) return data;
  let left = narrowByName(data, terms.get("name"));
  for (const [dimension, test] of TESTS) {
    const named = terms.get(dimension);
    if (!named) continue;
    const verdicts = left.map(({ fare }) => fare && test(fare, named));
    const mustHold = (dimension === "meal" || (dimension === "category" && !terms.has("car"))) &&
      verdicts.includes(false);
    if (mustHold || verdicts.includes(true)) left = keep(left, verdicts);
  }
  return left;
}

/** A datum with no say, such as an offer's own price, goes the way of the fares that have its value. */
function keep(data: readonly Datum[], verdicts: readonly (boolean | undefined)[]): Datum[] {
  const valuesWith = (verdict: boolean): Set<number> =>
    new Set(data.filter((_, at) => verdicts[at] === verdict).map(({ value }) => value));
  const [met, failed] = [valuesWith(true), valuesWith(false)];
  return data.filter(({ value, loose }, at) =>
    verdicts[at] ?? (loose || met.has(value) || !failed.has(value))
  );
}

const nameKeysOf = new WeakMap<Fare, readonly string[]>();

function keysOf(fare: Fare): readonly string[] {
  const keys = nameKeysOf.get(fare) ?? [...new Set(nameWords(fare.name?.value ?? "").map(nameKey))];
  nameKeysOf.set(fare, keys);
  return keys;
}

export function hasNamedFare(data: readonly Datum[], terms: FareTerms | undefined): boolean {
  const named = terms?.get("name") ?? [];
  return data.some(({ fare }) => fare?.name && keysOf(fare).some((key) => named.includes(key)));
}

/** Keeps the fares whose names share the most words with what was written. */
function narrowByName(data: readonly Datum[], named: readonly string[] | undefined): readonly Datum[] {
  if (!named) return data;
  const shared = data.map(({ fare }) =>
    fare?.name && keysOf(fare).filter((key) => named.includes(key)).length
  );
  const most = shared.reduce<number>((top, count) => Math.max(top, count ?? 0), 0);
  return most === 0
    ? data
    : keep(data, shared.map((count) => count === undefined ? undefined : count === most));
}
