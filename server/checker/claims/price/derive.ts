import { dataOf, type Datum } from "../../evidence/datum.ts";
import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import { type FareWords, isOtherFare } from "../fare_words.ts";
import {
  added,
  type Amount,
  amountOf,
  formsOf,
  mixesOf,
  namedForms,
  partsOf,
  scaled,
  sharesOf,
} from "./amount.ts";
import { budgetForms, differenceOf, differencesFor } from "./differences.ts";
import type { Figure } from "./figure.ts";
import { distinct, type Ledger, nearest, operandsFor, partOfTrip, spokenOf } from "./ledger.ts";
import { itemsOf } from "./itemised.ts";
import { addends, mixedFares, sumsOf } from "./sums.ts";

export interface Candidate {
  readonly amount: Amount;
  /** Otherwise the figure is this sum with a slip of the pen. */
  readonly isEqual: boolean;
}

/**
 * Enough sums would explain any figure. So they are tried from the likeliest on, and only until a figure picked at
 * random between half and twice this one would have had this chance to match one.
 */
const CHANCE = 0.03;
const FEWEST_TRIED = 24;
/** The part of that chance which goes to a reading that the words do not suggest. */
const SECOND_GUESS = 0.25;
/** About so many figures are one slip away from any sum, so fewer sums are tried for that. */
const DIGIT_SLIPS = 50;
const SPLITS = [2, 3, 4, 5, 6];
const MOST_NEAR = 7;
const MOST_FARES_MIXED = 8;

/** The ways to arrive at a figure. `effort` is the most candidates to look at. */
export function* derivationsOf(
  figure: Figure,
  ledger: Ledger,
  index: EvidenceIndex,
  effort: number,
): Iterable<Candidate> {
  const { sense, rough, clause, mention } = figure;
  const totals = totalsFor(figure, ledger, index);
  if (sense === "margin" || sense === "difference") {
    yield* matching(andShares(allDifferences(figure, ledger, index), figure, ledger), figure, effort, 1);
    return yield* matching(totals, figure, effort, SECOND_GUESS);
  }
  yield* matching(totals, figure, effort, 1);
  // With no word for it, a figure may still be what two prices differ by, unless it stands as an offer's own.
  if (sense === "own" || rough || (clause.tie === "named" && mention.step! >= 1)) return;
  yield* matching(
    andShares(differencesFor(figure, { ...ledger, budgets: [] }, index), figure, ledger),
    figure,
    effort,
    SECOND_GUESS,
  );
}

function* matching(
  amounts: Iterable<Amount>,
  { mention: { value }, tolerance }: Figure,
  effort: number,
  share: number,
): Iterable<Candidate> {
  // Shares are rounded to the kopeck before they are added.
  const reach = Math.max(tolerance, 0.021);
  const most = share * Math.max(FEWEST_TRIED, CHANCE * 1.5 * value / (2 * reach));
  const tried = new Set<number>();
  let left = effort;
  for (const amount of amounts) {
    const isEqual = Math.min(Math.abs(amount.value - value), Math.abs(amount.shown - value)) <= reach;
    if (isEqual || (tried.size < most / DIGIT_SLIPS && isDigitSlip(amount.value, value))) {
      yield { amount, isEqual };
    }
    if (amount.value > value / 2 && amount.value < value * 2) tried.add(Math.round(amount.value * 100));
    if (--left < 0 || tried.size > most) return;
  }
}

/** One digit differs, or two neighbours have changed places. */
function isDigitSlip(a: number, b: number): boolean {
  const [right, written] = [a.toFixed(2), b.toFixed(2)];
  const [first, second, third] = right.length === written.length
    ? [...right].flatMap((digit, at) => digit === written[at] ? [] : at)
    : [0, 0, 0];
  return second === undefined ||
    (third === undefined && second === first! + 1 && right[first!] === written[second] &&
      right[second] === written[first!]);
}

/** An amount in each form that the figure's words allow. */
export function formsFor(amount: Amount, figure: Figure, { counts }: Ledger): Amount[] {
  const named = figure.counted.flatMap((basis) => namedForms(amount, basis, figure.isEstimate));
  const twice = named.flatMap((form) =>
    figure.counted.flatMap((basis) => basis.times ? namedForms(form, basis, false) : [])
  );
  // Any sum may be spread over the nights or the days of its stay.
  const nights = figure.isDaily && amount.nights === undefined
    ? partsOf(amount).find((part) => part.nights)?.nights
    : undefined;
  const days = figure.isDaily ? (nights ?? amount.nights) : undefined;
  const daily = [nights, days && days + 1].flatMap((count) =>
    count ? scaled(amount, 1 / count, { nights: undefined }) : []
  );
  return [amount, ...named, ...twice, ...daily].flatMap((form) => formsOf(form, counts));
}

function* andShares(amounts: Iterable<Amount>, figure: Figure, ledger: Ledger): Generator<Amount> {
  for (const amount of amounts) yield* formsFor(amount, figure, ledger);
}

function* totalsFor(figure: Figure, ledger: Ledger, index: EvidenceIndex): Iterable<Amount> {
  const { counts } = ledger;
  const column = itemsOf(figure, ledger).map(({ amount }) => amount);
  const near = nearest(figure, ledger).map(({ amount }) => amount);
  const operands = operandsFor(figure, ledger);
  const stated = [...near, ...ledger.earlier.map(({ amount }) => amount)];
  yield* stated;
  yield* andShares(
    [...column.length > 1 ? [column.reduce(added)] : [], ...near.slice(0, MOST_NEAR)],
    figure,
    ledger,
  );
  // A total may be split between families or rooms, which no search counts.
  const isSplit = figure.basis.length === 0 && figure.sense === "open" && !figure.rough &&
    figure.clause.tie !== "named";
  const [total] = near.filter((amount) => partsOf(amount).length > 1);
  if (isSplit && total) yield* SPLITS.map((count) => scaled(total, 1 / count, { heads: undefined }));
  yield* budgetForms(ledger, figure);
  yield* percentagesOf(stated.slice(0, MOST_NEAR), ledger.rates);
  yield* mixedFares(operands.slice(0, MOST_NEAR), counts);
  const most = figure.mention.value * Math.max(1, ...counts.heads) + figure.tolerance;
  const each = figure.basis.some(({ value }) => value.heads === 1) || figure.sense !== "total" ||
    figure.mention.step! < 1;
  const withShares = function* (sums: Iterable<Amount>): Iterable<Amount> {
    for (const sum of sums) yield* each ? [sum, ...sharesOf(sum, counts)] : [sum];
  };
  const written = distinct([...column, ...near]).slice(0, MOST_NEAR);
  const multiplied = written.flatMap((amount) =>
    figure.counted.flatMap(({ times }) => times ? namedForms(amount, { times }, false) : [])
  );
  yield* andShares(sumsOf([...multiplied, ...written], samePrice, most), figure, ledger);
  if (figure.fare.sides.size > 0) {
    yield* andShares(stated.slice(0, MOST_NEAR).map((total) => onFare(total, figure.fare)), figure, ledger);
  }
  yield* andShares(operands, figure, ledger);
  yield* ownMixes(figure, ledger);
  yield* withShares(sumsOf(addends(operands, counts), partOfTrip, most));
  if (figure.clause.tie === "none") {
    yield* andShares(index.values.get("price")?.map(amountOf) ?? [], figure, ledger);
  }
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
    for (
      const fares of Map.groupBy(
        seats,
        ({ fare }) => `${fare!.category} ${fare!.serviceClass} ${fare!.refundable}`,
      ).values()
    ) {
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

/** After the stated pairs, a budget or a stated total against a total that the answer does not spell out. */
function* allDifferences(figure: Figure, ledger: Ledger, index: EvidenceIndex): Iterable<Amount> {
  yield* differencesFor(figure, ledger, index);
  const totals = nearest(figure, ledger).map(({ amount }) => amount).filter((amount) =>
    partsOf(amount).length > 1
  ).slice(0, 2);
  const limits = [...budgetForms(ledger, figure), ...totals];
  if (limits.length === 0) return;
  for (const sum of sumsOf(addends(operandsFor(figure, ledger), ledger.counts), partOfTrip, Infinity)) {
    for (const limit of limits) yield differenceOf(limit, sum);
  }
}
