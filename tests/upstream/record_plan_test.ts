import assert from "node:assert/strict";
import { payloadText, textResult } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { planDate } from "../../server/tooling/record/default_plan.ts";
import { parseCalls } from "../../server/tooling/record/parse_calls.ts";
import { type Progress, type RecordOptions, recordPlan } from "../../server/tooling/record/record_plan.ts";
import { Recorder } from "../../server/tooling/record/recorder.ts";
import { recordingUpstream } from "../../server/tooling/record/recording_upstream.ts";
import { replayUpstream } from "../../server/upstream/replay/replay_upstream.ts";
import { BOOKING_TOOL, FAKE_TODAY, FAKE_TUTU_URL, fakeTutu, outage } from "../support/fake_tutu.ts";
import type { Json } from "../support/shared.ts";
import { failureOf } from "./failure_of.ts";
import { memoryFiles } from "./memory_files.ts";

const READ = { readOnly: true };
const readOnly = (name: string) => ({
  name,
  inputSchema: { type: "object" },
  annotations: { readOnlyHint: true },
});
const search = (page: number, scenario?: string) => ({ name: "search_rail", arguments: { page }, scenario });

function setUp(initial: Json = {}) {
  const tutu = fakeTutu();
  const files = memoryFiles(initial);
  const live = liveUpstream({ url: FAKE_TUTU_URL, version: "1", fetch: tutu.fetch });
  const warnings: string[] = [];
  const folder = { dir: "out", files, warn: (line: string) => warnings.push(line), today: () => FAKE_TODAY };
  async function record(options: Partial<RecordOptions> = {}) {
    const progress: Progress[] = [];
    let pauses = 0;
    const summary = await recordPlan({
      live,
      recorder: await Recorder.open(folder),
      date: "2026-09-02",
      follow: 1,
      onlyMissing: false,
      pause: () => Promise.resolve(void pauses++),
      onProgress: (step) => progress.push(step),
      ...options,
    });
    return { ...summary, progress, pauses };
  }
  const savedCalls = () => [...files.contents.keys()].filter((path) => !path.includes("_meta")).sort();
  return { tutu, files, live, folder, warnings, record, savedCalls };
}

Deno.test("the default plan covers every tool, and its folder replays what the server said", async () => {
  const t = setUp();
  const { saved, failed, pauses, progress } = await t.record();
  assert.deepEqual(progress.filter(({ remark }) => remark), []);
  assert.deepEqual([failed, pauses, progress.at(-1)!.total], [0, saved - 1, saved]);

  const catalog = await t.live.catalog();
  assert.deepEqual(
    new Set(t.tutu.calls.map(({ name }) => name)),
    new Set(catalog.tools.map(({ name }) => name)),
  );
  const replay = await replayUpstream(t.folder);
  assert.deepEqual(await replay.catalog(), catalog);
  assert.deepEqual([replay.recordedOn, t.warnings], [FAKE_TODAY, []]);
  for (const call of [...t.tutu.calls]) {
    assert.equal(
      payloadText(await replay.callTool(call, READ)),
      payloadText(await t.live.callTool(call, READ)),
    );
  }
  const relayed = t.tutu.requests.filter(({ method }) => /^(prompts|resources)\//.test(method));
  assert.ok(relayed.some(({ method }) => method === "prompts/get"));
  for (const { method, params } of relayed as Json[]) {
    assert.deepEqual(await replay.relay(method, params), await t.live.relay(method, params));
  }
});

Deno.test("--missing asks only for what is absent, on the date of the first run", async () => {
  const t = setUp();
  const { saved } = await t.record();
  const lost = t.savedCalls().find((path) => path.includes("get_rail_seatmap"))!;
  t.files.contents.delete(lost);
  t.tutu.requests.length = 0;
  const { index } = await Recorder.open(t.folder);
  const again = await t.record({ onlyMissing: true, date: planDate("2026-08-25", index) });
  assert.deepEqual([again.saved, again.kept, t.tutu.requests.length], [1, saved - 1, 1]);
  assert.ok(t.files.contents.has(lost));
  assert.equal(planDate("2026-09-02", index), "2026-09-16");
});

Deno.test("a failure of the server is never saved, and never replaces a recording", async () => {
  const t = setUp();
  t.tutu.answer = () => "good";
  await t.record({ calls: [search(1, "one")] });
  const faults = [
    () => outage(),
    () => textResult("Error executing tool search_rail: ReadTimeout", true),
    () => '{"meta":{"unavailable":[{"mode":"bus","reason":"upstream_error"}]}}',
  ];
  for (const fault of faults) {
    t.tutu.answer = fault;
    assert.equal((await t.record({ calls: [search(1), search(2)] })).failed, 2);
  }
  assert.deepEqual(t.savedCalls(), ["out/search_rail/one.json"]);

  t.tutu.answer = () => textResult("could not resolve origin", true);
  const { progress } = await t.record({ calls: [search(1), search(2, "two")] });
  assert.deepEqual(progress.slice(-2).map(({ outcome }) => outcome), ["failed", "saved"]);
  assert.deepEqual(t.files.json("out/search_rail/one.json"), {
    format: 1,
    tool: "search_rail",
    scenario: "one",
    recorded_on: FAKE_TODAY,
    arguments: { page: 1 },
    result: { text: "good", is_error: false },
  });
  assert.equal(t.files.json("out/search_rail/two.json").result.is_error, true);
});

Deno.test("an outage or a 429 stops the run", async () => {
  for (const [status, sent, reason] of [[503, 3, /3 calls in a row/], [429, 1, /pause of 60 s/]] as const) {
    const t = setUp();
    t.tutu.answer = () => outage(status, { "retry-after": "60" });
    assert.match((await t.record()).stopped!, reason);
    assert.equal(t.tutu.calls.length, sent);
  }
  const t = setUp();
  t.tutu.intercept = () => outage();
  assert.match((await t.record()).stopped!, /catalog/);
  assert.equal(t.files.contents.size, 0);
});

Deno.test("a write and an unknown tool are not sent", async () => {
  const t = setUp();
  t.tutu.tools = [BOOKING_TOOL];
  const calls = [BOOKING_TOOL.name, "serch_rail"].map((name) => ({ name, arguments: { passport: "4510" } }));
  const { progress } = await t.record({ calls });
  assert.deepEqual(progress.slice(-2).map(({ remark }) => remark), [
    "a tool that is not read-only is never recorded",
    "the server has no such tool",
  ]);
  assert.deepEqual([t.tutu.calls, t.savedCalls()], [[], []]);
});

Deno.test("a name neither leaves the folder nor takes another file's place", async () => {
  const t = setUp({ "out/search_rail/broken.json": "{" });
  t.tutu.tools = [readOnly("search_rail"), readOnly("../_meta")];
  t.tutu.answer = () => "ok";
  const calls = [search(1, "../../Трип"), search(2, "трип"), search(3, "broken"), search(4), search(4)];
  await t.record({ calls: [...calls, { name: "../_meta", arguments: {}, scenario: "tools_list" }] });
  assert.deepEqual(t.savedCalls().map((path) => path.replace(/_[0-9a-f]{8}/, "_HASH")), [
    "out/meta/tools_list.json",
    "out/search_rail/auto_HASH.json",
    "out/search_rail/broken.json",
    "out/search_rail/broken_HASH.json",
    "out/search_rail/Трип.json",
    "out/search_rail/трип_HASH.json",
  ]);
});

Deno.test("a paged list is saved as one, and a server with no prompts is no failure", async () => {
  const t = setUp();
  t.tutu.intercept = ({ id, method, params }) => {
    const result = { resources: [{ uri: params?.cursor ?? "a" }], nextCursor: "b" };
    if (method === "resources/list") return Response.json({ jsonrpc: "2.0", id, result });
    if (method === "prompts/list") {
      return Response.json({ jsonrpc: "2.0", id, error: { code: -32601, message: "" } });
    }
  };
  assert.equal((await t.record({ calls: [] })).failed, 0);
  assert.deepEqual(t.files.json("out/_meta/resources_list.json"), {
    resources: [{ uri: "a" }, { uri: "b" }],
  });
});

Deno.test("one's own calls are an array, a single call or one a line, and a fault is placed", () => {
  const parse = (text: string) => parseCalls(new TextEncoder().encode(text));
  const line = '{"tool":"search_rail","arguments":{"page":1}}';
  assert.deepEqual(parse(`\ufeff[${line},\r\n${line}]`), [search(1), search(1)]);
  assert.deepEqual(parse(`${line}\r\n\r\n${line}\r\n`), [search(1), search(1)]);
  assert.deepEqual(parse(JSON.stringify({ ...JSON.parse(line), result: {} }, null, 2)), [search(1)]);
  assert.throws(() => parse(`${line}\n\n{"tool":`), /line 3: it is not valid JSON/);
  assert.throws(() => parse(`[${line},{"tool":"a","args":{}}]`), /call 2: .*"args"/);
  assert.throws(() => parse("[]"), /no calls/);
});

Deno.test("the recording upstream fetches a call once, and keeps all of its result", async () => {
  const t = setUp();
  const result = {
    content: [{ type: "image", data: "AA", mimeType: "image/png" }],
    structuredContent: { a: 1 },
  };
  t.tutu.answer = () => result;
  const upstream = await recordingUpstream({ ...t.folder, live: t.live });
  await upstream.catalog();
  await Promise.all([upstream.callTool(search(1), READ), upstream.callTool(search(2), READ)]);
  await upstream.callTool({ name: "search_rail", arguments: {} }, READ);
  assert.equal(t.tutu.calls.length, 2);
  assert.deepEqual(await (await replayUpstream(t.folder)).callTool(search(2), READ), result);
});

Deno.test("the recording upstream saves no failure, sends no write and survives a full disk", async () => {
  const t = setUp();
  const upstream = await recordingUpstream({ ...t.folder, live: t.live });
  await failureOf(upstream.callTool({ name: BOOKING_TOOL.name, arguments: {} }, { readOnly: false }));
  assert.equal(t.tutu.calls.length, 0);
  t.tutu.answer = () => textResult("upstream timed out", true);
  assert.equal((await upstream.callTool(search(1), READ)).isError, true);
  assert.deepEqual(t.savedCalls(), []);

  t.tutu.answer = () => "ok";
  t.files.write = () => Promise.reject(new Error("No space left"));
  assert.equal(payloadText(await upstream.callTool(search(1), READ)), "ok");
  assert.match(t.warnings.join(), /Cannot write .*No space left/);
});
