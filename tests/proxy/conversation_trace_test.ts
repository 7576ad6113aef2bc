import assert from "node:assert/strict";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { readReport } from "../../server/report/read_report.ts";
import { BOOKING_TOOL, fakeTutu } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";

const page = { html: EMPTY_REPORT_SLOT, policy: "" };
const pages = () => Promise.resolve({ version: 1 as const, sources: "", viewer: page, docs: page });

async function traceAt({ app }: Json, url: string) {
  const text = (await (await app.fetch(new Request(url))).text()).replace(/^<[^>]*>|<\/script>$/g, "");
  const read = readReport(text);
  assert.ok(read.ok, JSON.stringify(read).slice(0, 300));
  return {
    text,
    report: read.report as Json,
    results: read.report.results,
    steps: read.report.traces[0]!.steps as Json[],
  };
}

const valueAt = (text: string, pointer: string) =>
  pointer.split("/").slice(1).reduce((value, key) => value[key], JSON.parse(text));

Deno.test("a trace holds the turns, the calls and the checks, and its pointers lead to the values", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect({ query: "?results=lean" });
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 1 });
  await mcp.call("search_rail", TRAIN_SEARCH);
  const found = (await (await proxy.connect()).call("search_rail", TRAIN_SEARCH)).json;
  const { trace_url } = (await mcp.call("check_groundedness", { answer_text: trainAnswer(found) })).json;
  assert.equal(trace_url, `http://127.0.0.1/traces/${conversation}`);

  const { text, steps, results } = await traceAt(proxy, trace_url);
  assert.deepEqual(steps.map((step) => step.outcome ?? step.type), ["turn", "ok", "stopped", "ok", "answer"]);
  const [source] = steps[4].grounding.claims.find(({ kind }: Json) => kind === "price").sources;
  assert.equal(source.call, steps[3].number);
  assert.equal(valueAt(results[steps[3].result]!, source.pointer), found.offers[0].price.amount);
  assert.ok(!text.includes(conversation), "a saved trace gives away no handle");
});

Deno.test("a result that the agent supplied keeps its own number when later calls follow", async () => {
  await using proxy = await openProxy({}, { pages });
  const { text, json } = await (await proxy.connect()).call("search_rail", TRAIN_SEARCH);
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  const checked = await mcp.call("check_groundedness", {
    answer_text: trainAnswer(json),
    tool_result_json: [text],
  });
  await mcp.call("get_rail_instructions");
  const { steps } = await traceAt(proxy, checked.json.trace_url);
  assert.deepEqual([steps[2].external, steps[2].number, steps[4].number], [true, 2, 1]);
  assert.equal(steps[3].grounding.claims[0].sources[0].call, 2);
});

Deno.test("a plan shows its verdict, and sending it again is no second turn until an answer was checked", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect();
  const plan = async (args: Json) =>
    (await mcp.call("assess_request", {
      user_request: TRAIN_REQUEST,
      planned_calls: [{ tool: "search_rail", arguments: args }],
    })).json;
  const first = await plan({ ...TRAIN_SEARCH, price_max: 1 });
  await plan(TRAIN_SEARCH);
  const { trace_url } = (await mcp.call("check_groundedness", { answer_text: "Ищу." })).json;
  await plan(TRAIN_SEARCH);

  const { steps, results } = await traceAt(proxy, trace_url);
  const replyTo = (step: Json) => JSON.parse(results[step.result]!);
  assert.deepEqual(
    steps.map((step) => step.type === "call" ? replyTo(step).verdict : step.type),
    ["turn", "fix_arguments", "proceed", "answer", "turn", "proceed"],
  );
  assert.deepEqual(replyTo(steps[1]).blocking_slots, first.blocking_slots);
  assert.equal(steps[1].arguments.planned_calls[0].arguments.price_max, 1);
});

Deno.test("steps keep their times and the report its id and date, whenever the page is loaded", async () => {
  let time = Date.parse("2026-08-19T10:00:00Z");
  await using proxy = await openProxy({}, { pages, now: () => time });
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  time += 5_000;
  const { trace_url } = (await mcp.call("check_groundedness", { answer_text: "Ищу." })).json;
  time += 60_000;
  const { report, steps } = await traceAt(proxy, trace_url);
  assert.deepEqual([steps[0].at, steps.at(-1).at], ["2026-08-19T10:00:00.000Z", "2026-08-19T10:00:05.000Z"]);
  assert.equal(report.created_at, steps.at(-1).at);
  await mcp.call("search_rail", TRAIN_SEARCH);
  assert.match(report.id, /^\S{8}$/);
  assert.equal((await traceAt(proxy, trace_url)).report.id, report.id);
});

Deno.test("a trace has what a lean agent read, but for the handle", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect({ query: "?results=lean" });
  const { _conversation, ...read } =
    (await mcp.call("search_rail", { ...TRAIN_SEARCH, user_request: TRAIN_REQUEST })).json;
  const { steps, results } = await traceAt(proxy, `http://127.0.0.1/traces/${_conversation}`);
  assert.deepEqual(JSON.parse(results[steps.at(-1).delivered]!), read);
});

Deno.test("refused calls are in the trace, with no handle and nothing that may be a booking's", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect({ query: "?results=lean&tools=lazy" });
  const passenger = { passengers: [{ last_name: "Секретова" }] };
  const planned_calls = ["create_order", "creat_order"].map((tool) => ({ tool, arguments: passenger }));
  const { conversation } =
    (await mcp.call("assess_request", { user_request: TRAIN_REQUEST, planned_calls })).json;
  await mcp.call("get_offer_details", { ref: "nonsense", conversation });
  await mcp.call("call_tool", { name: "get_rail_seatmap", arguments: { ref: "nonsense" } });
  await mcp.call("creat_order", passenger);
  await mcp.call("call_tool", { name: "creat_order", arguments: passenger });

  const { text, steps, results } = await traceAt(proxy, `http://127.0.0.1/traces/${conversation}`);
  assert.deepEqual(steps.filter(({ refused }) => refused).map((step) => [step.tool, step.arguments]), [
    ["get_offer_details", { ref: "nonsense" }],
    ["get_rail_seatmap", { ref: "nonsense" }],
    ["creat_order", {}],
    ["call_tool", {}],
  ]);
  assert.match(results[steps.at(-1).result]!, /no tool named/);
  assert.ok(!text.includes("Секретова") && !text.includes(conversation));
});

Deno.test("a refused booking is in the trace by its name alone", async () => {
  await using proxy = await proxyOnFake(fakeTutu({ tools: [BOOKING_TOOL] }), { TUTU_TRACES: "true" }, {
    pages,
  });
  const mcp = await proxy.connect();
  const { conversation } = (await mcp.call("assess_request", { user_request: "Оформляй" })).json;
  await mcp.call(BOOKING_TOOL.name, { ref: "Секретова", customer: { last_name: "Секретова" }, assume: 1 });
  const { text, steps } = await traceAt(proxy, `http://127.0.0.1/traces/${conversation}`);
  assert.deepEqual([steps.at(-1).tool, steps.at(-1).refused, steps.at(-1).omitted], [
    BOOKING_TOOL.name,
    true,
    "private",
  ]);
  assert.doesNotMatch(text, /Секретова/);
});

Deno.test("a refused call that may be either of two chats' is shown in neither", async () => {
  await using proxy = await openProxy({}, { pages });
  const mcp = await proxy.connect();
  const begin = async () =>
    (await mcp.call("assess_request", { user_request: TRAIN_REQUEST, new_conversation: true })).json
      .conversation;
  const [first, second] = [await begin(), await begin()];
  await mcp.call("unplaced");
  await mcp.call("placed", { conversation: first });
  const refusedIn = async (handle: string) =>
    (await traceAt(proxy, `http://127.0.0.1/traces/${handle}`)).steps.filter((step) => step.refused).map((
      { tool },
    ) => tool);
  assert.deepEqual([await refusedIn(first), await refusedIn(second)], [["placed"], []]);
});

Deno.test("an unknown handle is a 404, and with traces off so is a known one", async () => {
  await using open = await openProxy({}, { pages });
  assert.equal(
    (await open.app.fetch(new Request(`http://127.0.0.1/traces/c_${"a".repeat(20)}`))).status,
    404,
  );

  await using closed = await openProxy({ TUTU_TRACES: "false" }, { pages });
  const mcp = await closed.connect();
  const { json } = await mcp.call("search_rail", TRAIN_SEARCH);
  assert.equal(
    (await mcp.call("check_groundedness", { answer_text: trainAnswer(json) })).json.trace_url,
    undefined,
  );
  assert.equal(
    (await closed.app.fetch(new Request(`http://127.0.0.1/traces/${json._conversation}`))).status,
    404,
  );
});
