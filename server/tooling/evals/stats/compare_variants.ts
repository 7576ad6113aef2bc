import type { Comparison } from "../../../report/variant_summary.ts";
import { gradedTrials, tallyOf, tokensOf, type TrialTrace } from "./graded_trials.ts";
import { pairedDifference } from "./paired_difference.ts";
import { passAll } from "./pass_all.ts";
import { signFlipPValue } from "./sign_flip_p_value.ts";
import { spreadOf } from "./spread_of.ts";

/** Each variant against each one before it, over the scenarios that both have a graded trial of. */
export function compareVariants(traces: readonly TrialTrace[], variants: readonly string[]): Comparison[] {
  return variants.flatMap((against, index) =>
    variants.slice(index + 1).flatMap((variant) => compare(traces, variant, against) ?? [])
  );
}

function compare(traces: readonly TrialTrace[], variant: string, against: string): Comparison | undefined {
  const others = gradedTrials(traces, against);
  const pairs = [...gradedTrials(traces, variant)].flatMap(([scenario, ours]) => {
    const theirs = others.get(scenario);
    return theirs ? [{ ours, theirs }] : [];
  });
  if (pairs.length === 0) return undefined;

  const differences = pairs.map(({ ours, theirs }) =>
    passAll(tallyOf(ours), 1) - passAll(tallyOf(theirs), 1)
  );
  const tokens = (side: "ours" | "theirs"): number =>
    pairs.reduce((sum, pair) => sum + spreadOf(pair[side].map(tokensOf)).mean, 0);
  return {
    variant,
    against,
    better: differences.filter((difference) => difference > 0).length,
    worse: differences.filter((difference) => difference < 0).length,
    same: differences.filter((difference) => difference === 0).length,
    success_difference: pairedDifference(differences),
    p_value: signFlipPValue(differences),
    token_ratio: tokens("theirs") > 0 ? tokens("ours") / tokens("theirs") : null,
  };
}
