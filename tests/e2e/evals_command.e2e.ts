import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { latestReportPath } from "../../server/tooling/evals/command/report_paths.ts";
import { SCENARIOS } from "../../server/tooling/evals/scenarios/scenarios.ts";
import { readReport } from "../../server/report/read_report.ts";
import type { EvalReport } from "../../server/report/trace_report.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import { apiError, KEY, oneTrickModel, openAiStandIn } from "../evals/openai_stand_in.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { ROOT, startProcess } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

const ONE = ["--scenarios", "rail_nicknames"];

/** A folder of its own for `reports/`, and a process that may reach loopback only. */
function workplace(url: string) {
  const folder = tempDir();
  const cwd = folder.path;
  const base = {
    OPENAI_API_KEY: KEY,
    OPENAI_BASE_URL: url,
    OPENAI_MODEL: "stand-in",
    OPENAI_EFFORT: "",
    TUTU_TODAY: "",
  };
  const start = (args: string[], env: Record<string, string> = {}) =>
    startProcess({ ...base, ...env }, {
      args: [
        "run",
        "--config",
        `${ROOT}deno.json`,
        "-RWE",
        "--allow-net=127.0.0.1",
        `${ROOT}server/tooling/evals.ts`,
        ...args,
      ],
      cwd,
    });
  function report(path = latestReportPath(`${cwd}/reports`)!): EvalReport {
    const text = Deno.readTextFileSync(path);
    const reading = readReport(text);
    assert.ok(!text.includes(KEY));
    assert.ok(reading.ok && reading.report.kind === "evals", JSON.stringify(reading).slice(0, 200));
    return reading.report;
  }
  const run = (args: string[], env?: Record<string, string>) => start(args, env).ended();
  return {
    cwd,
    start,
    run,
    report,
    [Symbol.dispose]: folder[Symbol.dispose],
  };
}

Deno.test("a whole run gives a report that passes its own schema", async () => {
  await using standIn = openAiStandIn(oneTrickModel);
  using place = workplace(standIn.url);
  const { code, stdout, stderr } = await place.run(["--trials", "2"]);
  assert.equal(code, 0, stderr);
  const report = place.report();
  assert.equal(report.traces.length, SCENARIOS.length * 4 * 2);
  assert.deepEqual(report.run, {
    agent: "stand-in",
    api: "responses",
    trials: 2,
    pending: 0,
    measurement: true,
  });
  assert.equal(new Set(report.results).size, report.results.length);
  const solved = report.traces.filter(({ trial }) => trial!.scenario === "rail_nicknames");
  assert.deepEqual(solved.map(({ trial }) => trial!.outcome), Array(8).fill("passed"));
  assert.match(stdout, /pass\^2[^]*proxy against baseline[^]*Demo data/);
  assert.match(stderr, /\[#{20}\] (\d+)\/\1/);
  assert.equal([...Deno.readDirSync(`${place.cwd}/reports`)].length, 1, "the journal is gone");
});

for (const signal of ["SIGINT", "SIGKILL"] as const) {
  Deno.test(`after ${signal}, --resume plays only the trials that were not saved`, async () => {
    let trials = 0;
    await using standIn = openAiStandIn(async (seen) => {
      if (!seen.isProbe && seen.outputs.length === 0 && ++trials === 3) await interrupt();
      return oneTrickModel(seen);
    });
    using place = workplace(standIn.url);
    const process = place.start([...ONE, "--trials", "2", "--concurrency", "1", "--api", "chat"]);
    const first = process.ended();
    const interrupt = (): Promise<unknown> => process.stop(signal);
    const { code, stdout } = await first;
    assert.notEqual(code, 0);
    if (signal === "SIGINT") {
      assert.equal(place.report().run.pending, 6);
      assert.match(stdout, /INCOMPLETE/);
    }

    const changed = await place.run(["--resume", "--model", "another"]);
    assert.deepEqual([changed.code, changed.stderr], [
      2,
      "--resume cannot change --model: the run began with stand-in.\n",
    ]);
    assert.equal((await place.run(["--resume"])).code, 0);
    assert.equal(trials, 3 + 6);
    const { traces, run } = place.report();
    assert.deepEqual([traces.length, run.pending, run.api], [8, 0, "chat"]);
  });
}

Deno.test("replies that the provider cut short give exit code 1 and no grade, and --resume plays them", async () => {
  let cutting = true;
  await using standIn = openAiStandIn(
    (seen) =>
      cutting && !seen.isProbe ? Response.json({ status: "incomplete", output: [] }) : oneTrickModel(seen),
    { window: Infinity },
  );
  using place = workplace(standIn.url);
  const outcomes = () => place.report().traces.map(({ trial }) => trial!.outcome);
  const first = await place.run([...ONE, "--trials", "1", "--variants", "baseline,proxy"]);
  assert.deepEqual([first.code, outcomes()], [1, ["provider_error", "provider_error"]]);
  assert.match(first.stderr, /cut the reply short[^]*--resume/);
  cutting = false;
  const second = await place.run(["--resume"]);
  assert.deepEqual([second.code, outcomes()], [0, ["passed", "passed"]]);
  assert.doesNotMatch(second.stdout + second.stderr, /TRUNCATED/);
});

Deno.test("a truncated context is warned of once during the run, and again under its figures", async () => {
  await using standIn = openAiStandIn(oneTrickModel, { window: 2048 });
  using place = workplace(standIn.url);
  const { stdout, stderr } = await place.run([
    ...ONE,
    "--trials",
    "2",
    "--variants",
    "proxy",
    "--api",
    "chat",
  ]);
  assert.equal(stderr.match(/TRUNCATED CONTEXT/g)?.length, 1);
  assert.match(stdout, /TRUNCATED CONTEXT.*OLLAMA_CONTEXT_LENGTH.*Trials: proxy 2\./);
});

Deno.test("provider errors stay out of the rates, and --resume plays them again", async () => {
  let failing = true;
  await using standIn = openAiStandIn((seen) =>
    failing && !seen.isProbe && seen.tools.includes("assess_request")
      ? apiError(503, `Down for ${KEY}`)
      : oneTrickModel(seen)
  );
  using place = workplace(standIn.url);
  const args = [...ONE, "--trials", "1", "--variants", "baseline,proxy", "--out", "mine/run.json"];
  const first = await place.run(args);
  assert.equal(first.code, 1);
  assert.match(first.stderr, /503 Down for \[key\]/);
  const { variants, comparisons } = place.report(`${place.cwd}/mine/run.json`);
  assert.deepEqual([variants[1]!.trials.provider_errors, variants[1]!.success, comparisons], [1, null, []]);
  assert.match((await place.run(args)).stderr, /unfinished\. Add --resume/);

  failing = false;
  assert.equal((await place.run([...args, "--resume"])).code, 0);
  assert.equal(place.report(`${place.cwd}/mine/run.json`).variants[1]!.trials.passed, 1);
  assert.match((await place.run(args)).stderr, /exists/);
});

Deno.test("what cannot work is refused in one line, before any trial", async () => {
  await using standIn = openAiStandIn(oneTrickModel);
  using place = workplace(standIn.url);
  const refusals: [string[], Record<string, string>, RegExp][] = [
    [ONE, { OPENAI_API_KEY: "" }, /OPENAI_API_KEY is not set/],
    [ONE, { OPENAI_API_KEY: "sk-wrong-0123456789" }, /401 Incorrect API key provided: \[key\]/],
    [["--scenarios", "rail_nickname"], {}, /nothing matches "rail_nickname"/],
    [["--fixtures", "nowhere"], {}, /--fixtures: .*nowhere/],
    [["--resume"], {}, /no interrupted run/],
  ];
  for (const [args, env, message] of refusals) {
    const { code, stderr } = await place.run(args, env);
    assert.deepEqual([code, stderr.trim().split("\n").length], [2, 1], stderr);
    assert.match(stderr, message);
  }
  assert.deepEqual([standIn.requests, existsSync(`${place.cwd}/reports`)], [[], false]);
  assert.equal((await place.run(["--list-models"])).stdout, "another\nstand-in\n");
});

Deno.test("a live run with --record-missing can be repeated from its recordings alone", async () => {
  const tutu = fakeTutu({ upstream: demoUpstream({ today: () => "2026-09-09" }) });
  await using live = tutu.listen();
  await using standIn = openAiStandIn(oneTrickModel);
  using place = workplace(standIn.url);
  const env = { TUTU_UPSTREAM_URL: live.url, TUTU_TODAY: "2026-09-09" };

  const recorded = await place.run([...ONE, "--trials", "1", "--live", "--record-missing"], env);
  assert.equal(recorded.code, 0, recorded.stderr);
  assert.equal(place.report().data.source, "live");
  assert.equal(tutu.calls.length, 1, "the scenario and all three variants share one call");

  const replay = ["--scenarios", "rail_nicknames,bus_earliest", "--trials", "1", "--fixtures", "recordings"];
  const { stdout } = await place.run([...replay, "--out", "replay.json"], env);
  const { data, variants } = place.report(`${place.cwd}/replay.json`);
  assert.deepEqual([data.source, tutu.calls.length], ["fixtures", 1]);
  assert.deepEqual(variants.map(({ trials }) => trials.passed), [1, 1, 1, 1]);
  assert.match(stdout, /Skipped, since the upstream lacks their data: bus_earliest\./);
});

Deno.test("a live run reads the catalog once, and writes where the command was typed", async () => {
  const tutu = fakeTutu({ today: "2026-09-09" });
  await using live = tutu.listen();
  await using standIn = openAiStandIn(oneTrickModel);
  using place = workplace(standIn.url);
  const env = { TUTU_UPSTREAM_URL: live.url, TUTU_TODAY: "2026-09-09", INIT_CWD: `${place.cwd}/elsewhere` };
  const { code, stderr } = await place.run([...ONE, "--trials", "2", "--live", "--out", "run.json"], env);
  assert.equal(code, 0, stderr);
  assert.equal(place.report(`${place.cwd}/elsewhere/run.json`).traces.length, 8);
  assert.equal(tutu.requests.filter(({ method }) => method === "tools/list").length, 1);
});
