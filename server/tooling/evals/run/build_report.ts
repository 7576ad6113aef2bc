import { isScripted } from "../../../report/is_scripted.ts";
import { ResultTable } from "../../../report/result_table.ts";
import {
  type DataSource,
  type EvalReport,
  REPORT_FORMAT,
  REPORT_VERSION,
  type RunInfo,
  type ScenarioInfo,
} from "../../../report/trace_report.ts";
import type { TokenCount } from "../../../report/variant_summary.ts";
import { compareVariants } from "../stats/compare_variants.ts";
import type { TrialTrace } from "../stats/graded_trials.ts";
import { summarizeVariant } from "../stats/summarize_variant.ts";
import type { TrialRecord } from "../trial/play_trial.ts";

export interface Surface {
  readonly variant: string;
  readonly tokens: TokenCount;
}

export interface ReportParts {
  readonly createdAt: Date;
  readonly data: DataSource;
  readonly run: Omit<RunInfo, "measurement">;
  readonly scenarios: readonly ScenarioInfo[];
  /** One for each variant, in the order in which to show them. */
  readonly surfaces: readonly Surface[];
  readonly records: readonly TrialRecord[];
}

/** The order in which trials happened to finish leaves no mark on the report. */
export function buildReport({ createdAt, data, run, scenarios, surfaces, records }: ReportParts): EvalReport {
  const ids = scenarios.map(({ id }) => id);
  const variants = surfaces.map(({ variant }) => variant);
  const table = new ResultTable();
  const traces = records
    .toSorted(({ trace: { trial: a } }, { trace: { trial: b } }) =>
      ids.indexOf(a.scenario) - ids.indexOf(b.scenario) ||
      variants.indexOf(a.variant) - variants.indexOf(b.variant) || a.number - b.number
    )
    .map((record) => withSharedResults(record, table));
  const results = table.texts;
  const controls = new Set(scenarios.filter(({ control }) => control).map(({ id }) => id));
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    kind: "evals",
    created_at: createdAt.toISOString(),
    data,
    run: { ...run, measurement: !isScripted(run.agent) },
    variants: surfaces.map(({ variant, tokens }) =>
      summarizeVariant(variant, tokens, { traces, results, controls })
    ),
    comparisons: compareVariants(traces, variants),
    scenarios,
    traces,
    results,
  };
}

function withSharedResults({ trace, results }: TrialRecord, table: ResultTable): TrialTrace {
  const moved = (index: number | undefined): number | undefined =>
    index === undefined ? undefined : table.add(results[index]!);
  const steps = trace.steps.map((step) =>
    step.type === "call" ? { ...step, result: moved(step.result), delivered: moved(step.delivered) } : step
  );
  return { ...trace, steps };
}
