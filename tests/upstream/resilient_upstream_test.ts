import assert from "node:assert/strict";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { INTERNAL_ERROR, INVALID_PARAMS, RpcError } from "../../server/mcp/rpc_error.ts";
import { payloadText, textResult } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import {
  type ResilienceOptions,
  resilientUpstream,
} from "../../server/upstream/resilience/resilient_upstream.ts";
import { assertEvery } from "../support/assert_every.ts";
import { FAKE_TUTU_URL, fakeTutu, hang, outage } from "../support/fake_tutu.ts";
import type { Json } from "../support/shared.ts";
import { failureOf } from "./failure_of.ts";
import { FakeClock } from "./fake_clock.ts";

function setUp(options: Partial<ResilienceOptions> = {}) {
  const clock = new FakeClock();
  const tutu = fakeTutu({ sessions: true, answer: () => "ok" });
  const live = liveUpstream({ url: FAKE_TUTU_URL, version: "1", fetch: tutu.fetch });
  const settings = { timeoutMs: 30_000, concurrency: 2, cacheTtlMs: 60_000, random: () => 1, ...options };
  const upstream = resilientUpstream(live, { ...settings, clock });
  return {
    clock,
    tutu,
    upstream,
    search: (args: Json = {}, signal?: AbortSignal) =>
      upstream.callTool({ name: "search_rail", arguments: args }, { readOnly: true, signal }),
    book: () => upstream.callTool({ name: "book", arguments: { passport: "4510" } }, { readOnly: false }),
    /** A call of that client, which ends as "ok" or as its failure, with the time of its end. */
    send(client: string, name: string, page: number, withinMs?: number): Promise<Json> {
      const options = { readOnly: name !== "book", client, withinMs };
      return upstream.callTool({ name, arguments: { page } }, options).then(
        () => ({ status: "ok" }),
        ({ status, details }) => ({ status, ...details }),
      ).then((outcome) => ({ ...outcome, at: clock.now() }));
    },
    /** Answers each call after `ms` on the fake clock. */
    answerAfter(ms: number) {
      tutu.answer = () => new Promise((done) => clock.after(ms, () => done("ok")));
    },
    /** Gives these answers in turn, then "ok"; the list that it returns fills with the times of arrival. */
    answerWith(...answers: Response[]) {
      const times: number[] = [];
      tutu.answer = () => answers[times.push(clock.now()) - 1] ?? "ok";
      return times;
    },
    [Symbol.asyncDispose]: () => upstream.close(),
  };
}

Deno.test("a burst goes out in order, a few at a time", async () => {
  await using t = setUp();
  t.answerAfter(1_000);
  const burst = Promise.all([1, 2, 3, 4, 5].map((page) => t.search({ page })));
  for (const arrived of [2, 4, 5]) {
    await t.clock.advance(0);
    assert.equal(t.tutu.calls.length, arrived);
    await t.clock.advance(1_000);
  }
  await burst;
  assert.deepEqual(t.tutu.calls.map((call) => call.arguments.page), [1, 2, 3, 4, 5]);
  assert.equal(t.clock.timers.size, 0);
});

Deno.test("a full queue refuses at once, and a caller who leaves frees a place", async () => {
  await using t = setUp({ concurrency: 1, maxQueued: 1 });
  t.answerAfter(1_000);
  const leaver = new AbortController();
  const [running, queued] = [t.search({ page: 1 }), t.search({ page: 2 }, leaver.signal)];
  const { status, retry_after_s } = await failureOf(t.search({ page: 3 }));
  assert.deepEqual([status, retry_after_s], ["rate_limited", 5]);
  leaver.abort();
  await assert.rejects(queued, { name: "AbortError" });
  await Promise.all([running, t.search({ page: 4 }), t.clock.advance(2_000)]);
  assert.deepEqual(t.tutu.calls.map((call) => call.arguments.page), [1, 4]);
});

const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
const pagesSent = ({ tutu }: ReturnType<typeof setUp>) => tutu.calls.map((call) => call.arguments.page);

Deno.test("clients take turns, and a newcomer takes a full queue's last place from the greediest", async () => {
  await using t = setUp({ concurrency: 1, maxQueued: 5 });
  t.answerAfter(1_000);
  const greedy = range(6).map((page) => t.send("greedy", "search_rail", page));
  const modest = [100, 101].map((page) => t.send("modest", "search_rail", page));
  await t.clock.advance(10_000);
  assert.deepEqual(pagesSent(t), [0, 1, 100, 2, 101, 3]);
  assert.deepEqual((await Promise.all(modest)).map(({ status }) => status), ["ok", "ok"]);
  assert.deepEqual(await greedy[5], { status: "rate_limited", retry_after_s: 5, at: 0 });
});

Deno.test("a booking goes first, but a flood of bookings takes turns like any other", async () => {
  await using t = setUp({ concurrency: 1 });
  t.answerAfter(1_000);
  const calls = [
    ...range(3).map((page) => t.send("searcher", "search_rail", page)),
    ...range(3, 100).map((page) => t.send("booker", "book", page)),
  ];
  await Promise.all([...calls, t.clock.advance(10_000)]);
  assert.deepEqual(pagesSent(t), [0, 100, 1, 101, 2, 102]);
});

Deno.test("a booking is not sent with less than two thirds of its time left", async () => {
  await using t = setUp({ concurrency: 1 });
  t.answerAfter(11_000);
  const calls = [t.send("a", "search_rail", 1), t.send("b", "book", 2)];
  await t.clock.advance(30_000);
  assert.deepEqual(await calls[1], { status: "rate_limited", retry_after_s: 5, at: 10_000 });
  assert.deepEqual(pagesSent(t), [1]);
});

Deno.test("what cannot end in time is refused at once, by its own deadline if it has one", async () => {
  await using t = setUp({ concurrency: 1 });
  t.answerAfter(4_000);
  await Promise.all([t.search(), t.clock.advance(4_000)]);
  const calls = range(10).map((page) => t.send("a", "search_rail", page));
  const hurried = t.send("b", "search_rail", 100, 5_000);
  await t.clock.advance(30_000);
  const outcomes = (await Promise.all([...calls, hurried])).map(({ status, at }) =>
    at > 4_000 ? status : "at once"
  );
  assert.deepEqual(outcomes, [...Array(5).fill("ok"), ...Array(6).fill("at once")]);
  assert.deepEqual(await hurried, { status: "rate_limited", retry_after_s: 8, at: 4_000 });
});

Deno.test("one who joined a greedy client's search is not refused with it", async () => {
  await using t = setUp({ concurrency: 1, maxQueued: 3 });
  t.answerAfter(1_000);
  const greedy = range(4).map((page) => t.send("greedy", "search_rail", page));
  const [joiner, other] = [t.send("joiner", "search_rail", 3), t.send("other", "search_rail", 100)];
  await t.clock.advance(10_000);
  const outcomes = await Promise.all([greedy[3], joiner, other]);
  assert.deepEqual(outcomes.map(({ status }) => status), ["rate_limited", "ok", "ok"]);
});

Deno.test("at one and a half times capacity every booking ends, and nothing is sent only to be dropped", async () => {
  await using t = setUp({ concurrency: 4 });
  // From 1 to 5 s, 3 on average: four slots serve 1.33 a second, and 2 arrive.
  t.tutu.answer = ({ arguments: { page } }: Json) =>
    new Promise((done) => t.clock.after(1_000 + page * 7_919 % 4_001, () => done("ok")));
  const calls = [];
  for (const page of range(240)) {
    calls.push(t.send(`client ${page % 7}`, page % 10 === 0 ? "book" : "search_rail", page));
    await t.clock.advance(500);
  }
  await t.clock.advance(30_000);
  const outcomes = await Promise.all(calls);
  assert.deepEqual(range(24).map((index) => outcomes[10 * index].status), Array(24).fill("ok"));
  assert.deepEqual(new Set(outcomes.map(({ status }) => status)), new Set(["ok", "rate_limited"]));
  assert.equal(outcomes.filter(({ status }) => status === "ok").length, t.tutu.calls.length);
  assert.ok(t.tutu.calls.length > 170, `only ${t.tutu.calls.length} were served`);
});

Deno.test("identical calls in flight are one call, whatever their key order and with the cache off", async () => {
  await using t = setUp({ cacheTtlMs: 0 });
  await Promise.all([t.search({ a: 1, b: 2 }), t.search({ b: 2, a: 1 }), t.search({ a: 1, b: 3 })]);
  assert.equal(t.tutu.calls.length, 2);
  await t.search({ a: 1, b: 2 });
  assert.equal(t.tutu.calls.length, 3);
});

Deno.test("integers that round to one double are different calls", async () => {
  await using t = setUp();
  for (const id of ["9007199254740993", "9007199254740992"]) await t.search(parseExactJson(`{"id":${id}}`));
  assert.equal(t.tutu.calls.length, 2);
});

Deno.test("a shared call is cancelled upstream only when its last caller leaves", async () => {
  await using t = setUp();
  let wire: AbortSignal | undefined;
  t.tutu.answer = (call, { signal }) => hang(call, { signal: wire = signal });
  const callers = [new AbortController(), new AbortController()];
  const calls = callers.map(({ signal }) => assert.rejects(t.search({}, signal), { name: "AbortError" }));
  for (const [position, caller] of callers.entries()) {
    await t.clock.advance(0);
    assert.equal(wire?.aborted, false);
    caller.abort();
    await calls[position];
  }
  assert.equal(wire?.aborted, true);
  t.tutu.answer = () => "afresh";
  assert.equal(payloadText(await t.search()), "afresh");
});

Deno.test("a success is cached until its time is up", async () => {
  await using t = setUp();
  await t.search();
  await t.clock.advance(59_999);
  await t.search();
  assert.equal(t.tutu.calls.length, 1);
  await t.clock.advance(1);
  await t.search();
  assert.equal(t.tutu.calls.length, 2);
});

Deno.test("neither an error nor a search with one mode down is cached", async () => {
  await using t = setUp();
  const partial = '{"variants":[],"meta":{"unavailable":[{"mode":"bus","reason":"upstream_error"}]}}';
  const withRows = partial.replace("[]", '[{"offer_id":"1"}]');
  for (
    const answer of [textResult("could not resolve it", true), textResult(partial), textResult(withRows)]
  ) {
    t.tutu.answer = () => answer;
    assert.deepEqual([await t.search(), await t.search()], [answer, answer]);
  }
  assert.equal(t.tutu.calls.length, 6);
});

Deno.test("the cache is bounded, least recently used out first", async () => {
  await using t = setUp({ cacheBytes: 50_000 });
  t.tutu.answer = (call) => "я".repeat(call.arguments.page === 9 ? 30_000 : 10_000);
  for (const page of [1, 2, 1, 3, 9, 9, 1, 2]) await t.search({ page });
  assert.deepEqual(t.tutu.calls.map((call) => call.arguments.page), [1, 2, 3, 9, 9, 2]);
});

Deno.test("what stands beside a text counts in the cache's bound", async () => {
  await using t = setUp({ cacheBytes: 50_000 });
  t.tutu.answer = () => ({
    content: [{ _meta: { rows: Array(10_000).fill({}) }, type: "text", text: "{}" }],
  });
  await t.search();
  await t.search();
  assert.equal(t.tutu.calls.length, 2);
});

Deno.test("a read is tried three times, with a growing and jittered wait", async () => {
  for (const [random, expected] of [[1, [0, 400, 1_200]], [0, [0, 200, 600]]] as const) {
    await using t = setUp({ random: () => random });
    const times = t.answerWith(outage(), outage(502), outage());
    const [failure] = await Promise.all([failureOf(t.search()), t.clock.advance(30_000)]);
    assert.equal(failure.status, "upstream_unavailable");
    assert.deepEqual(times, expected);
  }
});

Deno.test("a retry that the budget has no room for is not made, and the real cause is reported", async () => {
  await using t = setUp({ timeoutMs: 1_000 });
  const times = t.answerWith(outage(), outage(), outage());
  const [failure] = await Promise.all([failureOf(t.search()), t.clock.advance(400)]);
  assert.match(failure.error, /HTTP 503/);
  assert.deepEqual(times, [0, 400]);
});

Deno.test("a refusal and a JSON-RPC error are not retried", async () => {
  await using t = setUp();
  t.answerWith(outage(403));
  assert.match((await failureOf(t.search())).next_step, /blocked/);
  t.tutu.answer = () => Promise.reject(new RpcError(INVALID_PARAMS, "Unknown tool"));
  await assert.rejects(t.search(), { code: INVALID_PARAMS });
  assert.equal(t.tutu.calls.length, 2);
});

Deno.test("Tutu's internal error is retried, and its text reaches no client", async () => {
  await using t = setUp();
  t.tutu.answer = () => Promise.reject(new RpcError(INTERNAL_ERROR, 'Traceback: File "/srv/app.py"'));
  const [failure] = await Promise.all([failureOf(t.search()), t.clock.advance(5_000)]);
  assert.deepEqual([failure.status, t.tutu.calls.length], ["upstream_unavailable", 3]);
  assert.doesNotMatch(JSON.stringify(failure), /Traceback/);
});

Deno.test("a forgotten session costs a read nothing but a retry", async () => {
  await using t = setUp();
  await t.search({ page: 1 });
  t.tutu.sessions.clear();
  const [result] = await Promise.all([t.search({ page: 2 }), t.clock.advance(400)]);
  assert.equal(payloadText(result), "ok");
});

Deno.test("a hang ends with the budget, is cancelled upstream and frees its slot", async () => {
  await using t = setUp({ concurrency: 1 });
  t.tutu.answer = hang;
  const [failure] = await Promise.all([failureOf(t.search()), t.clock.advance(30_000)]);
  assert.deepEqual([failure.status, failure.error], ["upstream_timeout", "Tutu did not answer within 30 s."]);
  t.tutu.answer = () => "ok";
  assert.equal(payloadText(await t.search()), "ok");
  assert.ok(t.tutu.requests.some(({ method }) => method === "notifications/cancelled"));
});

Deno.test("the catalog and resources get the same care", async () => {
  await using t = setUp();
  t.tutu.intercept = hang;
  const [failure] = await Promise.all([failureOf(t.upstream.catalog()), t.clock.advance(30_000)]);
  assert.equal(failure.status, "upstream_timeout");

  let outages = 1;
  t.tutu.intercept = ({ method }) => method === "resources/list" && outages-- > 0 ? outage() : undefined;
  const list = () => t.upstream.relay("resources/list", {});
  await Promise.all([t.upstream.catalog(), t.upstream.catalog(), list(), list(), t.clock.advance(400)]);
  await list();
  const count = (method: string) => t.tutu.requests.filter((request) => request.method === method).length;
  assert.deepEqual([count("tools/list"), count("resources/list")], [1, 2]);
});

Deno.test("a short Retry-After holds back every caller, and then all are served", async () => {
  for (const status of [429, 503]) {
    await using t = setUp();
    const times = t.answerWith(outage(status, { "retry-after": "3" }));
    const first = t.search({ page: 1 });
    await t.clock.advance(1_000);
    await Promise.all([first, t.search({ page: 2 }), t.book(), t.clock.advance(2_000)]);
    assert.deepEqual(times, [0, 3_000, 3_000, 3_000]);
  }
});

Deno.test("a long Retry-After refuses every caller with the time left, while the cache still answers", async () => {
  await using t = setUp({ concurrency: 1 });
  await t.search({ page: 0 });
  const times = t.answerWith(outage(429, { "retry-after": "120" }));
  const refused = await Promise.all([1, 2].map((page) => failureOf(t.search({ page }))));
  await t.clock.advance(20_000);
  refused.push(await failureOf(t.book()));
  assert.deepEqual(refused.map(({ status, retry_after_s, outcome }) => [status, retry_after_s, outcome]), [
    ["rate_limited", 120, undefined],
    ["rate_limited", 120, undefined],
    ["rate_limited", 100, undefined],
  ]);
  assert.equal(payloadText(await t.search({ page: 0 })), "ok");
  await t.clock.advance(100_000);
  await t.search({ page: 1 });
  assert.deepEqual(times, [0, 120_000]);
});

Deno.test("a write is never cached or merged", async () => {
  await using t = setUp();
  await Promise.all([t.book(), t.book()]);
  await t.book();
  assert.equal(t.tutu.calls.length, 3);
});

Deno.test("a write that timed out or broke off is not retried, and its outcome is unknown", async () => {
  const breaks = [
    hang,
    () => outage(504),
    () => new Response('{"jsonrpc":', { headers: { "content-type": "application/json" } }),
    () => Promise.reject(new TypeError("connection reset")),
    () => Promise.reject(new RpcError(INTERNAL_ERROR, "Bad passport 4510")),
  ];
  for (const answer of breaks) {
    await using t = setUp();
    t.tutu.answer = answer;
    const [failure] = await Promise.all([failureOf(t.book()), t.clock.advance(30_000)]);
    assert.equal(failure.status, answer === hang ? "upstream_timeout" : "upstream_unavailable");
    assert.equal(failure.outcome, "unknown");
    assert.match(failure.next_step, /^Do not repeat/);
    assert.doesNotMatch(JSON.stringify(failure), /4510/);
    assert.equal(t.tutu.calls.length, 1);
  }
});

Deno.test("a write that never reached the tool does not claim an unknown outcome", async () => {
  await using t = setUp({ concurrency: 1 });
  t.tutu.intercept = () => outage();
  const noHandshake = await failureOf(t.book());
  t.tutu.intercept = ({ method }) => method === "tools/call" ? outage(404) : undefined;
  const noSession = await failureOf(t.book());
  t.tutu.intercept = () => undefined;
  t.tutu.answer = hang;
  const [, queuedOut] = await Promise.all([
    failureOf(t.search({ page: 2 })),
    failureOf(t.book()),
    t.clock.advance(30_000),
  ]);
  assert.match(queuedOut.error, /was not sent/);
  for (const failure of [noHandshake, noSession, queuedOut]) assert.equal(failure.outcome, undefined);
  assertEvery(t.tutu.calls, ({ name }) => name === "search_rail");
});

Deno.test("closing ends running and waiting calls, and leaves no timer", async () => {
  const t = setUp({ concurrency: 1 });
  t.tutu.answer = hang;
  const failures = Promise.all([failureOf(t.book()), failureOf(t.book()), failureOf(t.search())]);
  await t.clock.advance(0);
  await t.upstream.close();
  assert.deepEqual((await failures).map(({ outcome }) => outcome), ["unknown", undefined, undefined]);
  assert.equal(t.clock.timers.size, 0);
});
