import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import type { Store } from "../../server/store/port.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, rpc, TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import type { TestClient } from "../support/test_client.ts";

const check = async (mcp: TestClient, answer_text: string, more = {}) =>
  (await mcp.call("check_groundedness", { answer_text, ...more })).json;

async function searchTrain(mcp: TestClient) {
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  const found = (await mcp.call("search_rail", { ...TRAIN_SEARCH, conversation })).json;
  return { conversation, found, answer: trainAnswer(found) };
}

Deno.test("a session's evidence is its own, and its handle names the same log", async () => {
  await using proxy = await openProxy();
  const [owner, stranger] = [await proxy.connect(), await proxy.connect()];
  const { conversation, found, answer } = await searchTrain(owner);
  assert.equal(found._conversation, undefined);
  assert.equal((await check(owner, answer)).verdict, "grounded");
  assert.equal((await check(stranger, answer)).verdict, "no_evidence");
  assert.equal((await check(stranger, answer, { conversation })).verdict, "grounded");
});

Deno.test("with no sessions, only the handle carries the evidence", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect({ era: "modern" });
  const { conversation, answer } = await searchTrain(mcp);
  assert.equal((await check(mcp, answer, { conversation })).verdict, "grounded");
  assert.equal((await check(mcp, answer)).verdict, "no_evidence");
});

Deno.test("new_conversation empties the session and leaves the old log under its handle", async () => {
  await using proxy = await openProxy();
  const mcp = await proxy.connect();
  const { conversation, answer } = await searchTrain(mcp);
  const next = await mcp.call("assess_request", { user_request: "Отель в Сочи", new_conversation: "true" });
  assert.notEqual(next.json.conversation, conversation);
  assert.equal((await check(mcp, answer)).verdict, "no_evidence");
  assert.equal((await check(mcp, answer, { conversation })).verdict, "grounded");
});

Deno.test("a client that reconnects takes its conversation up by the handle", async () => {
  await using proxy = await openProxy();
  const { conversation, answer } = await searchTrain(await proxy.connect());
  const again = await proxy.connect();
  await again.call("assess_request", { user_request: "а подешевле?", conversation });
  assert.equal((await check(again, answer)).verdict, "grounded");
});

Deno.test("a session for each call: the results' handles are checked together", async () => {
  await using proxy = await openProxy();
  const there = (await (await proxy.connect()).call("search_rail", TRAIN_SEARCH)).json;
  const back =
    (await (await proxy.connect()).call("search_rail", { ...TRAIN_SEARCH, destination: "Сочи" })).json;
  const mcp = await proxy.connect();
  const answer = `${trainAnswer(there)}\n\n${trainAnswer(back)}`;
  const report = await check(mcp, answer, {
    conversation: `${there._conversation}, ${back._conversation}`,
    detail: "all",
  });
  assert.equal(report.verdict, "grounded");
  assert.deepEqual([report.claims[0].sources[0].call, report.claims.at(-1).sources[0].call], [1, 2]);
  assert.equal(
    (await check(mcp, answer, { conversation: there._conversation })).verdict,
    "unsupported_claims",
  );
});

Deno.test("the kinds of id share no namespace, and a short one counts as none", async () => {
  await using proxy = await openProxy();
  const call = async (
    name: string,
    args: Json,
    { openai, session }: { openai?: string; session?: string },
  ) => {
    const body = rpc("tools/call", { name, arguments: args, _meta: { "openai/session": openai } });
    const response = await proxy.post(body, session ? { "mcp-session-id": session } : {});
    return JSON.parse((await response.json()).result.content[0].text);
  };
  const id = crypto.randomUUID();
  const answer_text = trainAnswer(
    await call("search_rail", TRAIN_SEARCH, { openai: id, session: crypto.randomUUID() }),
  );
  const verdict = async (args: Json, ids: Json) =>
    (await call("check_groundedness", { answer_text, ...args }, ids)).verdict;
  assert.equal(await verdict({}, { openai: id, session: crypto.randomUUID() }), "grounded");
  assert.equal(await verdict({ conversation: "1" }, { openai: id }), "grounded");
  assert.equal(await verdict({}, { session: id }), "no_evidence");
  assert.equal(await verdict({ conversation: id }, {}), "no_evidence");

  await call("search_rail", TRAIN_SEARCH, { session: "default" });
  assert.equal(await verdict({}, { session: "default" }), "no_evidence");
});

Deno.test("two clients that invent the same handle do not meet", async () => {
  await using proxy = await openProxy();
  const conversation = "550e8400-e29b-41d4-a716-446655440000";
  const mcp = await proxy.connect({ era: "modern" });
  const found = (await mcp.call("search_rail", { ...TRAIN_SEARCH, conversation })).json;
  assert.equal((await check(mcp, trainAnswer(found), { conversation })).verdict, "no_evidence");
  assert.equal(
    (await check(mcp, trainAnswer(found), { conversation: found._conversation })).verdict,
    "grounded",
  );
});

Deno.test("after two idle hours a handle is an empty log, and every reply says so", async () => {
  let time = 0;
  await using proxy = await openProxy({}, { now: () => time });
  const mcp = await proxy.connect({ era: "modern" });
  const { conversation, answer } = await searchTrain(mcp);
  time += 119 * 60_000;
  assert.equal((await check(mcp, answer, { conversation })).verdict, "grounded");
  time += 121 * 60_000;
  const report = await check(mcp, answer, { conversation });
  assert.equal(report.verdict, "no_evidence");
  assert.match(report.notes[0], /expired/);
  assert.match(
    (await mcp.call("assess_request", { user_request: "ну что?", conversation })).json.notes[0],
    /expired/,
  );
});

Deno.test("past 8 MiB the oldest result goes first, and the report says so", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect();
  const { answer } = await searchTrain(mcp);
  tutu.answer = () => JSON.stringify({ padding: " ".repeat(3 * 1024 * 1024) });
  for (const page of [2, 3]) await mcp.call("search_rail", { ...TRAIN_SEARCH, page });
  assert.equal((await check(mcp, answer)).verdict, "grounded");
  await mcp.call("search_rail", { ...TRAIN_SEARCH, page: 4 });
  const report = await check(mcp, answer);
  assert.notEqual(report.verdict, "grounded");
  assert.equal(report.dropped_results, 2);
  assert.match(report.notes[0], /dropped for space/);
});

Deno.test("with the store down, searches work and the checker says why it cannot", async () => {
  const down = () => Promise.reject(new Error("connection refused"));
  const store: Store = {
    append: down,
    read: down,
    readBody: down,
    setValue: down,
    getValue: down,
    close: down,
  };
  await using proxy = await openProxy({}, { store });
  const mcp = await proxy.connect({ query: "?results=lean" });
  const assessed = await mcp.call("assess_request", { user_request: `${TRAIN_REQUEST} до 90 тысяч` });
  assert.match(assessed.json.notes[0], /store is not answering/);
  const found = (await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 90_000 })).json;
  assert.ok(found.offers[0].checkout_ref, "a ref could not be resolved, so the result comes whole");
  const report = await check(mcp, trainAnswer(found));
  assert.deepEqual([report.verdict, report.evidence_unavailable], ["no_evidence", true]);
  assert.equal(
    (await check(mcp, trainAnswer(found), { tool_result_json: [JSON.stringify(found)] })).verdict,
    "grounded",
  );
});

Deno.test("two instances on one store serve one conversation", async () => {
  const store = new MemoryStore({ now: Date.now });
  await using first = await openProxy({}, { store });
  await using second = await openProxy({}, { store });
  const { conversation, answer } = await searchTrain(await first.connect({ era: "modern" }));
  assert.equal((await check(await second.connect(), answer, { conversation })).verdict, "grounded");
});

Deno.test("a list of conversations is checked within the limit of one", async () => {
  const tutu = fakeTutu({ answer: () => JSON.stringify({ offers: [], padding: " ".repeat(4_500_000) }) });
  await using proxy = await proxyOnFake(tutu);
  const mcp = await proxy.connect({ era: "modern" });
  const search = async () => (await mcp.call("search_rail", TRAIN_SEARCH)).json._conversation;
  const conversation = [await search(), await search()].join(",");
  const { json } = await mcp.call("check_groundedness", { answer_text: "Билет стоит 100 ₽", conversation });
  assert.equal(json.dropped_results, 1);
});
