import assert from "node:assert/strict";
import { demoReport } from "../../server/tooling/evals/command/demo_report.ts";
import { playPlans } from "../../server/tooling/evals/command/play_plans.ts";
import { DOMAINS } from "../../server/tooling/evals/scenarios/scenario.ts";
import { SCENARIOS } from "../../server/tooling/evals/scenarios/scenarios.ts";
import type { Plan } from "../../server/tooling/evals/scripted/plan.ts";
import { PLANS } from "../../server/tooling/evals/scripted/plans.ts";
import { VARIANTS } from "../../server/tooling/evals/trial/connection.ts";
import type { Checker } from "../../server/tooling/evals/trial/grounding_log.ts";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import { readReport } from "../../server/report/read_report.ts";
import type { Json } from "../support/shared.ts";

const planned = (name: string) =>
  PLANS.find((plan) => plan.scenario === "rail_cheapest_link" && plan.name === name)!;
const distinct = (values: unknown[]) => [...new Set(values)].filter(Boolean).sort();

Deno.test("every domain has scenarios, every scenario a plan that passes, and about half the plans fail", () => {
  assert.deepEqual(distinct(SCENARIOS.map(({ domain }) => domain)), DOMAINS.toSorted());
  const passing = PLANS.filter(({ expected }) => expected.failed.length === 0);
  assert.deepEqual(distinct(passing.map(({ scenario }) => scenario)), SCENARIOS.map(({ id }) => id).sort());
  assert.equal(distinct(PLANS.map(({ scenario, name }) => `${scenario}/${name}`)).length, PLANS.length);
  assert.ok(Math.abs(passing.length / PLANS.length - 0.5) < 0.1);
});

Deno.test("a whole trip passes when every turn is right, and fails on the one turn that is not", async () => {
  const plans = PLANS.filter(({ scenario }) => scenario.startsWith("trip_"));
  const { report } = await playPlans("scripted:test", plans.map((plan) => ({ plan, variant: "baseline" })));
  assert.deepEqual(
    report.traces.map(({ steps, trial }) => [
      steps.filter(({ type }) => type === "answer").length,
      ...trial!.checks.filter(({ passed }) => !passed).map(({ id }) => id),
    ]),
    [[4], [4, "right_amount"], [3], [3, "right_link"], [3], [3, "right_amount"]],
  );
});

Deno.test("a broken checker is noticed in either direction, and cannot move task success", async () => {
  const plays = ["honest", "invented_price"].map((name) => ({
    plan: planned(name),
    variant: "baseline" as const,
  }));
  const always = (verdict: "grounded" | "unsupported_claims"): Checker => (input) => ({
    ...checkAnswer(input),
    verdict,
  });
  const [sound, lax, harsh] = [
    await playPlans("scripted:test", plays),
    await playPlans("scripted:test", plays, always("grounded")),
    await playPlans("scripted:test", plays, always("unsupported_claims")),
  ];
  assert.deepEqual(sound.surprises, []);
  assert.match(lax.surprises.join(), /^rail_cheapest_link\/invented_price in baseline: verdict/);
  assert.match(harsh.surprises.join(), /^rail_cheapest_link\/honest in baseline: verdict/);
  for (const { report } of [sound, lax, harsh]) {
    assert.deepEqual(report.traces.map(({ trial }) => trial!.outcome), ["passed", "failed"]);
  }
});

Deno.test("every variant's trace holds Tutu's one original result, and what the agent read besides", async () => {
  const { report } = await playPlans(
    "scripted:test",
    VARIANTS.map((variant) => ({ plan: planned("honest"), variant })),
  );
  const [baseline, proxy, lean]: Json[] = report.traces.map(({ steps }) =>
    steps.find((step) => step.type === "call" && step.tool === "search_rail")
  );
  assert.deepEqual([proxy.result, lean.result], [baseline.result, baseline.result]);
  assert.deepEqual([baseline.gate, proxy.gate.outcome, proxy.delivered], [undefined, "pass", undefined]);
  assert.match(proxy.notes._notes.join(), /\S/);
  assert.match(report.results[lean.delivered]!, /"ref"/);
  assert.ok(lean.tokens.count < baseline.tokens.count);
});

Deno.test("a lean query is one call, whose answer and pages are all evidence", async () => {
  const plan: Plan = {
    ...planned("honest"),
    scenario: "rail_fastest",
    *play(desk) {
      const search = {
        origin: "Москва",
        destination: "Санкт-Петербург",
        departure_date: "2026-09-15",
        date_to: "2026-09-17",
      };
      const { rows } = yield* desk.search({ name: "search_rail", arguments: search }, {
        date_to: "сравнить дни",
      });
      yield* desk.say(`Билет стоит ${rows[0]!.price} ₽.`);
    },
  };
  let evidence: Json[] = [];
  const { report } = await playPlans("scripted:test", [{ plan, variant: "lean" }], (input) => {
    evidence = [...input.evidence];
    return checkAnswer(input);
  });
  const calls = report.traces[0]!.steps.filter((step) => step.type === "call");
  const { number, query, result } = calls.find((call) => call.query)!;
  assert.deepEqual(
    query!.pages.map(({ call }) => calls.find((step) => step.number === call)!.arguments.departure_date),
    ["2026-09-15", "2026-09-16", "2026-09-17"],
  );
  assert.equal(JSON.parse(report.results[result!]!).by_date.length, 3);
  assert.deepEqual(evidence.map((item) => item.query.call), Array(4).fill(number));
  assert.equal(report.variants[0]!.calls.total, calls.length - 3);
});

Deno.test("the demo report is no measurement, shows every status, and its pointers resolve", async () => {
  const reading = readReport(JSON.stringify(await demoReport()));
  assert.ok(reading.ok && reading.report.kind === "evals");
  const { run, data, traces, results } = reading.report;
  assert.deepEqual([run.measurement, data.source], [false, "demo"]);

  const steps = traces.flatMap((trace) => trace.steps);
  const reports = steps.flatMap((step) => step.type === "answer" ? [step.grounding] : []);
  const claims = reports.flatMap((report) => report.claims);
  assert.deepEqual(distinct(claims.map(({ status }) => status)), [
    "assumed",
    "confirmed",
    "unavailable",
    "user_stated",
  ]);
  assert.deepEqual(distinct(claims.map(({ match }) => match)), ["derived", "exact", "rounded"]);
  for (const verdict of ["grounded", "unsupported_claims", "undisclosed_assumption", "no_claims"]) {
    assert.ok(reports.some((report) => report.verdict === verdict), verdict);
  }
  assert.ok(steps.some((step) => step.type === "call" && step.outcome === "stopped"));

  for (const trace of traces) {
    const cited = trace.steps.flatMap((step) => step.type === "answer" ? step.grounding.claims : [])
      .flatMap((claim) => [...claim.sources, ...claim.expected_sources ?? []]);
    for (const { call, pointer } of cited) {
      const step: Json = trace.steps.find((one) => one.type === "call" && one.number === call);
      const value = pointer.split("/").slice(1).reduce(
        (node, key) => node?.[key],
        JSON.parse(results[step.result]!),
      );
      assert.notEqual(value, undefined, `${trace.id}: call ${call} has no ${pointer}`);
    }
  }
});
