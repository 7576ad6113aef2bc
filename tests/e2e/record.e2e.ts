import assert from "node:assert/strict";
import { join } from "node:path";
import { moscowDate } from "../../server/language/russian_dates.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { replayUpstream } from "../../server/upstream/replay/replay_upstream.ts";
import { fakeTutu, outage } from "../support/fake_tutu.ts";
import { ROOT, runDeno } from "../support/start_process.ts";
import { tempDir } from "../support/temp_dir.ts";

const SCRIPT = `${ROOT}server/tooling/record.ts`;

function setUp() {
  const tutu = fakeTutu({ today: moscowDate(Date.now()) });
  const server = tutu.listen();
  const folder = tempDir();
  const cwd = folder.path;
  async function record(...args: string[]) {
    const permissions = [
      "--allow-read",
      `--allow-write=${cwd}`,
      "--allow-env",
      `--allow-net=${new URL(server.url).host}`,
    ];
    const env = { TUTU_UPSTREAM_URL: server.url, TUTU_UPSTREAM_TIMEOUT_S: "5" };
    const run = await runDeno(["run", "--quiet", ...permissions, SCRIPT, "--delay=0", ...args], env, cwd);
    return { code: run.code, out: run.stdout, err: run.stderr };
  }
  return {
    tutu,
    cwd,
    record,
    async [Symbol.asyncDispose]() {
      await server.close();
      folder[Symbol.dispose]();
    },
  };
}

Deno.test("a run that an outage spoiled is finished by --missing, and then replays", async () => {
  await using t = setUp();
  t.tutu.answer = ({ name }) => name === "search_bus" ? outage() : undefined;
  const first = await t.record();
  assert.equal(first.code, 1);
  assert.match(first.out, /^\[\d+\/\d+\] +failed search_bus .*HTTP 503/m);
  assert.match(first.out, /1 failed\.\n.*--missing/);

  t.tutu.answer = () => undefined;
  const before = t.tutu.calls.length;
  assert.equal((await t.record("--missing")).code, 0);
  const added = t.tutu.calls.slice(before);
  assert.deepEqual(added.map(({ name }) => name), [
    "search_bus",
    "get_offer_details",
    "create_checkout_link",
  ]);

  const dir = join(t.cwd, "recordings");
  const replay = await replayUpstream({ dir, warn: assert.fail });
  assert.equal(replay.recordedOn, moscowDate(Date.now()));
  assert.ok(JSON.parse(payloadText(await replay.callTool(added[0]!, { readOnly: true }))!).offers.length > 0);
  assert.equal([...Deno.readDirSync(join(dir, "search_bus"))].length, 1);
});

Deno.test("one's own calls go to one's own folder", async () => {
  await using t = setUp();
  const args = {
    origin: "Москва",
    destination: "Казань",
    departure_date: moscowDate(Date.now() + 86_400_000),
  };
  await Deno.writeTextFile(
    join(t.cwd, "calls.json"),
    JSON.stringify([{ tool: "search_rail", arguments: args, scenario: "kazan" }]),
  );
  assert.equal((await t.record("--calls", "calls.json", "--out", "мои записи", "--follow", "0")).code, 0);
  assert.equal(t.tutu.calls.length, 1);
  const saved = JSON.parse(await Deno.readTextFile(join(t.cwd, "мои записи", "search_rail", "kazan.json")));
  assert.deepEqual(saved.arguments, args);
});

Deno.test("help and bad input send nothing, and bad input gets one line", async () => {
  await using t = setUp();
  assert.match((await t.record("--help")).out, /--missing/);
  await Deno.writeTextFile(join(t.cwd, "file"), "{");
  const cases: [string[], RegExp][] = [
    [["--mising"], /--mising/],
    [["--date", "2020-01-01"], /is past/],
    [["--date", "31.12.2099"], /YYYY-MM-DD/],
    [["--follow", "all"], /--follow must be/],
    [["--calls", "none.json"], /none\.json: there is no such file/],
    [["--calls", "file"], /not valid JSON/],
    [["--out", "file"], /it is a file/],
  ];
  for (const [args, message] of cases) {
    const { code, err } = await t.record(...args);
    assert.deepEqual([code, err.trim().split("\n").length], [2, 1], err);
    assert.match(err, message);
  }
  assert.deepEqual(t.tutu.requests, []);
});
