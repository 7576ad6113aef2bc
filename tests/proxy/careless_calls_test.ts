import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, rpc, TRAIN_REQUEST, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";

const CAPPED = { ...TRAIN_SEARCH, price_max: 90_000 };

const spellings = (args: Json): Json[] => [
  { tool: "search_rail", args },
  { tool_name: "search_rail", parameters: JSON.stringify(args) },
  { name: "search_rail", arguments: null, ...args },
];

Deno.test("call_tool takes a call however a model spells it", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect({ query: "?tools=lazy" });
  for (const written of spellings(TRAIN_SEARCH)) await mcp.call("call_tool", written);
  assert.deepEqual(tutu.calls.map((call) => call.arguments), Array(3).fill(TRAIN_SEARCH));
  assert.match((await mcp.call("call_tool", { name: "search_train" })).json.next_step, /search_rail/);
});

Deno.test("a plan is judged however a model spells it, before any catalog was read", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const assess = async (planned: Json) =>
    (await mcp.call("assess_request", { user_request: TRAIN_REQUEST, planned_calls: [planned] })).json;
  const plans = [
    ...spellings(CAPPED),
    { recipient_name: "functions.mcp__tutu__search_rail", parameters: CAPPED },
    { tool: "call_tool", arguments: { name: "search_rail", arguments: CAPPED } },
    { tool: "call_tool", name: "search_rail", arguments: CAPPED },
  ];
  for (const plan of plans) {
    assert.deepEqual((await assess(plan)).blocking_slots.map(({ field }: Json) => field), ["price_max"]);
  }
  const declared = { tool: "search_rail", arguments: CAPPED, _assume: { price_max: "a usual budget" } };
  assert.equal((await assess(declared)).verdict, "proceed");

  await mcp.tools();
  const { notes } = await assess({ tool: "search_trains", arguments: CAPPED });
  assert.match(notes[0], /^Not checked.*search_trains.*search_rail/);
});

Deno.test("a date under a wrong name is the agent's to mend, and no question for the traveller", async () => {
  await using proxy = await openProxy();
  const { departure_date: date, ...route } = TRAIN_SEARCH;
  const { json } = await (await proxy.connect()).call("search_rail", { ...route, date });
  assert.match(json.next_step, /has no argument date\. It takes .*departure_date/);
  assert.doesNotMatch(json.next_step, /Ask the traveller/);
});

Deno.test("a lean call with no ref is told to pass one", async () => {
  await using proxy = await openProxy();
  const { result } = await (await proxy.connect({ query: "?results=lean" })).call("create_checkout_link");
  assert.match(result.content.at(-1).text, /^Pass `ref`/);
});

Deno.test("the limit on nesting holds inside a JSON string", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const deep = "[".repeat(50_000) + "]".repeat(50_000);
  assert.ok((await mcp.call("check_groundedness", { answer_text: "100 ₽", tool_result_json: deep })).isError);
  assert.ok((await mcp.vouch("search_rail", { ...TRAIN_SEARCH, carriers: deep })).isError);
  assert.deepEqual(proxy.logged.filter(({ event }) => event === "internal_error"), []);
});

Deno.test("empty text is no arguments", async () => {
  await using proxy = await openProxy();
  const response = await proxy.post(rpc("tools/call", { name: "get_bus_instructions", arguments: "" }));
  assert.equal((await response.json()).result.isError, false);
});

Deno.test("a batch that could never be answered whole is refused", async () => {
  await using proxy = await openProxy();
  const search = rpc("tools/call", { name: "search_rail", arguments: TRAIN_SEARCH });
  const cancel = { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: search.id } };
  assert.equal((await proxy.post([search, cancel])).status, 400);
  assert.equal((await proxy.post([search, rpc("ping")])).status, 400);
  assert.equal((await (await proxy.post([search, rpc("ping", {}, 2)])).json()).length, 2);
});

Deno.test("a turn that the gate cannot read costs no search", async () => {
  const store = new MemoryStore({ now: Date.now });
  await using proxy = await openProxy({}, { store });
  const mcp = await proxy.connect();
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  const damaged = {
    version: 1,
    id: "damaged",
    bytes: 0,
    type: "turn",
    turn: { text: "поезд" },
    questions: [],
    planned: [],
  };
  await store.append(conversation, damaged);
  assert.ok((await mcp.call("search_rail", TRAIN_SEARCH)).json.offers.length > 0);
  assert.ok(proxy.logged.some(({ event }) => event === "internal_error"));
});
