import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import { type Amount, partsOf } from "./amount.ts";
import { budgetForms, differenceOf, differencesFor } from "./differences.ts";
import type { Figure } from "./figure.ts";
import { type Ledger, nearest, operandsFor, partOfTrip } from "./ledger.ts";
import { addends, sumsOf } from "./sums.ts";
import { andShares, totalsFor } from "./totals.ts";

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
    yield* matching(allDifferences(figure, ledger, index), figure, effort, 1);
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
