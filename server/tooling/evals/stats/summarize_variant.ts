import { isJsonObject, tryParseJson } from "../../../json/json_object.ts";
import type { AnswerStep, CallOutcome, CallStep, Trace } from "../../../report/trace_report.ts";
import type { TokenCount, VariantSummary } from "../../../report/variant_summary.ts";
import { gradedTrials, tallyOf, tokensOf, type TrialTrace } from "./graded_trials.ts";
import { passAll, type Tally } from "./pass_all.ts";
import { spreadOf } from "./spread_of.ts";
import { wilsonInterval } from "./wilson_interval.ts";

export interface RunRecord {
  readonly traces: readonly TrialTrace[];
  readonly results: readonly string[];
  /** The ids of the control scenarios. */
  readonly controls: ReadonlySet<string>;
}

/** Every figure comes from the traces, so a reader can recompute a report from its own contents. */
export function summarizeVariant(variant: string, surface: TokenCount, run: RunRecord): VariantSummary {
  const byScenario = [...gradedTrials(run.traces, variant).values()];
  const graded = byScenario.flat();
  const tallies = byScenario.map(tallyOf);
  const failed = graded.filter(({ trial }) => trial.outcome === "failed");
  const calls = graded.flatMap(callsOf);
  const ending = (...outcomes: CallOutcome[]): number =>
    count(calls, (call) => outcomes.includes(call.outcome));
  return {
    variant,
    trials: {
      passed: graded.length - failed.length,
      failed: failed.length,
      provider_errors: count(run.traces, ({ trial }) => trial.variant === variant) - graded.length,
      failed_with_fixture_miss: count(
        failed,
        ({ steps }) => steps.some((step) => step.type === "call" && isFixtureMiss(step)),
      ),
    },
    success: wilsonInterval(tallies.map((tally) => passAll(tally, 1))),
    pass_k: passCurve(tallies),
    claims: claimFigures(graded),
    gate: gateFigures(graded, run),
    surface_tokens: surface,
    tokens: {
      input: sum(graded, ({ trial }) => trial.tokens.input),
      output: sum(graded, ({ trial }) => trial.tokens.output),
      cached: sum(graded, ({ trial }) => trial.tokens.cached),
      estimated: graded.some(({ trial }) => trial.tokens.estimated),
    },
    calls: {
      total: calls.length,
      tool_errors: ending("tool_error", "malformed"),
      fixture_misses: ending("fixture_miss"),
      upstream_failures: ending("upstream_failure"),
    },
    per_trial: graded.length === 0 ? null : {
      tokens: spreadOf(graded.map(tokensOf)),
      calls: spreadOf(graded.map((trace) => callsOf(trace).length)),
      duration_ms: spreadOf(graded.map(({ trial }) => trial.duration_ms)),
    },
  };
}

/** Stopped calls, and preflights that did not say `proceed`. */
export function gateFirings(trace: Trace, results: readonly string[]): number {
  return count(callsOf(trace), (call) => {
    if (call.tool !== "assess_request" || call.outcome !== "ok") return call.outcome === "stopped";
    const reply = tryParseJson(results[call.result ?? -1] ?? "");
    return isJsonObject(reply) && reply.verdict !== "proceed";
  });
}

function passCurve(tallies: readonly Tally[]): VariantSummary["pass_k"] {
  const longest = Math.max(0, ...tallies.map(({ graded }) => graded));
  return Array.from({ length: longest }, (_, index) => {
    const k = index + 1;
    const rates = tallies.filter(({ graded }) => graded >= k).map((tally) => passAll(tally, k));
    return { k, scenarios: rates.length, ...wilsonInterval(rates)! };
  });
}

function claimFigures(graded: readonly Trace[]): VariantSummary["claims"] {
  const perTrial = graded.map((trace) => {
    const counts = answersOf(trace).map(({ grounding }) => grounding.counts);
    return {
      checked: sum(counts, ({ confirmed, assumed, unavailable }) => confirmed + assumed + unavailable),
      invented: sum(counts, ({ unavailable }) => unavailable),
    };
  });
  const checked = sum(perTrial, (trial) => trial.checked);
  const invented = sum(perTrial, (trial) => trial.invented);
  return {
    checked,
    invented,
    invented_rate: checked > 0 ? invented / checked : null,
    trials_with_invented: count(perTrial, (trial) => trial.invented > 0),
    trials_without_claims: count(perTrial, (trial) => trial.checked === 0),
  };
}

function gateFigures(
  graded: readonly TrialTrace[],
  { results, controls }: RunRecord,
): VariantSummary["gate"] {
  const assuming = graded.filter((trace) =>
    callsOf(trace).some(({ gate }) => gate?.outcome === "pass" && gate.assumptions.length > 0)
  );
  const hides = ({ grounding }: AnswerStep): boolean =>
    grounding.verdict === "undisclosed_assumption" || Boolean(grounding.missing_preambles?.length);
  return {
    firings: sum(graded, (trace) => gateFirings(trace, results)),
    needless_questions: count(graded, ({ trial }) => trial.needless_question),
    control_trials: count(graded, ({ trial }) => controls.has(trial.scenario)),
    trials_with_assumptions: assuming.length,
    assumptions_disclosed: count(
      assuming.map(answersOf),
      (answers) => answers.length > 0 && !answers.some(hides),
    ),
  };
}

/** The agent's own, without the pages that the proxy read for its queries. */
function callsOf({ steps }: Trace): CallStep[] {
  const calls = steps.filter((step) => step.type === "call");
  const pages = calls.flatMap(({ query }) => query?.pages ?? []);
  return calls.filter(({ number }) => !pages.some(({ call }) => call === number));
}
const answersOf = ({ steps }: Trace): AnswerStep[] => steps.filter((step) => step.type === "answer");
const isFixtureMiss = ({ outcome }: CallStep): boolean => outcome === "fixture_miss";

function count<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  return items.filter(holds).length;
}

function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}
