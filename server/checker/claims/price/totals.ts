/** The sums that a figure may be, from the likeliest to the least likely. */
import { token } from "../../../language/text/readers.ts";
import { shareSearch } from "../../binding/clause.ts";
import { dataOf, type Datum } from "../../evidence/datum.ts";
import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import { cuesOf } from "../../match/cues.ts";
import { overlap } from "../../match/mention.ts";
import { type FareWords, isOtherFare } from "../fare_words.ts";
import {
  added,
  type Amount,
  amountOf,
  canAdd,
  formsOf,
  isSum,
  mixesOf,
  namedForms,
  partsOf,
  scaled,
  sharesOf,
} from "./amount.ts";
import { budgetForms } from "./differences.ts";
import type { Figure } from "./figure.ts";
import { itemsOf } from "./itemised.ts";
import { distinct, type Ledger, nearest, operandsFor, partOfTrip, spokenOf } from "./ledger.ts";
import { addends, mixedFares, sumsOf } from "./sums.ts";

const SMALL_NUMBER = token("digits", /^\d\d?$/);
const SPLITS = [2, 3, 4, 5, 6];
const MOST_NEAR = 7;
const MOST_FARES_MIXED = 8;

export function* totalsFor(figure: Figure, ledger: Ledger, index: EvidenceIndex): Iterable<Amount> {
  const { counts } = ledger;
  function* inForms(amounts: Iterable<Amount>): Iterable<Amount> {
    for (const amount of amounts) yield* formsFor(amount, figure, ledger);
  }
  const column = itemsOf(figure, ledger).map(({ amount }) => amount);
  const near = nearest(figure, ledger);
  const stated = [...near, ...ledger.earlier];
  yield* stated;
  if (column.length > 1) yield* inForms([column.reduce(added)]);
  yield* inForms(near.slice(0, MOST_NEAR));
  yield* splitsOf(near, figure);
  yield* budgetForms(ledger, figure);
  yield* percentagesOf(stated.slice(0, MOST_NEAR), ledger.rates);

  const operands = operandsFor(figure, ledger);
  const most = figure.mention.value * Math.max(1, ...counts.heads) + figure.tolerance;
  const written = andMultiplied(distinct([...column, ...near]).slice(0, MOST_NEAR), figure);
  yield* mixedFares(operands.slice(0, MOST_NEAR), counts);
  yield* inForms(sumsOf(written, figure.rough ? partOfTrip : samePrice, most));
  yield* weightedSums(near.filter(({ isDifference }) => !isDifference).slice(0, MOST_NEAR), figure);
  for (const earlier of ledger.totals) yield* runningTotals(earlier, written, most);
  if (figure.fare.sides.size > 0) {
    yield* inForms(stated.slice(0, MOST_NEAR).map((total) => onFare(total, figure.fare)));
  }
  yield* inForms(operands);
  yield* ownMixes(figure, ledger);
  for (const sum of sumsOf(addends(operands, counts), partOfTrip, most)) {
    yield* [sum, ...sharesOf(sum, counts)];
  }
  if (figure.clause.tie === "none") yield* inForms((index.values.get("price") ?? []).values().map(amountOf));
}

/** A total may be split between families or rooms, which no search counts. */
function splitsOf(near: readonly Amount[], { basis, sense, rough, clause }: Figure): Amount[] {
  const total = near.find(isSum);
  if (!total || basis.length > 0 || sense !== "open" || rough || clause.tie === "named") return [];
  return SPLITS.map((count) => scaled(total, 1 / count, { heads: undefined }));
}

/** The written prices, after their multiples by the counts that the figure's sentence gives: «два билета». */
function andMultiplied(written: readonly Amount[], { counted }: Figure): Amount[] {
  const factors = counted.flatMap(({ times, heads, loose }) =>
    times ?? (loose && heads ? Number(heads) : [])
  );
  return [
    ...written.flatMap((amount) => factors.flatMap((times) => namedForms(amount, { times }, false))),
    ...written,
  ];
}

/** «8 вечеров на экспрессе и 7 на обычной»: two sums, each as many times as the figure's line or its title says. */
function weightedSums(near: readonly Amount[], { clause: { sentence, block } }: Figure): Amount[] {
  const [m, n, more] = [sentence, ...block.parent?.sentences.slice(-1) ?? []].flatMap((line) =>
    cuesOf(line, SMALL_NUMBER).filter((count) => !line.mentions.some((one) => overlap(one, count)))
  ).map(({ value }) => Number(value));
  if (!m || !n || more) return [];
  return near.flatMap((a) => near.flatMap((b) => a === b ? [] : added(scaled(a, m), scaled(b, n))));
}

/** An earlier answer's total with what this answer adds to the trip. */
function* runningTotals(earlier: Amount, written: readonly Amount[], most: number): Iterable<Amount> {
  const isPaid = (part: Datum): boolean =>
    partsOf(earlier).some(({ subject }) => shareSearch(subject, part.subject));
  for (const more of [...written, ...sumsOf(written, samePrice, most - earlier.value)]) {
    if (canAdd(earlier, more) && !partsOf(more).some(isPaid)) yield added(earlier, more);
  }
}

/** An amount in each form that the figure's words allow. */
export function formsFor(amount: Amount, figure: Figure, { counts }: Ledger): Amount[] {
  if (figure.counted.length === 0 && !figure.daily) return formsOf(amount, counts);
  const named = figure.counted.flatMap((basis) => namedForms(amount, basis, figure.isEstimate));
  const twice = named.flatMap((form) =>
    figure.counted.flatMap((basis) => basis.times ? namedForms(form, basis, false) : [])
  );
  // Any sum may be spread over the nights or the days of its stay.
  const nights = figure.daily && amount.nights === undefined
    ? partsOf(amount).find((part) => part.nights)?.nights
    : undefined;
  const days = figure.daily === "day" ? (nights ?? amount.nights) : undefined;
  const daily = [nights, days && days + 1].flatMap((count) =>
    count ? scaled(amount, 1 / count, { nights: undefined }) : []
  );
  const forms: Amount[] = [];
  for (const form of [amount, ...named, ...twice, ...daily]) forms.push(...formsOf(form, counts));
  return forms;
}

/** The same sum with each of its offers on the fare described, where it has one: «возвратными выйдет…». */
function onFare(amount: Amount, words: FareWords): Amount {
  const { datum, operands = [] } = amount;
  if (!datum) {
    const changed = operands.map((operand) => onFare(operand, words));
    const total = (all: readonly Amount[]): number => all.reduce((sum, { value }) => sum + value, 0);
    const value = amount.value * total(changed) / total(operands);
    return operands.length === 0 ? amount : { ...amount, value, shown: value, operands: changed };
  }
  const likeness = ({ fare, slot }: Datum): number =>
    (["role", "category", "serviceClass", "berth", "meal", "refundable"] as const).filter((side) =>
      fare?.[side] === datum.fare?.[side]
    ).length +
    Number(fare?.name?.value === datum.fare?.name?.value) + Number(slot === datum.slot) * 10;
  const fitting = dataOf(datum.subject, "price").filter((other) =>
    other.fare && other.fare.role !== "highest" && !isOtherFare(other, words)
  );
  const best = fitting.sort((a, b) => likeness(b) - likeness(a) || a.value - b.value)[0];
  return best && isOtherFare(datum, words) ? amountOf(best) : amount;
}

function samePrice({ value }: Datum): number {
  return value;
}

/** The berths and children's fares of a train that the figure is about, whether or not the answer lists them. */
function* ownMixes(figure: Figure, { counts, named }: Ledger): Iterable<Amount> {
  const spoken = spokenOf(figure);
  for (const subject of (spoken.length > 0 ? spoken : named.flat()).slice(0, MOST_NEAR)) {
    const seats = dataOf(subject, "price").filter(({ covers, fare }) => covers === "seat" && fare?.berth);
    const kinds = Map.groupBy(
      seats,
      ({ fare }) => `${fare!.category} ${fare!.serviceClass} ${fare!.refundable}`,
    );
    for (const fares of kinds.values()) {
      const prices = distinct(fares.map(amountOf)).slice(0, MOST_FARES_MIXED);
      for (const count of new Set([2, ...counts.heads])) yield* mixesOf(prices, count);
    }
  }
}

/** A fee, a discount or a refund that is given in per cent, alone or with its price. */
function percentagesOf(amounts: readonly Amount[], rates: readonly number[]): Amount[] {
  return amounts.flatMap((amount) =>
    rates.flatMap((rate) => [rate, 1 + rate, 1 - rate].map((factor) => scaled(amount, factor)))
  );
}
