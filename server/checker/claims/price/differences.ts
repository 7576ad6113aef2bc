import { anyOf } from "../../../language/text/readers.ts";
import { shareSearch } from "../../binding/clause.ts";
import { heldBy, type Subject } from "../../evidence/datum.ts";
import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import { hasCue } from "../../match/cues.ts";
import {
  type Amount,
  amountOf,
  isSum,
  multiplesOf,
  partsOf,
  paysFor,
  plain,
  scaled,
  subjectsOf,
} from "./amount.ts";
import type { Figure } from "./figure.ts";
import {
  budgetsMeant,
  distinct,
  type Ledger,
  lowestPrices,
  nearest,
  operandsFor,
  partOfTrip,
  spokenOf,
} from "./ledger.ts";
import { addends, sumsOf } from "./sums.ts";

const DEARER = anyOf("дороже, дешевле, cheaper, dearer");
const MOST_BUDGETS = 4;
const MOST_NEAR = 12;
const MOST_SPOKEN = 6;

export function differenceOf(a: Amount, b: Amount): Amount {
  const isSupposed = partsOf(a).length === 0;
  const common = (one: number | undefined, other: number | undefined): number | undefined =>
    isSupposed ? other : one === other ? one : undefined;
  return {
    value: Math.abs(a.value - b.value),
    shown: Math.abs(a.shown - b.shown),
    heads: common(a.heads, b.heads),
    nights: common(a.nights, b.nights),
    rooms: common(a.rooms, b.rooms),
    isDifference: true,
    operands: [a, b],
  };
}

/** The budgets that a figure may be of, each also pooled over the party or the nights, and shared out over them. */
export function budgetForms(ledger: Ledger, { clause }: Figure): Amount[] {
  const { counts, entries } = ledger;
  const budgets = budgetsMeant(ledger, clause.sentence).slice(0, MOST_BUDGETS).map(({ value }) =>
    plain(value)
  );
  const nights = [
    ...new Set(entries.flatMap(({ amount }) => partsOf(amount).flatMap((part) => part.nights ?? []))),
  ];
  const factors = [
    ...counts.heads,
    ...counts.rooms,
    ...nights,
    ...counts.heads.flatMap((size) => nights.map((length) => size * length)),
  ];
  return distinct([
    ...budgets,
    ...budgets.flatMap((budget) =>
      factors.flatMap((factor) => [scaled(budget, factor), scaled(budget, 1 / factor)])
    ),
  ]);
}

/** What two sums differ by, or one from a budget, the likeliest pairs first. */
export function* differencesFor(figure: Figure, ledger: Ledger, index: EvidenceIndex): Iterable<Amount> {
  const spoken = spokenOf(figure).slice(0, MOST_SPOKEN);
  const near = nearest(figure, ledger);
  const stated = distinct([...near, ...ledger.earlier]);
  const likely = distinct([
    ...near.slice(0, 3),
    ...stated.filter((amount) => paysFor(amount, spoken)).slice(0, MOST_NEAR),
    ...lowestPrices(spoken),
    ...stated.slice(0, MOST_NEAR),
  ]);
  const isOfOffers = figure.sense === "margin" && hasCue(DEARER, figure.clause.sentence.words, figure.clause);
  const budgets = budgetForms(ledger, figure);
  for (const [at, amount] of likely.entries()) {
    yield* between([amount], likely.slice(0, at));
    if (!isOfOffers) yield* between(budgets, [amount, ...multiplesOf(amount, ledger.counts)]);
  }
  const fares = pricesOf(spoken);
  const rivals = index.subjects.filter((other) => spoken.some((one) => shareSearch(one, other)));
  yield* between(likely, stated);
  yield* between([...likely, ...fares], fares);
  yield* between(likely, pricesOf(near.slice(0, MOST_NEAR).flatMap(subjectsOf)));
  yield* between(likely, lowestPrices(rivals));
  // A budget or a stated total against a total that the answer does not spell out.
  const limits = [...budgets, ...near.filter((amount) => !amount.isDifference && isSum(amount)).slice(0, 2)];
  if (limits.length === 0) return;
  for (const sum of sumsOf(addends(operandsFor(figure, ledger), ledger.counts), partOfTrip, Infinity)) {
    yield* between(limits, [sum]);
  }
}

function pricesOf(subjects: readonly Subject[]): Amount[] {
  return distinct(heldBy(subjects, "price").map(amountOf));
}

function* between(these: readonly Amount[], those: readonly Amount[]): Iterable<Amount> {
  for (const a of these) for (const b of those) if (areComparable(a, b)) yield differenceOf(a, b);
}

/** Two prices for one leg or stay, or two totals, or a sum that the answer only supposes. */
function areComparable(a: Amount, b: Amount): boolean {
  const [these, those] = [partsOf(a), partsOf(b)];
  if (these.length === 0 || those.length === 0) return true;
  const isOfOneKind = these.length === those.length &&
    (these[0]!.covers === "stay") === (those[0]!.covers === "stay");
  return isOfOneKind || (these.length > 1 && those.length > 1) ||
    these.some((one) => those.some((other) => partOfTrip(one) === partOfTrip(other)));
}
