import { isScripted } from "./is_scripted.ts";
import type { EvalReport, Trace, TraceReport } from "./trace_report.ts";

/** The path of the first field that contradicts the rest of a well-formed report. */
export function findInconsistency(report: TraceReport): string | undefined {
  if (report.kind === "evals" && report.run.measurement && isScripted(report.run.agent)) {
    return "run.measurement";
  }
  const ids = new Set<string>();
  for (const [index, trace] of report.traces.entries()) {
    const path = ids.has(trace.id) ? "id" : (report.kind === "evals" ? inTrial(trace, report) : undefined) ??
      inSteps(trace, report.results.length);
    if (path) return `traces.${index}.${path}`;
    ids.add(trace.id);
  }
  return undefined;
}

function inTrial({ trial }: Trace, report: EvalReport): string | undefined {
  if (!trial) return "trial";
  if (!report.scenarios.some(({ id }) => id === trial.scenario)) return "trial.scenario";
  if (!report.variants.some(({ variant }) => variant === trial.variant)) return "trial.variant";
  return undefined;
}

/** A claim may cite a call that the trace lacks: a live answer can be checked against several conversations. */
function inSteps({ steps }: Trace, resultCount: number): string | undefined {
  for (const [index, step] of steps.entries()) {
    if (step.type === "call") {
      const field = (["result", "delivered"] as const).find((key) => (step[key] ?? -1) >= resultCount);
      if (field) return `steps.${index}.${field}`;
    } else if (step.type === "answer") {
      const claim = step.grounding.claims.findIndex(({ start, end }) =>
        start > end || end > step.text.length
      );
      if (claim >= 0) return `steps.${index}.grounding.claims.${claim}.end`;
    }
  }
  return undefined;
}
