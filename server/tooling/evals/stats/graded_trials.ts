import type { Trace, Trial } from "../../../report/trace_report.ts";
import type { Tally } from "./pass_all.ts";

export interface TrialTrace extends Trace {
  readonly trial: Trial;
}

/** A variant's trials that ended in a pass or a failure, by scenario. */
export function gradedTrials(traces: readonly TrialTrace[], variant: string): Map<string, TrialTrace[]> {
  const graded = traces.filter(({ trial }) =>
    trial.variant === variant && trial.outcome !== "provider_error"
  );
  return Map.groupBy(graded, ({ trial }) => trial.scenario);
}

export function tallyOf(traces: readonly TrialTrace[]): Tally {
  return { passed: traces.filter(({ trial }) => trial.outcome === "passed").length, graded: traces.length };
}

export function tokensOf({ trial }: TrialTrace): number {
  return trial.tokens.input + trial.tokens.output;
}
