import type { EvidenceIndex } from "../../evidence/evidence_index.ts";
import type { Amount } from "./amount.ts";
import { differencesFor } from "./differences.ts";
import type { Figure } from "./figure.ts";
import type { Ledger } from "./ledger.ts";
import { formsFor, totalsFor } from "./totals.ts";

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
const FEWEST_TRIED = 30;
/** The part of that chance which goes to a reading that the words do not suggest. */
const SECOND_GUESS = 0.2;
const SHARED_UNASKED = 3;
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
  const isDifference = sense === "margin" || sense === "difference";
  const differences = sharedOut(
    differencesFor(figure, isDifference ? ledger : { ...ledger, budgets: [] }, index),
    figure,
    ledger,
  );
  yield* matching(isDifference ? differences : totals, figure, effort, 1 - SECOND_GUESS);
  // With no word for it, a figure may still be what two prices differ by, unless it stands as an offer's own.
  if (!isDifference && (sense === "own" || rough || (clause.tie === "named" && mention.step! >= 1))) return;
  yield* matching(isDifference ? totals : differences, figure, effort, SECOND_GUESS);
}

/** Each difference also for each person or night, or for all. With no word for that, only the likeliest are. */
function* sharedOut(differences: Iterable<Amount>, figure: Figure, ledger: Ledger): Iterable<Amount> {
  let left = figure.counted.length > 0 || figure.daily ? Infinity : SHARED_UNASKED;
  for (const amount of differences) yield* left-- > 0 ? formsFor(amount, figure, ledger) : [amount];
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
  const written = value.toFixed(2);
  let left = effort;
  for (const amount of amounts) {
    const isEqual = Math.min(Math.abs(amount.value - value), Math.abs(amount.shown - value)) <= reach;
    if (isEqual || (tried.size < most / DIGIT_SLIPS && isDigitSlip(amount.value, written))) {
      yield { amount, isEqual };
    }
    if (amount.value > value / 2 && amount.value < value * 2) tried.add(Math.round(amount.value * 100));
    if (--left < 0 || tried.size > most) return;
  }
}

/** One digit differs, or two neighbours have changed places. */
export function isDigitSlip(value: number, written: string): boolean {
  const right = value.toFixed(2);
  if (right.length !== written.length) return false;
  let at = 0;
  while (at < right.length && right[at] === written[at]) at++;
  const isSwap = right[at] === written[at + 1] && right[at + 1] === written[at];
  return right.endsWith(written.slice(at + (isSwap ? 2 : 1)));
}
