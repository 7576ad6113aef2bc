import assert from "node:assert/strict";
import { parseJournal } from "../../server/tooling/evals/command/journal.ts";
import {
  checkResumable,
  FLAGS,
  HELP,
  parseFlags,
  runOptions,
} from "../../server/tooling/evals/command/parse_options.ts";
import { progressLine } from "../../server/tooling/evals/command/progress_bar.ts";
import { latestReportPath, newReportPath } from "../../server/tooling/evals/command/report_paths.ts";
import { SCENARIOS } from "../../server/tooling/evals/scenarios/scenarios.ts";

const flags = (line: string) => parseFlags(line.split(" ").filter(Boolean));
const options = (line: string) => runOptions(flags(line), { OPENAI_MODEL: "m" });
const read = (path: string) => Deno.readTextFileSync(new URL(`../../${path}`, import.meta.url));

Deno.test("with no flags a run takes everything, on the demo data", () => {
  assert.deepEqual(runOptions(flags(""), { OPENAI_MODEL: "m", OPENAI_EFFORT: "Low " }), {
    model: "m",
    effort: "low",
    api: "responses",
    trials: 3,
    variants: ["baseline", "proxy", "lean", "host"],
    scenarios: SCENARIOS.map(({ id }) => id),
    live: false,
    fixtures: undefined,
  });
});

Deno.test("lists take commas, repeats and patterns, and keep the suite's order", () => {
  assert.deepEqual(options("--variants Lean --variants baseline,lean").variants, ["baseline", "lean"]);
  assert.deepEqual(options("--scenarios *_link --domains bus,avia").scenarios, [
    "avia_cheapest_link",
    "bus_cheapest_link",
  ]);
  assert.equal(options("--live --record-missing").fixtures, "recordings");
});

Deno.test("a selection that matches nothing, or flags that contradict, are errors that name the flag", () => {
  const errors = {
    "--scenarios rail_nicknames,typo": /--scenarios: nothing matches "typo"/,
    "--scenarios rail.nicknames(": /nothing matches/,
    "--scenarios bus_* --domains rail": /No scenario is in both/,
    "--domains train": /there are rail, avia/,
    "--variants ,": /--variants names nothing/,
    "--trials 0": /--trials must be a whole number/,
    "--trials 2.5": /--trials must be a whole number/,
    "--api grpc": /--api must be responses or chat/,
    "--record-missing": /needs --live/,
    "--live --fixtures x": /only with --record-missing/,
    "--fixtures=": /--fixtures needs a value/,
  };
  for (const [line, message] of Object.entries(errors)) {
    assert.throws(() => options(line), { name: "UsageError", message }, line);
  }
  assert.throws(() => runOptions(flags(""), {}), /Name a model/);
});

Deno.test("a resumed run takes its own command again, and no change to what it measures", () => {
  const line = "--domains bus --trials 2 --live --record-missing --effort low";
  const saved = options(line);
  for (const same of ["", line, "--concurrency 1", "--trials 2"]) {
    checkResumable(flags(`${same} --resume`), saved);
  }
  assert.throws(
    () => checkResumable(flags("--trials 5"), saved),
    /cannot change --trials: the run began with 2/,
  );
  assert.throws(() => checkResumable(flags("--domains rail"), saved), /cannot change --scenarios/);
});

Deno.test("a journal survives a torn line, and a trial played again replaces the first", () => {
  const [trace] = JSON.parse(read("fixtures/traces/evals_v1.json")).traces;
  const header = {
    format: "tutu-eval-journal",
    version: 1,
    options: options(""),
    today: "2026-09-09",
    surfaces: [],
  };
  const line = (results: string[]) => JSON.stringify({ trace, results });
  const text = [JSON.stringify(header), line(["first"]), line(["torn"]).slice(0, 80), line(["again"])].join(
    "\n",
  );
  assert.deepEqual(parseJournal(text, "j").records, [{ trace, results: ["again"] }]);
  assert.throws(
    () => parseJournal(JSON.stringify({ ...header, version: 2 }), "j"),
    /j is damaged or from another/,
  );
});

Deno.test("a report's name is safe whatever the model is called", () => {
  assert.match(
    newReportPath("../org/model:7b", new Date(0)),
    /^reports.1970-01-01T000000-\.\._org_model_7b\.json$/,
  );
  assert.equal(latestReportPath("no-such-folder"), undefined);
});

Deno.test("the progress line shows the share done and the time left", () => {
  assert.equal(progressLine(1, 4, 600_000), "[#####---------------] 1/4, about 10 min left");
});

Deno.test("the help and the manual name every flag", () => {
  const manual = read("site/docs/evals.md");
  for (const flag of Object.keys(FLAGS)) {
    assert.ok(HELP.includes(`--${flag}`) && manual.includes(`--${flag}`), flag);
  }
});
