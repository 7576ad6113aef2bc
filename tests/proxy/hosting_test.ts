import assert from "node:assert/strict";
import { inSlices, LargeWork } from "../../server/proxy/long_work.ts";
import { MemoryStore } from "../../server/store/memory_store.ts";
import { type Store, StoreError } from "../../server/store/port.ts";
import { STORE_LIMITS, type StoreLimits } from "../../server/store/store_limits.ts";
import { BOOKING_TOOL, fakeTutu, outage } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, TRAIN_REQUEST, TRAIN_SEARCH, trainAnswer } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";
import type { TestClient } from "../support/test_client.ts";

const memory = (limits: Partial<StoreLimits> = {}) =>
  new MemoryStore({ now: () => 0, limits: { ...STORE_LIMITS, ...limits } });
const check = async (mcp: TestClient, answer_text: string, more = {}) =>
  (await mcp.call("check_groundedness", { answer_text, ...more })).json;

async function searchTrain(mcp: TestClient, more = {}) {
  await mcp.call("assess_request", { user_request: TRAIN_REQUEST, ...more });
  return trainAnswer((await mcp.call("search_rail", TRAIN_SEARCH)).json);
}

/** A store that the test can fill up, so that it only reads, or take down. */
function failingStore() {
  const data = memory();
  const world = { state: "up" as "up" | "full" | "down" };
  const unless =
    <Args extends unknown[], Value>(states: string[], work: (...args: Args) => Promise<Value>) =>
    (...args: Args) =>
      states.includes(world.state) ? Promise.reject(new StoreError(`it is ${world.state}`)) : work(...args);
  const store: Store = {
    append: unless(["full", "down"], data.append.bind(data)),
    setValue: unless(["full", "down"], data.setValue.bind(data)),
    read: unless(["down"], data.read.bind(data)),
    readBody: unless(["down"], data.readBody.bind(data)),
    getValue: unless(["down"], data.getValue.bind(data)),
    close: () => data.close(),
  };
  return { store, world };
}

Deno.test("a client that floods the store loses its own conversations, and is told so", async () => {
  await using proxy = await openProxy({}, { store: memory({ totalBytes: 200_000 }) });
  const connect = (address: string) => proxy.connect({ address });
  const [bystander, plain, movedOn] = [
    await connect("192.0.2.1"),
    await connect("192.0.2.2"),
    await connect("192.0.2.2"),
  ];
  const answer = await searchTrain(bystander);
  await searchTrain(plain);
  await searchTrain(movedOn, { new_conversation: true });
  const flood = await proxy.connect({ era: "modern", address: "192.0.2.2" });
  for (let sent = 0; sent < 40; sent++) await flood.call("search_rail", TRAIN_SEARCH);

  assert.equal((await check(bystander, answer)).verdict, "grounded");
  for (const mcp of [plain, movedOn]) assert.match((await check(mcp, answer)).notes[0], /dropped for space/);

  const next = await plain.call("assess_request", { user_request: "Отель в Казани с 25 по 27 августа" });
  assert.match(next.json.notes[0], /dropped for space.*Pass again/);
  assert.match((await check(plain, answer)).notes[0], /^The beginning of this conversation/);
  assert.equal(
    (await check(await connect("192.0.2.3"), answer)).notes,
    undefined,
    "a new session has lost nothing",
  );
});

Deno.test("a check says when the oldest entries of its conversation are gone", async () => {
  await using proxy = await openProxy({}, { store: memory({ entries: 3 }) });
  const mcp = await proxy.connect();
  const answer = await searchTrain(mcp);
  assert.equal((await check(mcp, "Билет стоит 77 ₽.")).notes, undefined);
  for (const user_request of ["спасибо", "подумаю"]) await mcp.call("assess_request", { user_request });
  assert.match((await check(mcp, answer)).notes[0], /^The beginning of this conversation/);
});

Deno.test("a result that a full store refused is unavailable evidence, on any instance and afterwards", async () => {
  const { store, world } = failingStore();
  await using first = await openProxy({}, { store });
  await using second = await openProxy({}, { store });
  const [mcp, other] = [await first.connect(), await second.connect()];
  const { conversation } = (await mcp.call("assess_request", { user_request: TRAIN_REQUEST })).json;
  world.state = "full";
  const answer = trainAnswer((await mcp.call("search_rail", TRAIN_SEARCH)).json);
  assert.equal(first.logged.find(({ event }) => event === "store_unavailable").cause, "it is full");
  const reports = [await check(other, answer, { conversation })];
  world.state = "up";
  reports.push(await check(mcp, answer), await check(other, answer, { conversation }));
  for (const { evidence_unavailable, next_step } of reports) {
    assert.equal(evidence_unavailable, true);
    assert.doesNotMatch(next_step, /search first/i);
  }
  await mcp.call("search_rail", TRAIN_SEARCH);
  assert.equal((await check(mcp, answer)).evidence_unavailable, undefined);
});

Deno.test("words that a full store refused cause no false stop, until the traveller speaks again", async () => {
  const { store, world } = failingStore();
  await using proxy = await openProxy({}, { store });
  const mcp = await proxy.connect();
  await searchTrain(mcp);
  world.state = "full";
  await mcp.call("assess_request", { user_request: "не дороже 9000 рублей" });
  world.state = "up";
  assert.ok((await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 9000 })).json.offers);
  await mcp.call("assess_request", { user_request: "не дороже 5000 рублей" });
  assert.equal(
    (await mcp.call("search_rail", { ...TRAIN_SEARCH, price_max: 7000 })).json.status,
    "clarification_required",
  );
});

for (const state of ["full", "down"] as const) {
  Deno.test(`a payment link from while the store was ${state} is not called invented`, async () => {
    const { store, world } = failingStore();
    const tutu = fakeTutu({
      tools: [BOOKING_TOOL],
      answer: () => '{"pay_url":"https://pay.invalid/order/1"}',
    });
    await using proxy = await proxyOnFake(tutu, {}, { store });
    const mcp = await proxy.connect();
    await mcp.call("assess_request", { user_request: TRAIN_REQUEST });
    world.state = state;
    assert.match((await mcp.call(BOOKING_TOOL.name, {})).text, /pay\.invalid/);
    world.state = "up";
    const { evidence_unavailable, next_step } = await check(mcp, "Оплатить: https://pay.invalid/order/1");
    assert.equal(evidence_unavailable, true);
    assert.match(next_step, /Keep a payment link.*do not book again/);
  });
}

async function readyz({ app }: Json): Promise<Json> {
  const reply = await app.fetch(new Request("http://any-host.invalid/readyz"));
  return { code: reply.status, ...await reply.json() };
}

Deno.test("/readyz says whether the store takes writes, and whether another process has used it", async () => {
  const { store, world } = failingStore();
  let time = 0;
  await using first = await openProxy({ TUTU_API_KEYS: "a-key-of-some-length" }, {
    store,
    now: () => time += 5_000,
  });
  await using second = await openProxy({}, { store });
  const { code, status, catalog, store: alone } = await readyz(first);
  assert.deepEqual([code, status, catalog.status, alone.shared], [200, "ready", "ok", false]);
  assert.equal((await readyz(first)).store.shared, false);
  assert.deepEqual([(await readyz(second)).store.shared, (await readyz(first)).store.shared], [true, true]);
  world.state = "full";
  const full = await readyz(first);
  assert.deepEqual([full.code, full.status, full.store.status], [503, "not_ready", "down"]);
  assert.equal((await readyz(second)).code, 200, "a fresh answer is reused");
});

Deno.test("/readyz is not ready with no catalog, and ready on a stale one", async () => {
  const tutu = fakeTutu();
  let time = 0;
  await using proxy = await proxyOnFake(tutu, {}, { now: () => time });
  const seen = [];
  for (const up of [false, true, false]) {
    tutu.intercept = () => up ? undefined : outage(403);
    time += 3_600_000;
    const { code, catalog } = await readyz(proxy);
    seen.push(`${code} ${catalog.status}`);
  }
  assert.deepEqual(seen, ["503 unavailable", "200 ok", "200 stale"]);
});

Deno.test("long work lets others run, and ends when its caller leaves", async () => {
  let interrupted = false;
  setTimeout(() => interrupted = true);
  function* until(done: () => boolean) {
    while (!done()) yield;
    return "done";
  }
  assert.equal(await inSlices(until(() => interrupted)), "done");
  await assert.rejects(inSlices(until(() => false), AbortSignal.abort()), { name: "AbortError" });
});

Deno.test("large work runs one at a time for a client, beside another's, and its line is bounded", async () => {
  const [large, release] = [new LargeWork(), Promise.withResolvers<void>()];
  const started: string[] = [];
  const run = (client: string) => large.run(client, () => (started.push(client), release.promise));
  const all = Promise.allSettled([...Array<string>(20).fill("greedy"), "modest", "third"].map(run));
  await new Promise((done) => setTimeout(done));
  assert.deepEqual(started, ["greedy", "modest"]);
  release.resolve();
  const refusals = (await all).flatMap((outcome) =>
    outcome.status === "rejected" ? outcome.reason.status : []
  );
  assert.deepEqual(refusals, Array(3).fill("rate_limited"));
  assert.equal(started[2], "third");
});
