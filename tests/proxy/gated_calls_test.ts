import assert from "node:assert/strict";
import { fakeTutu } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";

const CAPPED = { ...TRAIN_SEARCH, price_max: 90_000 };
const STOPPED = "clarification_required";

Deno.test("an invented filter is stopped, with no error and nothing sent upstream", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  const { json, isError } = await mcp.call("search_rail", CAPPED);
  assert.deepEqual([json.status, isError, json.blocking_slots[0].field], [STOPPED, false, "price_max"]);
  assert.deepEqual(tutu.calls, []);
});

Deno.test("none of our arguments reaches Tutu, even as JSON strings", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect();
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  const { json } = await mcp.call("search_rail", {
    ...CAPPED,
    direct_only: true,
    conversation,
    _sources: '{"direct_only":"user"}',
    _assume: '{"price_max":"обычный бюджет"}',
  });
  assert.ok(json._answer_preamble);
  assert.deepEqual(tutu.calls[0]!.arguments, { ...CAPPED, direct_only: true });
});

Deno.test("an assumption must be disclosed until the traveller confirms it", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const verdict = async (answer_text: string) =>
    (await mcp.call("check_groundedness", { answer_text })).json.verdict;
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  const found = (await mcp.call("search_rail", { ...CAPPED, _assume: { price_max: "обычный бюджет" } })).json;
  assert.equal(await verdict(trainAnswer(found)), "undisclosed_assumption");
  assert.equal(await verdict(`${found._answer_preamble}\n\n${trainAnswer(found)}`), "grounded");
  await mcp.call("assess_request", { user_request: "да, до 90 тысяч нормально" });
  assert.equal(await verdict(trainAnswer(found)), "grounded");
});

Deno.test("a repeat passes as an assumption, but not across a new turn", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  assert.equal((await mcp.call("search_rail", CAPPED)).json.status, STOPPED);
  await mcp.call("assess_request", { user_request: "и чтобы с розеткой" });
  assert.equal((await mcp.call("search_rail", CAPPED)).json.status, STOPPED);
  assert.ok((await mcp.call("search_rail", { ...CAPPED, carriers: null })).json._answer_preamble);
});

Deno.test("with no turns, a repeat is known by the client's address for a minute", async () => {
  let time = 0;
  await using proxy = await openProxy({}, { now: () => time });
  const mcp = await proxy.connect({ era: "modern", address: "127.0.0.2" });
  const other = await proxy.connect({ era: "modern", address: "127.0.0.3" });
  assert.equal((await mcp.call("search_rail", CAPPED)).json.status, STOPPED);
  assert.equal((await other.call("search_rail", CAPPED)).json.status, STOPPED);
  assert.ok((await mcp.call("search_rail", CAPPED)).json._answer_preamble);
  time += 61_000;
  assert.equal((await other.call("search_rail", CAPPED)).json.status, STOPPED);
});

Deno.test("what a plan declared holds for the real call, and only for that value", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const planned = [{
    tool: "search_rail",
    arguments: { ...CAPPED, _assume: { price_max: "обычный бюджет" } },
  }];
  const assessed = await mcp.call("assess_request", {
    user_request: TRAIN_REQUEST,
    planned_calls: JSON.stringify(planned),
  });
  assert.equal(assessed.json.verdict, "proceed");
  assert.ok((await mcp.call("search_rail", CAPPED)).json._answer_preamble);
  assert.equal((await mcp.call("search_rail", { ...CAPPED, price_max: 70_000 })).json.status, STOPPED);
});

Deno.test("a plan is understood in the forms that models write it", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await mcp.tools();
  const forms = [
    [{ name: "search_rail", args: CAPPED }],
    [{ tool: "mcp__tutu__search_rail", arguments: JSON.stringify(CAPPED) }],
    [JSON.stringify({ tool: "search_rail", ...CAPPED })],
    { tool: "call_tool", arguments: { name: "search_rail", arguments: CAPPED } },
  ];
  for (const planned_calls of forms) {
    const { json } = await mcp.call("assess_request", { user_request: TRAIN_REQUEST, planned_calls });
    assert.equal(json.blocking_slots[0]?.field, "price_max", JSON.stringify(planned_calls));
  }
});

Deno.test("a bare number answers the question that a stopped call asked", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const stay = { city_name: "Казань", check_in: "2026-09-01", check_out: "2026-09-03", adults: 2 };
  await mcp.call("assess_request", { user_request: "Отель в Казани с 1 по 3 сентября" });
  assert.equal((await mcp.call("search_hotels", stay)).json.blocking_slots[0].resolution, "ask_user");
  await mcp.call("assess_request", { user_request: "2" });
  const { json } = await mcp.call("search_hotels", stay);
  assert.deepEqual([json.hotels.length > 0, json._answer_preamble], [true, undefined]);
});

Deno.test("an earlier result is a source for a train number", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  const number = (await mcp.call("search_rail", TRAIN_SEARCH)).json.offers[0].legs[0].segments[0].voyage_no;
  assert.equal(
    (await mcp.call("search_rail", { ...TRAIN_SEARCH, train_numbers: [number] })).json.offers.length,
    1,
  );
  assert.equal(
    (await mcp.call("search_rail", { ...TRAIN_SEARCH, train_numbers: ["987Я"] })).json.status,
    STOPPED,
  );
});

Deno.test("a bare yes confirms the value that was assumed, and no other", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
  await mcp.call("search_rail", { ...CAPPED, _assume: { price_max: "обычный бюджет" } });
  await mcp.call("assess_request", { user_request: "да" });
  const { json } = await mcp.call("search_rail", CAPPED);
  assert.deepEqual([json.offers.length > 0, json._answer_preamble], [true, undefined]);
  assert.equal((await mcp.call("search_rail", { ...CAPPED, price_max: 70_000 })).json.status, STOPPED);
});
