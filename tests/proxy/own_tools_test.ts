import assert from "node:assert/strict";
import { todayAt } from "../../server/proxy/today_at.ts";
import { openProxy } from "../support/open_proxy.ts";
import { TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";

Deno.test("today is Moscow's date, beside every date that it is somewhere in Russia", () => {
  const at = (time: string) => todayAt(Date.parse(`2026-08-19T${time}Z`));
  assert.deepEqual(at("09:00"), { date: "2026-08-19", candidates: ["2026-08-19"] });
  assert.deepEqual(at("13:00"), { date: "2026-08-19", candidates: ["2026-08-19", "2026-08-20"] });
  assert.deepEqual(at("21:30"), { date: "2026-08-20", candidates: ["2026-08-19", "2026-08-20"] });
});

Deno.test("bad arguments to our tools get a brief failure that names the field", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const call = { tool: "search_rail", arguments: {} };
  const cases: [string, Json, RegExp][] = [
    ["assess_request", {}, /^user_request is required/],
    ["assess_request", { user_request: " " }, /^user_request is empty/],
    ["assess_request", { user_request: "я".repeat(20_001) }, /^user_request .* 20,000 characters/],
    ["assess_request", { user_request: "я", planned_calls: "[{" }, /^planned_calls must be a list/],
    ["assess_request", { user_request: "я", planned_calls: [call, {}] }, /^planned_calls\[1\]\.tool must be/],
    [
      "assess_request",
      { user_request: "я", planned_calls: Array(51).fill(call) },
      /^planned_calls .* 50 calls/,
    ],
    ["check_groundedness", { answer_text: "я".repeat(100_001) }, /^answer_text .* 100,000 characters/],
    [
      "check_groundedness",
      { answer_text: "я", tool_result_json: ['{"offers":['] },
      /^tool_result_json\[0\] is not/,
    ],
    ["find_tools", {}, /^query is required/],
    ["call_tool", { name: "search_rail", arguments: "origin=Москва" }, /^arguments must be an object/],
  ];
  for (const [name, args, error] of cases) {
    const { json, isError, text } = await mcp.call(name, args);
    assert.deepEqual([isError, json.status, json.tool], [true, "invalid_arguments", name]);
    assert.match(json.error, error);
    assert.ok(json.next_step && text.length < 500);
  }
});

Deno.test("null for every optional argument, as strict mode sends it, is no argument", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const nulls = { planned_calls: null, conversation: null, new_conversation: null };
  assert.equal(
    (await mcp.call("assess_request", { user_request: TRAIN_REQUEST, ...nulls })).json.verdict,
    "proceed",
  );
  const found = await mcp.call("search_rail", {
    ...TRAIN_SEARCH,
    page: null,
    sort: null,
    conversation: null,
  });
  const args = {
    answer_text: trainAnswer(found.json),
    conversation: "",
    tool_result_json: null,
    detail: null,
  };
  assert.equal((await mcp.call("check_groundedness", args)).json.verdict, "grounded");
});

Deno.test("only claims that need attention are listed, unless all are asked for", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const answer_text = `${
    trainAnswer((await mcp.call("search_rail", TRAIN_SEARCH)).json)
  }\n\nЕсть и билет за 77 777 ₽.`;
  const brief = (await mcp.call("check_groundedness", { answer_text })).json;
  const all = (await mcp.call("check_groundedness", { answer_text, detail: "all" })).json;
  assert.deepEqual(brief.claims.map(({ text }: Json) => text), ["77 777 ₽"]);
  assert.match(brief.next_step, /not_found: no result holds it\.$/);
  assert.equal(all.claims.length, brief.counts.confirmed + 1);
});

Deno.test("a result from elsewhere is evidence in any wrapping, and its claims say where they rest", async () => {
  await using proxy = await openProxy();
  const { result, text, json } = await (await proxy.connect()).call("search_rail", TRAIN_SEARCH);
  const mcp = await proxy.connect();
  for (const tool_result_json of [[text], text, [json], JSON.stringify([text]), [JSON.stringify(result)]]) {
    const report =
      (await mcp.call("check_groundedness", { answer_text: trainAnswer(json), tool_result_json })).json;
    assert.equal(report.verdict, "grounded");
    assert.ok(report.claims.length > 0 && report.claims.every(({ external }: Json) => external));
  }
});

Deno.test("playbooks and errors are no evidence", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await mcp.call("get_rail_instructions");
  await mcp.call("search_rail", { ...TRAIN_SEARCH, page_size: 4_321 });
  assert.equal(
    (await mcp.call("check_groundedness", { answer_text: "Билет 4 321 ₽" })).json.verdict,
    "no_evidence",
  );
});

Deno.test("call_tool goes through the gate and leaves evidence, with its handle at either level", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ era: "modern", query: "?tools=lazy" });
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  const swapped = { ...TRAIN_SEARCH, origin: "Казань", destination: "Москва", conversation };
  const stopped = await mcp.call("call_tool", { name: "search_rail", arguments: swapped });
  assert.equal(stopped.json.status, "clarification_required");
  const found = await mcp.call("call_tool", {
    name: "search_rail",
    arguments: JSON.stringify(TRAIN_SEARCH),
    conversation,
  });
  const report = await mcp.call("check_groundedness", { answer_text: trainAnswer(found.json), conversation });
  assert.equal(report.json.verdict, "grounded");
});

Deno.test("bad arguments through call_tool come back with the tool's schema", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ query: "?tools=lazy" });
  for (const args of [{ ...TRAIN_SEARCH, page: "last" }, { from: "Москва", to: "Казань" }]) {
    const { result } = await mcp.call("call_tool", { name: "search_rail", arguments: args });
    assert.match(result.content.at(-1).text, /tool_definition.*seat_categories/s);
  }
});

Deno.test("each call logs one line, with no traveller's text and no handle", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  await mcp.call("search_rail", { ...TRAIN_SEARCH, conversation });
  await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 1 });
  await mcp.call("Казань");
  assert.deepEqual(proxy.logged.map(({ tool, outcome }) => `${tool} ${outcome}`), [
    "assess_request ok",
    "search_rail ok",
    "search_rail stopped",
    "unknown tool_error",
  ]);
  assert.doesNotMatch(JSON.stringify(proxy.logged), new RegExp(`Казан|${conversation}`));
});
