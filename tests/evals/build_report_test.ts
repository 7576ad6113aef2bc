import assert from "node:assert/strict";
import { summaryText } from "../../server/tooling/evals/command/summary_text.ts";
import { buildReport } from "../../server/tooling/evals/run/build_report.ts";
import type { TrialRecord } from "../../server/tooling/evals/trial/play_trial.ts";
import type { GroundingReport } from "../../server/report/grounding_report.ts";
import { readReport } from "../../server/report/read_report.ts";
import type { CallStep, TraceStep, Trial } from "../../server/report/trace_report.ts";

const call = (more: Partial<CallStep>): TraceStep => (
  { type: "call", tool: "search_rail", arguments: {}, outcome: "ok", ...more }
);
const answer = (confirmed: number, unavailable: number, more: Partial<GroundingReport> = {}): TraceStep => ({
  type: "answer",
  text: "",
  grounding: {
    verdict: "grounded",
    groundedness_rate: null,
    counts: { confirmed, unavailable, assumed: 0, user_stated: 5 },
    claims: [],
    ...more,
  },
});
const assuming = call({
  gate: { outcome: "pass", vouched: [], assumptions: [{ field: "adults", reason: "" }] },
});

function record(
  id: string,
  outcome: Trial["outcome"],
  steps: TraceStep[] = [],
  results: string[] = [],
): TrialRecord {
  const [scenario, variant, number] = id.split("/") as [string, string, string];
  const tokens = {
    input: variant === "proxy" ? 490 : 990,
    output: 10,
    cached: 0,
    estimated: variant === "proxy",
  };
  const trial = { scenario, variant, number: Number(number), outcome, tokens, checks: [], duration_ms: 1500 };
  return { trace: { id, steps, trial: { ...trial, needless_question: id === "b/proxy/1" } }, results };
}

const RECORDS = [
  record("a/baseline/1", "passed", [call({ result: 1 }), answer(3, 1)], ["unused", "same"]),
  record("a/baseline/2", "failed", [
    call({ outcome: "fixture_miss" }),
    call({ outcome: "malformed" }),
    answer(0, 0),
  ]),
  record("b/baseline/1", "failed", [call({ outcome: "tool_error" }), answer(2, 2)]),
  record("b/baseline/2", "provider_error", [call({ outcome: "tool_error" }), answer(0, 9)]),
  record("a/proxy/1", "passed", [call({ outcome: "stopped" }), call({ result: 0 })], ["same"]),
  record("a/proxy/2", "passed", [call({ tool: "assess_request", result: 0 }), assuming, answer(1, 0)], [
    '{"verdict":"ask_user_first"}',
  ]),
  record("b/proxy/1", "failed", [
    assuming,
    answer(1, 1, { verdict: "unsupported_claims", missing_preambles: ["…"] }),
  ]),
  record("b/proxy/2", "passed", [call({ tool: "assess_request", result: 0 })], ['{"verdict":"proceed"}']),
];

const build = (records = RECORDS, agent = "a-model") =>
  buildReport({
    createdAt: new Date(0),
    data: { source: "demo", today: "2026-09-09" },
    run: { agent, trials: 2, pending: 0 },
    scenarios: ["a", "b"].map((id) => ({
      id,
      domain: "rail",
      title: { en: id, ru: id },
      request: "",
      control: id === "b",
    })),
    surfaces: ["baseline", "proxy"].map((variant) => ({
      variant,
      tokens: { count: 1200, estimated: false },
    })),
    records,
  });

Deno.test("success weighs scenarios alike, and a provider's error enters no figure but its own", () => {
  const { trials, success, pass_k, claims, calls, tokens } = build().variants[0]!;
  assert.deepEqual(trials, { passed: 1, failed: 2, provider_errors: 1, failed_with_fixture_miss: 1 });
  assert.equal(success!.value, 0.25);
  assert.deepEqual(pass_k.map(({ k, scenarios, value }) => [k, scenarios, value]), [[1, 2, 0.25], [2, 1, 0]]);
  assert.deepEqual(claims, {
    checked: 8,
    invented: 3,
    invented_rate: 0.375,
    trials_with_invented: 2,
    trials_without_claims: 1,
  });
  assert.deepEqual(calls, { total: 4, tool_errors: 2, fixture_misses: 1, upstream_failures: 0 });
  assert.equal(tokens.input, 3 * 990);
});

Deno.test("the gate's figures count stops, preflights, needless questions and hidden assumptions", () => {
  assert.deepEqual(build().variants[1]!.gate, {
    firings: 2,
    needless_questions: 1,
    control_trials: 2,
    trials_with_assumptions: 2,
    assumptions_disclosed: 1,
  });
});

Deno.test("variants are compared scenario by scenario", () => {
  const { success_difference, ...rest } = build().comparisons[0]!;
  assert.equal(success_difference.value, 0.5);
  assert.deepEqual(rest, {
    variant: "proxy",
    against: "baseline",
    better: 2,
    worse: 0,
    same: 0,
    p_value: 0.5,
    token_ratio: 0.5,
  });
});

Deno.test("a report stores a shared result once, ignores the order of finishing, and passes its schema", () => {
  const report = build();
  assert.deepEqual(report.results, ["same", '{"verdict":"ask_user_first"}', '{"verdict":"proceed"}']);
  assert.deepEqual(build(RECORDS.toReversed()), report);
  for (const one of [report, build([])]) assert.equal(readReport(JSON.stringify(one)).ok, true);
});

Deno.test("the printed summary marks estimates, demo data and scripts", () => {
  const text = summaryText(build());
  assert.match(text, /Input tokens +2,970 +~1,960\n/);
  assert.match(text, /proxy against baseline: \+50 points \[-\d+, \+\d+\], p = 0\.500; .*tokens ~0\.50x/);
  assert.match(text, /Demo data/);
  assert.doesNotMatch(text, /NOT A MEASUREMENT/);
  assert.match(summaryText(build(RECORDS, "scripted:x")), /NOT A MEASUREMENT/);
  assert.doesNotMatch(summaryText(build([])), /NaN|undefined/);
});
