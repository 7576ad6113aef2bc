import assert from "node:assert/strict";
import { countTokens } from "../../server/lean/count_tokens.ts";
import { DEFAULT_PROFILE } from "../../server/mcp/profile.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { MemoryStore } from "../../server/store/memory_store.ts";
import { withClientHooks } from "../../server/transport/client_hooks.ts";
import { noise, train } from "../lean/payloads.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { openProxy as openBare } from "../support/open_proxy.ts";
import { proxyOnFake, rpc, TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import type { TestClient } from "../support/test_client.ts";

const page = { html: EMPTY_REPORT_SLOT, policy: "" };
const pages = () => Promise.resolve({ version: 1 as const, sources: "", viewer: page, docs: page });
/** With a viewer, so that a test can read a conversation back as its trace. */
const openProxy = (env = {}, overrides = {}) => openBare(env, { pages, ...overrides });

type Proxy = Awaited<ReturnType<typeof openProxy>>;

const LEAN = { query: "?results=lean" };
const STOPPED = "clarification_required";
const CAPPED = { ...TRAIN_SEARCH, price_max: 90_000 };
const OTHER_REQUEST = "Поезд из Санкт-Петербурга в Москву 12 сентября";
const OTHER_SEARCH = { origin: "Санкт-Петербург", destination: "Москва", departure_date: "2026-09-12" };
const OTHER_TRIP = /Петербург|09-12|сентября/;

const json = async (mcp: TestClient, name: string, args: Json) => (await mcp.call(name, args)).json;
const begin = async (mcp: TestClient, user_request: string, more = {}) =>
  (await json(mcp, "assess_request", { user_request, new_conversation: true, ...more })).conversation;
const leanAnswer = ({ offers: [offer] }: Json, price = offer.price) =>
  `Поезд ${offer.voyage_no}, от ${price} ₽.`;

async function stepsOf(proxy: Proxy, handle: string): Promise<Json[]> {
  const html = await (await proxy.app.fetch(new Request(`http://127.0.0.1/traces/${handle}`))).text();
  return JSON.parse(html.replace(/^<[^>]*>|<\/script>$/g, "")).traces[0].steps;
}
const turnsOf = async (proxy: Proxy, handle: string) =>
  (await stepsOf(proxy, handle)).filter(({ type }) => type === "turn").map(({ text }) => text);
const toolsOf = async (proxy: Proxy, handle: string) =>
  (await stepsOf(proxy, handle)).filter(({ type }) => type === "call").map(({ tool }) => tool).filter((
    tool,
  ) => tool !== "assess_request");

Deno.test("on a shared session, a search and its follow-up go to the chat that they fit", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const [mine, other] = [await begin(mcp, TRAIN_REQUEST), await begin(mcp, OTHER_REQUEST)];
  const found = await json(mcp, "search_rail", TRAIN_SEARCH);
  await json(mcp, "search_rail", OTHER_SEARCH);
  await json(mcp, "create_checkout_link", found.offers[0].checkout_ref);
  assert.deepEqual(await toolsOf(proxy, mine), ["search_rail", "create_checkout_link"]);
  assert.deepEqual(await toolsOf(proxy, other), ["search_rail"]);
  assert.equal(
    (await json(mcp, "check_groundedness", { answer_text: trainAnswer(found) })).verdict,
    "grounded",
  );
});

Deno.test("a search that fits no chat quotes none, and a plan is its way out", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const conversation = await begin(mcp, TRAIN_REQUEST);
  await begin(mcp, OTHER_REQUEST);
  for (const _try of [1, 2]) {
    const stop = await mcp.call("search_rail", CAPPED);
    assert.deepEqual([stop.json.status, stop.json.blocking_slots], [STOPPED, []]);
    assert.match(stop.text, /assess_request/);
    assert.doesNotMatch(stop.text, OTHER_TRIP);
  }
  const planned_calls = [{ tool: "search_rail", arguments: CAPPED }];
  const unnamed = await mcp.call("assess_request", { user_request: "а подешевле?", planned_calls });
  assert.match(unnamed.json.next_step, /`conversation`/);
  assert.doesNotMatch(unnamed.text, OTHER_TRIP);
  await json(mcp, "assess_request", { user_request: TRAIN_REQUEST, conversation, planned_calls });
  await begin(mcp, OTHER_REQUEST);
  assert.equal((await json(mcp, "search_rail", CAPPED)).blocking_slots[0].field, "price_max");
  assert.ok((await json(mcp, "search_rail", CAPPED))._answer_preamble);
});

Deno.test("a chat that has been idle for ten minutes no longer shares the session", async () => {
  let time = 0;
  await using proxy = await openProxy({}, { now: () => time });
  const mcp = await proxy.connect();
  await begin(mcp, OTHER_REQUEST);
  time += 11 * 60_000;
  await begin(mcp, TRAIN_REQUEST);
  assert.equal((await json(mcp, "search_rail", CAPPED)).blocking_slots[0].field, "price_max");
});

Deno.test("a handle that names nothing begins a new log, and never joins the session's chat", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const [other, conversation] = [await begin(mcp, OTHER_REQUEST), "c_12345678901234567890"];
  const found = await json(mcp, "search_rail", { ...TRAIN_SEARCH, conversation });
  assert.ok(![other, conversation, undefined].includes(found._conversation));
  assert.match(found._notes.at(-1), /never existed/);
  const check = await json(mcp, "check_groundedness", { answer_text: trainAnswer(found), conversation });
  assert.equal(check.verdict, "no_evidence");
});

Deno.test("one session's stop is no other's repeat, and a wordless result names the guards", async () => {
  await using proxy = await openProxy();
  const [first, second] = [await proxy.connect(), await proxy.connect()];
  assert.equal((await json(first, "search_rail", CAPPED)).status, STOPPED);
  assert.equal((await json(second, "search_rail", CAPPED)).status, STOPPED);
  assert.match((await json(first, "search_rail", CAPPED))._guards, /assess_request.*check_groundedness/);
  await begin(first, TRAIN_REQUEST);
  assert.equal((await json(first, "search_rail", TRAIN_SEARCH))._guards, undefined);
});

Deno.test("a lean chat needs no assess_request, and none of its arguments reaches Tutu", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect({ ...LEAN, era: "modern" });
  const stop = await json(mcp, "search_rail", { ...TRAIN_SEARCH, user_request: "Поезд из Москвы в Казань" });
  assert.equal(stop.blocking_slots[0].field, "departure_date");
  const conversation = stop._conversation;
  const found = await json(mcp, "search_rail", {
    ...CAPPED,
    conversation,
    user_request: "25 августа",
    assume: "обычный бюджет",
  });
  assert.match(found._answer_preamble, /обычный бюджет/);
  assert.doesNotMatch(found._answer_preamble, /август/);
  assert.deepEqual(tutu.calls.map((call) => call.arguments), [CAPPED]);
  const check = async (more = {}) =>
    (await json(mcp, "check_groundedness", { answer_text: leanAnswer(found), conversation, ...more }))
      .verdict;
  assert.equal(await check(), "undisclosed_assumption");
  assert.equal(await check({ user_request: "да, до 90 тысяч нормально" }), "grounded");
});

Deno.test("the same words in parallel calls are one turn, on one instance and on two", async () => {
  const store = new MemoryStore({ now: Date.now });
  await using first = await openProxy({}, { store });
  await using second = await openProxy({}, { store });
  const clients = [await first.connect(LEAN), await second.connect(LEAN)];
  await json(clients[0]!, "search_rail", { ...OTHER_SEARCH, user_request: OTHER_REQUEST });
  const search = (mcp: TestClient, more: Json) => json(mcp, "search_rail", { ...TRAIN_SEARCH, ...more });
  const found = await Promise.all(
    [1, 2].map((page) => search(clients[0]!, { page, user_request: TRAIN_REQUEST })),
  );
  const conversation = found[0]._conversation;
  assert.equal(found[1]._conversation, conversation);
  await Promise.all(clients.map((mcp) => search(mcp, { conversation, user_request: "а подешевле?" })));
  assert.deepEqual(await turnsOf(first, conversation), [TRAIN_REQUEST, "а подешевле?"]);
});

Deno.test("lean words with no handle never join an earlier chat, even one that would explain them", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect(LEAN);
  const search = (args: Json, user_request: string) => mcp.call("search_rail", { ...args, user_request });
  const conversation = (await search(OTHER_SEARCH, OTHER_REQUEST)).json._conversation;
  const stop = await search(
    { ...TRAIN_SEARCH, departure_date: "2026-09-12" },
    "Хочу на поезде из Москвы в Казань",
  );
  assert.equal(stop.json.status, STOPPED);
  assert.doesNotMatch(stop.text, /Петербург/);
  const coupe = { ...OTHER_SEARCH, seat_categories: ["COMPARTMENT"] };
  const unnamed = await search(coupe, "а купе есть?");
  assert.match(unnamed.json.next_step, /try again with that as `conversation`/);
  const twin = await search(OTHER_SEARCH, OTHER_REQUEST);
  for (const { text } of [stop, unnamed, twin]) assert.ok(!text.includes(conversation));
  assert.ok((await search({ ...coupe, conversation }, "а купе есть?")).json.offers);
  assert.deepEqual(await turnsOf(proxy, conversation), [OTHER_REQUEST, "а купе есть?"]);
});

Deno.test("a message with no handle joins neither one of several chats, nor one that uses its handle", async () => {
  await using proxy = await openProxy();
  const [several, one] = [await proxy.connect(), await proxy.connect()];
  await begin(several, TRAIN_REQUEST);
  await begin(several, OTHER_REQUEST);
  const conversation = await begin(one, OTHER_REQUEST);
  assert.equal((await json(one, "assess_request", { user_request: "вдвоём" })).conversation, conversation);
  await json(one, "assess_request", { user_request: "в купе", conversation });
  for (const mcp of [several, one]) {
    const reply = await json(mcp, "assess_request", { user_request: "Нужен отель" });
    assert.deepEqual([reply.conversation, /new_conversation/.test(reply.next_step)], [undefined, true]);
  }
});

Deno.test("a check that may be another chat's shows nothing of that chat, and leaves nothing in it", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const mine = await begin(mcp, TRAIN_REQUEST);
  const other = await begin(mcp, OTHER_REQUEST);
  const found = await json(mcp, "search_rail", {
    ...OTHER_SEARCH,
    price_max: 90_000,
    _assume: { price_max: "тайна" },
  });
  const answer_text = trainAnswer(found).replace(/от .*₽/, "от 987 ₽");
  const check = await mcp.call("check_groundedness", { answer_text, detail: "all", user_request: "моё" });
  assert.deepEqual(Object.keys(check.json), ["verdict", "claims", "next_step"]);
  assert.deepEqual(check.json.claims, [{ text: "987 ₽", kind: "price", status: "unavailable", sources: [] }]);
  assert.match(check.json.next_step, /`conversation`/);
  assert.deepEqual([await turnsOf(proxy, mine), await turnsOf(proxy, other)], [[TRAIN_REQUEST], [
    OTHER_REQUEST,
  ]]);
  assert.ok((await json(mcp, "check_groundedness", { answer_text, conversation: other })).trace_url);
});

Deno.test("a search that two chats could have made is not told the party of either", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  await begin(mcp, TRAIN_REQUEST);
  await begin(mcp, `${TRAIN_REQUEST}, нас пятеро`);
  const found = await json(mcp, "search_rail", TRAIN_SEARCH);
  assert.ok(found.offers.length > 0);
  assert.doesNotMatch(String(found._notes), /for 5/);
});

Deno.test("words said again after an answer are a new turn", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect(LEAN);
  const found = await json(mcp, "search_rail", { ...TRAIN_SEARCH, user_request: TRAIN_REQUEST });
  const again = { conversation: found._conversation, user_request: TRAIN_REQUEST };
  await json(mcp, "check_groundedness", { answer_text: leanAnswer(found), ...again });
  await json(mcp, "search_rail", { ...TRAIN_SEARCH, ...again });
  assert.deepEqual(await turnsOf(proxy, found._conversation), [TRAIN_REQUEST, TRAIN_REQUEST]);
});

Deno.test("empty strings, nulls, aliases and a nested checkout_ref are all understood", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect(LEAN);
  const aliased = { from_city: "Москва", to_city: "Казань", departure_date: "2026-08-25" };
  await json(mcp, "search_rail", {
    ...aliased,
    price_max: "",
    page: null,
    user_request: " ",
    assume: null,
    conversation: "",
  });
  assert.deepEqual(tutu.calls[0]!.arguments, aliased);
  const { checkout_ref } = (await json(await proxy.connect(), "search_rail", TRAIN_SEARCH)).offers[0];
  for (const nested of [checkout_ref, JSON.stringify(checkout_ref)]) {
    await json(mcp, "create_checkout_link", { checkout_ref: nested, ref: "", car_number: "" });
    assert.deepEqual(tutu.calls.at(-1)!.arguments, checkout_ref);
  }
  assert.match((await json(mcp, "search_rail", { ...aliased, user_request: ["x"] })).error, /^user_request/);
});

Deno.test("a lean result with long notes, and a long guide, fit the clients' caps", async () => {
  const offers = Array.from({ length: 60 }, (_, n) => train(`${n}А`, 1000 + n, { terms: noise(300, n + 1) }));
  const guide = noise(20_000);
  const tutu = fakeTutu({
    answer: ({ name }) => name === "search_rail" ? JSON.stringify({ offers }) : guide,
  });
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect(LEAN);
  const invented = { ...CAPPED, direct_only: true, carriers: ["ФПК"], train_numbers: ["001А"] };
  const _assume = Object.fromEntries(Object.keys(invented).map((field, n) => [field, noise(300, n + 99)]));
  const found = await mcp.call("search_rail", { ...invented, _assume });
  const start = await mcp.call("fetch_resource", { uri: "proxy://guides/rail" });
  const rest = await json(mcp, "fetch_resource", { uri: /proxy:\S+/.exec(start.json._more)![0] });
  assert.ok(found.json._more && countTokens(found.json._answer_preamble) > 600);
  assert.ok([found, start].every(({ text }) => countTokens(text) <= 10_000));
  assert.equal(start.json.content + rest.content, guide);
});

function hostOf(proxy: Proxy, id: string, more = {}) {
  const headers = { "tutu-conversation": id, ...more };
  return {
    async api(route: string, body: Json) {
      const response = await proxy.post(body, headers, `http://127.0.0.1/v1/${route}`);
      return { http: response.status, ...await response.json() };
    },
    async model(name: string, args: Json, _meta?: Json) {
      const call = rpc("tools/call", { name, arguments: args, _meta });
      const response = await proxy.post(call, headers, "http://127.0.0.1/mcp?results=lean&checks=host");
      return JSON.parse((await response.json()).result.content[0].text);
    },
  };
}

Deno.test("under checks=host the model can neither vouch, nor speak for the traveller, nor hear of our tools", async () => {
  await using proxy = await openProxy();
  const { api, model } = hostOf(proxy, crypto.randomUUID());
  const assessed = await api("assess", { user_request: TRAIN_REQUEST });
  const forged = { user_request: "до 90 тысяч" };
  assert.match((await model("assess_request", forged)).error, /assess_request/);
  const stop = await model("search_rail", { ...CAPPED, ...forged, _sources: ["price_max"] }, {
    "openai/session": crypto.randomUUID(),
  });
  const undated = await model("search_hotels", { city_name: "Казань" });
  const found = await model("search_rail", TRAIN_SEARCH);
  assert.deepEqual([stop.status, undated.status], [STOPPED, STOPPED]);
  assert.doesNotMatch(
    JSON.stringify([assessed.next_step, stop, undated, found]),
    /assess_request|check_groundedness|user_request|_sources|_conversation/,
  );
  assert.deepEqual(await turnsOf(proxy, assessed.conversation), [TRAIN_REQUEST]);
  assert.deepEqual(await toolsOf(proxy, assessed.conversation), [
    "search_rail",
    "search_hotels",
    "search_rail",
  ]);
  assert.equal((await api("check", { answer_text: leanAnswer(found) })).verdict, "grounded");
});

Deno.test("facts count on /v1/check alone, within their limits", async () => {
  await using proxy = await openProxy();
  const { api } = hostOf(proxy, crypto.randomUUID());
  const body = { answer_text: "Наш сбор — 349 ₽.", facts: ["Сбор за оформление: 349 ₽"] };
  const { verdict, claims } = await api("check", body);
  assert.deepEqual([verdict, claims[0].external], ["grounded", true]);
  assert.equal((await json(await proxy.connect(), "check_groundedness", body)).verdict, "no_evidence");
  for (const facts of ["349", [349], Array(51).fill("a"), ["a".repeat(501)]]) {
    const { http, error } = await api("check", { ...body, facts });
    assert.deepEqual([http, error.startsWith("facts")], [400, true], error);
  }
});

Deno.test("/v1 refuses what /mcp refuses, and a short id needs a key, in whose namespace it lives", async () => {
  const keys = ["first-key-0123456789abcdef", "second-key-0123456789abcdef"];
  await using open = await openProxy({ TUTU_RATE_LIMIT: "4" });
  await using locked = await openProxy({ TUTU_API_KEYS: keys.join() });
  const turn = { user_request: TRAIN_REQUEST };
  const status = async (proxy: Proxy, id: string, body: Json = turn, more = {}) =>
    (await hostOf(proxy, id, more).api("assess", body)).http;
  const id = crypto.randomUUID();
  assert.deepEqual([
    await status(open, "42"),
    (await open.post(rpc("tools/list"), { "tutu-conversation": "42" })).status,
    await status(open, id, [turn]),
    await status(open, id, turn, { origin: "https://elsewhere.example" }),
    await status(open, id, { user_request: "я".repeat(20_001) }),
    await status(open, id),
    await status(locked, id),
  ], [400, 400, 400, 403, 400, 429, 401]);
  const handleOf = async (key?: string) =>
    (await hostOf(locked, "42", { authorization: `Bearer ${key}` }).api("assess", turn)).conversation;
  assert.equal(await handleOf(keys[0]), await handleOf(keys[0]));
  assert.notEqual(await handleOf(keys[0]), await handleOf(keys[1]));
});

function hooked(proxy: Proxy) {
  const service = withClientHooks(proxy.app.service);
  const profile = { ...DEFAULT_PROFILE, results: "lean", checks: "host" } as const;
  const caller = { era: "legacy", profile, sessions: [], address: "stdio", client: "stdio" } as const;
  const call = async (name: string, args: Json) =>
    JSON.parse(payloadText(await service.callTool({ name, arguments: args }, caller))!);
  return {
    call,
    prompt: (prompt: string, session_id = "one") =>
      call("hook", { hook_event_name: "UserPromptSubmit", session_id, prompt }),
    stop: (last_assistant_message: string | null, more = {}) =>
      call("hook", { hook_event_name: "Stop", session_id: "one", last_assistant_message, ...more }),
  };
}

Deno.test("a hook blocks a wrong price once in a turn, and its reason is not the traveller's words", async () => {
  await using proxy = await openProxy();
  const { call, prompt, stop } = hooked(proxy);
  await prompt(TRAIN_REQUEST);
  const wrong = leanAnswer(await call("search_rail", TRAIN_SEARCH), 987);
  assert.deepEqual(await stop(wrong, { stop_hook_active: "true" }), {});
  const { decision, reason } = await stop(wrong, { stop_hook_active: "false" });
  assert.deepEqual([decision, reason.includes("«987 ₽»")], ["block", true]);
  await prompt(reason);
  assert.deepEqual(await stop(wrong), {});
  await prompt("<task-notification>до 987 ₽</task-notification>");
  assert.equal((await call("search_rail", { ...TRAIN_SEARCH, price_max: 987 })).status, STOPPED);
  await prompt("Повтори, сколько он стоит?");
  assert.equal((await stop(wrong)).decision, "block");
});

Deno.test("a hook blocks no answer about something else, and nothing when it fails", async () => {
  await using proxy = await openProxy();
  const { call, prompt, stop } = hooked(proxy);
  await prompt(TRAIN_REQUEST);
  const found = await call("search_rail", TRAIN_SEARCH);
  assert.deepEqual(await stop("Сборка упала в 03:17, лог тут: https://ci.example/1"), {});
  await prompt(`Сколько стоит сервер? ${"log line\n".repeat(5_000)}`);
  const time = found.offers[0].departure_at.slice(11, 16);
  assert.deepEqual(await stop(`Сервер в Москве стоит 4 567 ₽, бэкап в ${time}.`), {});
  assert.deepEqual([await stop(null), await stop("1 ₽ ".repeat(30_000)), await call("hook", {})], [
    {},
    {},
    {},
  ]);
});

Deno.test("a cleared session is a new chat, and going back finds the old one", async () => {
  await using proxy = await openProxy();
  const { call, prompt } = hooked(proxy);
  await prompt(`${TRAIN_REQUEST} до 90 тысяч`);
  await prompt(TRAIN_REQUEST, "two");
  assert.equal((await call("search_rail", CAPPED)).status, STOPPED);
  await prompt("ищи");
  const found = await call("search_rail", CAPPED);
  assert.deepEqual([found.offers.length > 0, found._answer_preamble], [true, undefined]);
});
