import type { Look } from "../components/badge.tsx";
import type { Cell } from "../state/scenario_rows.ts";
import type { Texts } from "../texts/en.ts";
import { OUTCOME_LOOKS } from "../trace/trial_view.tsx";

/** A cell's trials in one badge: green only when every graded one passed. */
export function cellOutcome({ traces, passed, graded }: Cell, t: Texts): Look & { readonly label: string } {
  if (traces.length === 0) return { tone: "neutral", icon: "minus", label: t.notPlayed };
  const outcome = graded === 0 ? "provider_error" : passed === graded ? "passed" : "failed";
  const label = graded > 0 && traces.length > 1 ? t.passedOf(passed, graded) : t.outcome[outcome];
  return { ...OUTCOME_LOOKS[outcome], label };
}
