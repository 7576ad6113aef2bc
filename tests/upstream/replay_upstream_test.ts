import assert from "node:assert/strict";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { replayUpstream } from "../../server/upstream/replay/replay_upstream.ts";
import { BOOKING_TOOL } from "../support/fake_tutu.ts";
import { hasShared, type Json, recordings, sharedPath } from "../support/shared.ts";
import { failureOf } from "./failure_of.ts";
import { memoryFiles } from "./memory_files.ts";

const tool = (name: string, properties: Json) => ({
  name,
  inputSchema: { type: "object", properties },
  annotations: { readOnlyHint: true },
});
const TOOLS = [
  tool("search_rail", { origin: {}, destination: {}, page: { default: 1 }, direct_only: { default: false } }),
  tool("get_offer_details", { product_type: {}, offer_id: {}, details_ref: {} }),
  tool("create_checkout_link", { product_type: {}, hotel_geo_id: {} }),
  tool("fetch_resource", { uri: {} }),
  BOOKING_TOOL,
];
const TRIP = { origin: "Москва", destination: "Йошкар-Ола", departure_date: "2026-08-25" };

const recorded = (args: Json, text: string, more: Json = {}) => ({
  tool: "search_rail",
  arguments: args,
  result: { text, is_error: false },
  ...more,
});

async function setUp(contents: Json) {
  const all = Object.entries({ "_meta/tools_list.json": TOOLS, ...contents }).filter(([, value]) =>
    value !== undefined
  );
  const files = memoryFiles(Object.fromEntries(all.map(([path, value]) => [`dir/${path}`, value])));
  const warnings: string[] = [];
  const replay = await replayUpstream({ dir: "dir", files, warn: (line) => warnings.push(line) });
  const text = async (args: Json, name = "search_rail") =>
    payloadText(await replay.callTool({ name, arguments: args }, { readOnly: true }));
  return { replay, warnings, text };
}

Deno.test("matching ignores key order, nulls, empty values, defaults, aliases and the type of a number", async () => {
  const { text, warnings } = await setUp({
    "search_rail/a.json": recorded({ ...TRIP, page: 2, sort: null }, "A"),
  });
  const { origin, destination, departure_date } = TRIP;
  const spellings = [
    { page: 2, departure_date, destination, origin },
    {
      ...TRIP,
      page: 2,
      carriers: [],
      from_city: null,
      view: "",
      filter: { inner: null },
      direct_only: false,
    },
    { from_city: origin, to_city: destination, departure_date, page: 2 },
    { ...TRIP, from_city: origin, page: "2", destination: destination.normalize("NFD") },
  ];
  for (const args of spellings) assert.equal(await text(args), "A");
  assert.deepEqual(warnings, []);
});

Deno.test("a call that differs in meaning never gets another's data", async () => {
  const { text } = await setUp({
    "search_rail/a.json": recorded({ ...TRIP, carriers: ["a", "b"] }, "SECRET"),
  });
  const changes = [
    { page: 2 },
    { direct_only: true },
    { price_max: 0 },
    { from_city: "Тверь" },
    { carriers: ["a"] },
    { carriers: "a,b" },
    JSON.parse('{"__proto__":{"a":1}}'),
    { constructor: 1 },
  ];
  for (const change of changes) {
    const miss = await failureOf(text({ ...TRIP, carriers: ["a", "b"], ...change }));
    assert.equal(miss.status, "fixture_not_found");
    assert.equal(miss.nearest[0].differences.length, 1);
    assert.doesNotMatch(JSON.stringify(miss), /SECRET/);
  }
});

Deno.test("an alias counts only in a tool that has the field it stands for", async () => {
  const { text } = await setUp({
    "get_offer_details/a.json": recorded({ hotel_id: "7" }, "details", { tool: "get_offer_details" }),
    "create_checkout_link/a.json": recorded({ transport: "railway", hotel_geo_id: 7 }, "link", {
      tool: "create_checkout_link",
    }),
  });
  assert.equal(await text({ hotel_geo_id: 7 }, "get_offer_details"), "details");
  assert.equal(await text({ product_type: "rail", hotel_geo_id: "7" }, "create_checkout_link"), "link");
  await failureOf(text({ product_type: "rail", offer_id: "7" }, "create_checkout_link"));
});

Deno.test("integers above 2^53 are told apart", async () => {
  const { text } = await setUp({
    "search_rail/a.json": '{"tool":"search_rail","arguments":{"id":9007199254740993},"result":{"text":"A"}}',
  });
  assert.equal(await text(parseExactJson('{"id":9007199254740993}')), "A");
  await failureOf(text(parseExactJson('{"id":9007199254740992}')));
});

Deno.test("a miss lists the same trip first and errors last, with each difference", async () => {
  const { text } = await setUp({
    "search_rail/a_error.json": recorded({ ...TRIP, page: 99 }, "", {
      result: { text: "no", is_error: true },
    }),
    "search_rail/b_other.json": recorded({ ...TRIP, origin: "Тверь", page: 3 }, "B"),
    "search_rail/c_same.json": recorded({ ...TRIP, ref: { car: 1, note: "x".repeat(500) } }, "C"),
  });
  const { nearest } = await failureOf(text({ ...TRIP, page: 3, ref: { car: 1 } }));
  assert.deepEqual(nearest[0], {
    recording: "search_rail/c_same",
    differences: [
      { field: "page", asked: 3, recorded: 1 },
      { field: "ref.note", asked: null, recorded: `${"x".repeat(120)}…` },
    ],
  });
  assert.deepEqual(nearest.slice(1).map((near: Json) => near.recording), [
    "search_rail/b_other",
    "search_rail/a_error",
  ]);
  assert.deepEqual((await failureOf(text({}, "fetch_resource"))).recorded_tools, ["search_rail"]);
});

Deno.test("a write is never replayed, and its arguments are not echoed", async () => {
  const call = { name: BOOKING_TOOL.name, arguments: { passport: "4510" } };
  const { replay } = await setUp({ "book/a.json": recorded(call.arguments, "paid", { tool: call.name }) });
  const miss = await failureOf(replay.callTool(call, { readOnly: false }));
  assert.equal(miss.status, "fixture_not_found");
  assert.doesNotMatch(JSON.stringify(miss), /4510|paid/);
});

Deno.test("of two recordings of one call, the newer wins and the other is named", async () => {
  const { text, warnings } = await setUp({
    "search_rail/a.json": recorded(TRIP, "old", { recorded_on: "2026-08-01" }),
    "search_rail/b.json": recorded({ ...TRIP, page: 1 }, "new", { recorded_on: "2026-08-02" }),
  });
  assert.equal(await text(TRIP), "new");
  assert.deepEqual(warnings, [
    "search_rail/a.json and search_rail/b.json record the same call: replaying search_rail/b.json.",
  ]);
});

Deno.test("of one day's recordings, each answers its own spelling", async () => {
  const { text, warnings } = await setUp({
    "search_rail/a.json": recorded(TRIP, "short"),
    "search_rail/a copy.json": recorded(TRIP, "short"),
    "search_rail/b.json": recorded({ ...TRIP, page: 1 }, "long"),
  });
  const texts = [await text(TRIP), await text({ ...TRIP, page: 1 }), await text({ ...TRIP, page: null })];
  assert.deepEqual(texts, ["short", "long", "short"]);
  assert.deepEqual(warnings, []);
});

Deno.test("a broken file is named with its cause, and the rest are served", async () => {
  const broken: [string, unknown, RegExp][] = [
    ["cut", '{"tool":\n"sea', /not valid JSON/],
    ["empty", "", /empty/],
    ["list", [], /expected object/],
    ["no_result", { tool: "search_rail", arguments: {} }, /result: expected object/],
    ["object_text", recorded({}, "", { result: { text: {} } }), /result\.text: expected string/],
    ["bad_day", recorded({}, "", { recorded_on: "19.08.2026" }), /recorded_on: .*YYYY-MM-DD/],
    ["future", recorded({}, "", { format: 2 }), /format 2/],
    ["windows_1251", Uint8Array.of(0x22, 0xcc, 0xee, 0xf1, 0x22), /save it as UTF-8/],
  ];
  const { text, warnings } = await setUp({
    ...Object.fromEntries(broken.map(([name, content]) => [`search_rail/${name}.json`, content])),
    "search_rail/good.json": recorded(TRIP, "good", { format: "1" }),
    "search_rail/._good.json": "left by macOS",
    "search_rail/good.json.1.tmp": "{",
    "_meta/notes.json": "not ours",
    "LICENSE": "MIT",
  });
  assert.equal(await text(TRIP), "good");
  assert.equal(warnings.length, broken.length);
  for (const [name, , cause] of broken) {
    assert.match(warnings.find((line) => line.includes(`${name}.json`))!, cause);
  }
  assert.ok(warnings.every((line) => !line.includes("\n")));
});

Deno.test("files saved on Windows are read", async () => {
  const json = JSON.stringify(recorded(TRIP, "Поезд"), null, 2).replaceAll("\n", "\r\n");
  const utf16 = (text: string, littleEndian: boolean) => {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
    return new Uint8Array(view.buffer);
  };
  for (
    const bytes of [
      `\ufeff${json}`,
      utf16(`\ufeff${json}`, true),
      utf16(`\ufeff${json}`, false),
    ]
  ) {
    assert.equal(await (await setUp({ "search_rail/A.JSON": bytes })).text(TRIP), "Поезд");
  }
});

Deno.test("a missing folder, a file and a folder with no recordings each get one clear error", async () => {
  const open = (dir: string) => replayUpstream({ dir, warn: assert.fail });
  await assert.rejects(open("no/such"), {
    name: "RecordingsError",
    message: /no folder of recordings at no\/such$/,
  });
  await assert.rejects(open(import.meta.filename!), { name: "RecordingsError", message: /it is a file$/ });
  await assert.rejects(open(import.meta.dirname!), { name: "RecordingsError", message: /^No recordings in/ });
});

Deno.test("a folder with no catalog lists the built-in tools and its own, and says so", async () => {
  const { replay, text, warnings } = await setUp({
    "_meta/tools_list.json": undefined,
    "search_rail/a.json": recorded(TRIP, "A"),
    "search_ferry/a.json": recorded({ port: "Сочи" }, "F", { tool: "search_ferry" }),
  });
  const { tools } = await replay.catalog();
  assert.ok(tools.some(({ name }) => name === "search_hotels"));
  assert.deepEqual(tools.at(-1)!.inputSchema.properties, { port: {} });
  assert.equal(await text({ ...TRIP, page_size: 10 }), "A");
  assert.match(warnings.join(), /No catalog .* built-in tools/);
});

Deno.test("today is the first day of recording, or else the first date that was asked for", async () => {
  const on = (departure_date: string, more = {}) =>
    recorded({ departure_date, ref: { at: "2026-01-01" } }, "", more);
  const dayOf = async (...files: Json[]) =>
    (await setUp(Object.fromEntries(files.map((file, n) => [`search_rail/${n}.json`, file])))).replay
      .recordedOn;
  const stamped = (day: string) => on("2026-12-30", { recorded_on: day });
  assert.equal(await dayOf(stamped("2026-12-02"), stamped("2026-12-01")), "2026-12-01");
  assert.equal(await dayOf(on("2026-10-01"), on("2026-09-01T10:00"), on("2026-02-30")), "2026-09-01");
  assert.equal(await dayOf(on("2026-10-01"), stamped("2026-12-01")), "2026-10-01");
  assert.equal(await dayOf(on("2026-10-01"), on("2020-01-01")), "2026-10-01");
  assert.equal(
    await dayOf(on("2026-10-01"), on("2026-05-01", { result: { text: "", is_error: true } })),
    "2026-10-01",
  );
  assert.equal(await dayOf(on("вчера")), undefined);
});

Deno.test("resources and prompts come from the lists, and a resource's text from fetch_resource", async () => {
  const uri = "tutu://help";
  const help = recorded({ uri }, JSON.stringify({ uri, mime_type: "text/markdown", content: "# Help" }), {
    tool: "fetch_resource",
  });
  const prompts = { prompts: [{ name: "plan_trip", later: 1 }] };
  const { replay } = await setUp({
    "fetch_resource/help.json": help,
    "_meta/prompts_list.json": prompts,
    "_meta/prompts_get.json": {
      prompts: [{ name: "plan_trip", arguments: { a: "1" }, result: { messages: [] } }],
    },
  });
  assert.deepEqual(await replay.relay("prompts/list", {}), prompts);
  assert.deepEqual(await replay.relay("prompts/get", { name: "plan_trip", arguments: { a: "1" } }), {
    messages: [],
  });
  await assert.rejects(replay.relay("prompts/get", { name: "plan_trip", arguments: { a: "2" } }), {
    code: -32602,
  });
  assert.deepEqual(await replay.relay("resources/templates/list", {}), { resourceTemplates: [] });
  assert.deepEqual(await replay.relay("resources/list", {}), {
    resources: [{ uri, name: uri, mimeType: "text/markdown" }],
  });
  assert.deepEqual(await replay.relay("resources/read", { uri }), {
    contents: [{ uri, mimeType: "text/markdown", text: "# Help" }],
  });
  await assert.rejects(replay.relay("resources/read", { uri: "tutu://geo" }), {
    code: -32002,
    data: { uri: "tutu://geo", recorded: [uri] },
  });
});

for (const [set, today, warned] of [["0.38", "2026-08-25", 0], ["field", "2026-08-20", 1]] as const) {
  Deno.test(`every real recording of ${set} answers its own call`, { ignore: !hasShared }, async () => {
    const warnings: string[] = [];
    const replay = await replayUpstream({
      dir: sharedPath(`recordings/${set}`),
      warn: (line) => warnings.push(line),
    });
    for (const { name, tool, arguments: args, result } of recordings(set)) {
      const served = await replay.callTool({ name: tool, arguments: args }, { readOnly: true });
      assert.ok(payloadText(served) === result.text && served.isError === result.is_error, name);
    }
    assert.deepEqual([replay.recordedOn, warnings.length], [today, warned]);
  });
}
