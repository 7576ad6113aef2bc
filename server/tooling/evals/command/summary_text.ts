import type { EvalReport } from "../../../report/trace_report.ts";
import type { Comparison, Estimate, VariantSummary } from "../../../report/variant_summary.ts";
import { count, textTable } from "../../measure/text_table.ts";

const NONE = "n/a";

export const TRUNCATED_CONTEXT =
  "TRUNCATED CONTEXT: the provider counts far fewer tokens than were sent, so the model " +
  "did not read them all. Raise the server's context length (in Ollama, OLLAMA_CONTEXT_LENGTH) and start a new run.";

/** What a run prints: what was measured, a column for each variant, the paired comparisons and the caveats. */
export function summaryText(report: EvalReport): string {
  const { run, data, variants, scenarios } = report;
  const played = scenarios.filter(({ skipped }) => skipped === undefined).length;
  const agent = [run.agent, run.api, run.effort && `effort ${run.effort}`].filter(Boolean).join(", ");
  const heading =
    `${agent}; ${data.source} data of ${data.today}; scenarios: ${played}; trials of each: ${run.trials}`;
  const table = textTable([
    ["", ...variants.map(({ variant }) => variant)],
    ...figures(run.trials).map(([label, cell]) => [label, ...variants.map(cell)]),
  ]);
  const comparisons = report.comparisons.map((comparison) => comparisonLine(comparison, variants));
  return [heading, table, comparisons.join("\n"), caveats(report).join("\n")].filter(Boolean).join("\n\n");
}

type Figure = readonly [label: string, cell: (summary: VariantSummary) => string];

function figures(trials: number): Figure[] {
  const passAll: Figure = [
    `pass^${trials}`,
    ({ pass_k }) => withInterval(pass_k.find(({ k }) => k === trials)),
  ];
  return [
    ["Task success [95% interval]", ({ success }) => withInterval(success)],
    ...trials > 1 ? [passAll] : [],
    ["Trials passed", ({ trials }) => `${trials.passed} of ${trials.passed + trials.failed}`],
    ["Provider errors, not graded", ({ trials }) => count(trials.provider_errors)],
    ["Invented claims", ({ claims }) => `${count(claims.invented)} of ${count(claims.checked)}`],
    [
      "  rate",
      ({ claims }) => claims.invented_rate === null ? NONE : `${(100 * claims.invented_rate).toFixed(1)}%`,
    ],
    ["Trials with no claim", ({ claims }) => count(claims.trials_without_claims)],
    ["Gate firings", ({ gate }) => count(gate.firings)],
    ["Needless questions", ({ gate }) => `${gate.needless_questions} of ${gate.control_trials}`],
    [
      "Assumptions disclosed",
      ({ gate }) => `${gate.assumptions_disclosed} of ${gate.trials_with_assumptions}`,
    ],
    ["Surface tokens", ({ surface_tokens }) => tokens(surface_tokens.count, surface_tokens)],
    ["Input tokens", (summary) => tokens(summary.tokens.input, summary.tokens)],
    ["  cached", (summary) => summary.tokens.estimated ? NONE : count(summary.tokens.cached)],
    ["Output tokens", (summary) => tokens(summary.tokens.output, summary.tokens)],
    ["Tool calls", ({ calls }) => count(calls.total)],
    ["  tool errors", ({ calls }) => count(calls.tool_errors)],
    ["  fixture misses", ({ calls }) => count(calls.fixture_misses)],
    ["  upstream failures", ({ calls }) => count(calls.upstream_failures)],
    ["A trial's tokens, p50 / p95", (summary) => spread(summary, "tokens", (n) => tokens(n, summary.tokens))],
    ["A trial's calls, p50 / p95", (summary) => spread(summary, "calls", count)],
    [
      "A trial's seconds, p50 / p95",
      (summary) => spread(summary, "duration_ms", (ms) => (ms / 1000).toFixed(1)),
    ],
  ];
}

function tokens(amount: number, { estimated }: { readonly estimated: boolean }): string {
  return `${estimated ? "~" : ""}${count(amount)}`;
}

function spread(
  { per_trial }: VariantSummary,
  figure: keyof NonNullable<VariantSummary["per_trial"]>,
  write: (value: number) => string,
): string {
  return per_trial ? `${write(per_trial[figure].p50)} / ${write(per_trial[figure].p95)}` : NONE;
}

const points = (rate: number): number => Math.round(100 * rate) || 0;

function withInterval(estimate: Estimate | null | undefined): string {
  return estimate ? `${points(estimate.value)}% [${points(estimate.low)}, ${points(estimate.high)}]` : NONE;
}

function comparisonLine(comparison: Comparison, variants: readonly VariantSummary[]): string {
  const { variant, against, better, worse, same, p_value, token_ratio } = comparison;
  const { value, low, high } = comparison.success_difference;
  const signed = (rate: number): string => `${points(rate) > 0 ? "+" : ""}${points(rate)}`;
  const estimated = variants.some((one) => [variant, against].includes(one.variant) && one.tokens.estimated);
  return `${variant} against ${against}: ${signed(value)} points [${signed(low)}, ${signed(high)}], ` +
    `p ${p_value < 0.001 ? "< 0.001" : `= ${p_value.toFixed(3)}`}; ` +
    `scenarios better ${better}, worse ${worse}, same ${same}` +
    (token_ratio === null ? "" : `; tokens ${estimated ? "~" : ""}${token_ratio.toFixed(2)}x`);
}

function caveats({ run, data, variants, scenarios, traces }: EvalReport): string[] {
  const truncated = Map.groupBy(
    traces.filter(({ trial }) => trial?.truncated_context),
    ({ trial }) => trial!.variant,
  );
  const skipped = scenarios.filter((scenario) => scenario.skipped !== undefined).map(({ id }) => id);
  const missed = variants.filter(({ trials }) => trials.failed_with_fixture_miss > 0)
    .map(({ variant, trials }) => `${variant} ${trials.failed_with_fixture_miss}`);
  return [
    !run.measurement && "NOT A MEASUREMENT: a script wrote these answers, not a model.",
    data.source === "demo" && "Demo data: the catalog, the results and so the token counts are not Tutu's.",
    variants.some((one) => one.tokens.estimated || one.surface_tokens.estimated) &&
    "~ marks our own o200k estimate, not the provider's count.",
    skipped.length > 0 && `Skipped, since the upstream lacks their data: ${skipped.join(", ")}.`,
    missed.length > 0 &&
    `Failed trials that met a fixture miss, which may be the cause: ${missed.join(", ")}.`,
    truncated.size > 0 &&
    `${TRUNCATED_CONTEXT} Trials: ${
      [...truncated].map(([variant, { length }]) => `${variant} ${length}`).join(", ")
    }.`,
    run.pending > 0 && `INCOMPLETE: trials not yet played: ${run.pending}.`,
  ].filter((line) => line !== false);
}
