import assert from "node:assert/strict";
import { connectVariant } from "../../server/tooling/evals/command/connect_variant.ts";
import { DEMO_TODAY, openBench } from "../../server/tooling/evals/command/open_bench.ts";
import { liveToday, replayToday } from "../../server/tooling/evals/command/run_date.ts";
import type { Agent } from "../../server/tooling/evals/agents/agent.ts";
import { ProviderError } from "../../server/tooling/evals/agents/provider_error.ts";
import { playTrials } from "../../server/tooling/evals/run/play_trials.ts";
import { openMarket } from "../../server/tooling/evals/scenarios/market.ts";
import { prepareScenarios } from "../../server/tooling/evals/scenarios/prepare_scenarios.ts";
import { SCENARIOS } from "../../server/tooling/evals/scenarios/scenarios.ts";
import { VARIANTS } from "../../server/tooling/evals/trial/connection.ts";
import { makeCall } from "../../server/tooling/evals/trial/make_call.ts";
import { checkAnswer } from "../../server/checker/check_answer.ts";
import { Failure } from "../../server/mcp/failure.ts";
import { ResultTable } from "../../server/report/result_table.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import type { Upstream } from "../../server/upstream/port.ts";
import { BOOKING_TOOL } from "../support/fake_tutu.ts";
import { hasShared, sharedPath } from "../support/shared.ts";

const demo = demoUpstream({ today: () => DEMO_TODAY });
const settings = parseSettings({ TUTU_TODAY: DEMO_TODAY });
const outage = new Failure("upstream_unavailable", "Down.", { nextStep: "Wait." });
const ROUTE = { origin: "Москва", destination: "Казань", departure_date: "2026-09-15" };
const request = (name: string, args: object) => ({ id: "1", name, arguments: JSON.stringify(args) });

Deno.test("no variant lets a booking reach the upstream or its arguments reach the trace", async () => {
  const catalog = await demo.catalog();
  let calls = 0;
  const upstream: Upstream = {
    ...demo,
    catalog: () => Promise.resolve({ ...catalog, tools: [...catalog.tools, BOOKING_TOOL] }),
    callTool: () => (calls++, Promise.reject(outage)),
  };
  for (const variant of VARIANTS) {
    const connection = await connectVariant(upstream, settings)(variant);
    const { step, output } = await makeCall(
      request(BOOKING_TOOL.name, { passport: "1" }),
      connection,
      new ResultTable(),
    );
    assert.deepEqual([step.arguments, calls], [{}, 0]);
    assert.match(output.text, /nothing was booked/);
    const search = await makeCall(request("search_rail", ROUTE), connection, new ResultTable());
    assert.deepEqual([search.step.outcome, search.exchange, calls--], ["upstream_failure", undefined, 1]);
    await connection.close();
  }
});

Deno.test("a call stopped in one trial is not a repeat in the next", async () => {
  const connect = connectVariant(demo, settings);
  for (const _trial of [1, 2]) {
    const connection = await connect("proxy");
    const { step } = await makeCall(
      request("search_rail", { ...ROUTE, price_max: 2000 }),
      connection,
      new ResultTable(),
    );
    assert.equal(step.outcome, "stopped");
    await connection.close();
  }
});

Deno.test("after a fatal error no trial starts, and the one under way is still saved", async () => {
  const refused = Promise.withResolvers<void>();
  const refusing: Agent = {
    open: () => () => (refused.resolve(), Promise.reject(new ProviderError("fatal", "No credit."))),
  };
  const slow: Agent = {
    open: () => async () => {
      await refused.promise;
      await new Promise((resolve) => setTimeout(resolve, 0));
      return { text: "Да.", calls: [] };
    },
  };
  const task = { turns: ["Привет"], expectations: [] };
  const specs = [slow, refusing, slow].map((agent, number) => ({
    scenario: "s",
    variant: "baseline" as const,
    number,
    task,
    agent,
  }));
  const saved: number[] = [];
  await assert.rejects(
    playTrials(specs, {
      concurrency: 2,
      today: DEMO_TODAY,
      connect: connectVariant(demo, settings),
      checker: checkAnswer,
      now: () => 0,
      finished: ({ trace }) => saved.push(trace.trial.number),
    }),
    /No credit/,
  );
  assert.deepEqual(saved, [0]);
});

Deno.test("every scenario has its data in the demo at a weekend, over a new year and on a leap day", async () => {
  for (const today of ["2026-12-26", "2026-12-27", "2028-02-23"]) {
    const upstream = demoUpstream({ today: () => today });
    const prepared = await prepareScenarios(
      SCENARIOS,
      openMarket((call) => upstream.callTool(call, { readOnly: true })),
      today,
    );
    assert.deepEqual(prepared.flatMap(({ info }) => info.skipped ?? []), []);
    assert.doesNotMatch(prepared.flatMap(({ task }) => task!.turns).join(), /undefined|NaN/);
  }
});

Deno.test("an outage while the right answers are computed stops the run, and skips nothing", async () => {
  await assert.rejects(
    prepareScenarios(SCENARIOS, openMarket(() => Promise.reject(outage)), DEMO_TODAY),
    outage,
  );
});

Deno.test("recordings are added to only while their trip lies ahead", () => {
  assert.equal(liveToday(undefined, "2026-09-20"), "2026-09-20");
  assert.equal(liveToday("2026-09-09", "2026-09-14"), "2026-09-09");
  assert.throws(() => liveToday("2026-09-09", "2026-09-15"), /another --fixtures folder/);
});

Deno.test("replay takes the date whose trip the recordings hold", async () => {
  const holding = (date: string) =>
    openMarket((call) =>
      call.arguments.departure_date === date
        ? demo.callTool(call, { readOnly: true })
        : Promise.reject(new Failure("fixture_not_found", "None.", { nextStep: "" }))
    );
  assert.equal(await replayToday("2026-09-09", holding("2026-09-15")), "2026-09-09");
  assert.equal(await replayToday("2026-09-15", holding("2026-09-15")), "2026-09-09");
  assert.equal(await replayToday("2026-09-15", holding("none")), "2026-09-15");
});

Deno.test("on Tutu's recordings the right answer is Tutu's", { ignore: !hasShared }, async () => {
  const bench = await openBench({ fixtures: sharedPath("recordings/0.38"), live: false }, parseSettings({}));
  const prepared = await prepareScenarios(SCENARIOS, bench.market, bench.today);
  const byId = (id: string) => prepared.find(({ info }) => info.id === id)!;
  assert.equal(byId("rail_cheapest_link").task!.expectations[0]!.detail, "025А 23:05: 1301.88 ₽");
  assert.ok(
    byId("rail_seats_together").task && byId("hotels_stay_total").task && byId("avia_cabin_weight").task,
  );
  assert.match(byId("rail_round_trip").info.skipped!, /no result for search_rail/);
});
