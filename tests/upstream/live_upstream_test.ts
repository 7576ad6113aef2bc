import assert from "node:assert/strict";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { RpcError } from "../../server/mcp/rpc_error.ts";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { FAKE_TUTU_URL, fakeTutu, type FakeTutuOptions, hang, outage } from "../support/fake_tutu.ts";
import type { Json } from "../support/shared.ts";
import { failureOf } from "./failure_of.ts";
import { settle } from "./fake_clock.ts";

function setUp(options: FakeTutuOptions = {}) {
  const tutu = fakeTutu({ answer: () => "ok", ...options });
  const live = liveUpstream({ url: FAKE_TUTU_URL, version: "1.2.3", fetch: tutu.fetch });
  const call = (args: Json = {}, signal?: AbortSignal) =>
    live.callTool({ name: "search_rail", arguments: args }, { readOnly: true, signal });
  const methods = () => tutu.requests.map(({ method }) => method);
  return { tutu, live, call, methods, [Symbol.asyncDispose]: () => live.close() };
}

const tool = (name: string) => ({ name, inputSchema: { type: "object" } });
const reply = (id: unknown, result: unknown) => Response.json({ jsonrpc: "2.0", id, result });
const answerJson = (id: unknown, text: string) =>
  JSON.stringify({ jsonrpc: "2.0", id, result: { content: [{ type: "text", text }] } });

function byteByByte(text: string, type: string) {
  const bytes = [...new TextEncoder().encode(text)].map((byte) => Uint8Array.of(byte));
  return new Response(ReadableStream.from(bytes), { headers: { "content-type": type } });
}

async function until(holds: () => unknown) {
  while (!holds()) await settle();
}

Deno.test("connects on first need, once for parallel callers, and opens no GET stream", async () => {
  await using t = setUp();
  await settle();
  assert.deepEqual(t.methods(), []);
  await Promise.all([t.call(), t.call()]);
  await settle();
  assert.deepEqual(t.methods(), ["initialize", "notifications/initialized", "tools/call", "tools/call"]);
  const { headers } = t.tutu.requests.at(-1)!;
  assert.equal(headers.get("accept"), "application/json, text/event-stream");
  assert.equal(headers.get("mcp-protocol-version"), "2025-11-25");
  assert.equal(headers.get("user-agent"), "tutu-mcp-proxy/1.2.3");
});

Deno.test("a failed handshake is named, and the next call shakes hands again", async () => {
  await using t = setUp();
  for (const broken of [() => outage(), (id: Json) => reply(id, { protocolVersion: "1999-01-01" })]) {
    t.tutu.intercept = ({ id }) => broken(id);
    assert.equal((await failureOf(t.call())).status, "upstream_unavailable");
  }
  t.tutu.intercept = () => undefined;
  assert.equal(payloadText(await t.call()), "ok");
});

Deno.test("a handshake is given up only when its last caller leaves", async () => {
  await using t = setUp();
  let handshake: AbortSignal | undefined;
  t.tutu.intercept = (_, { signal }) => hang(_, { signal: handshake = signal });
  const [first, second] = [new AbortController(), new AbortController()];
  const calls = [first, second].map(({ signal }) =>
    assert.rejects(t.call({}, signal), { name: "AbortError" })
  );
  await until(() => handshake);
  first.abort();
  await calls[0];
  assert.equal(handshake!.aborted, false);
  second.abort();
  await calls[1];
  assert.equal(handshake!.aborted, true);
  assert.deepEqual(t.methods(), ["initialize"]);
});

Deno.test("a dead upstream session is replaced", async () => {
  await using t = setUp({ sessions: true });
  await t.call();
  t.tutu.sessions.clear();
  assert.match((await failureOf(t.call())).error, /forgotten/);
  assert.equal(payloadText(await t.call()), "ok");
  assert.equal(t.methods().filter((method) => method === "initialize").length, 2);
});

Deno.test("no session is left open at the server", async () => {
  const t = setUp({ sessions: true });
  await t.live.catalog();
  await t.live.catalog();
  await t.live.callTool({ name: "book", arguments: {} }, { readOnly: false });
  await settle();
  assert.equal(t.tutu.sessions.size, 1);
  await t.live.close();
  assert.equal(t.tutu.sessions.size, 0);
});

Deno.test("a cancelled call is aborted and cancelled upstream, and its neighbour goes on", async () => {
  const arrivals: Json[] = [];
  const neighbour = Promise.withResolvers<string>();
  await using t = setUp({
    answer: (call, arrival) => arrivals.push(arrival) === 1 ? hang(call, arrival) : neighbour.promise,
  });
  const controller = new AbortController();
  const cancelled = t.call({}, controller.signal);
  await until(() => arrivals.length === 1);
  const kept = t.call();
  await until(() => arrivals.length === 2);
  controller.abort(new Error("the traveller left"));
  await assert.rejects(cancelled, /the traveller left/);
  await until(() => t.methods().includes("notifications/cancelled"));
  assert.equal(t.tutu.requests.at(-1)!.params.requestId, arrivals[0].id);
  assert.doesNotMatch(t.tutu.requests.at(-1)!.body, /traveller/);
  assert.deepEqual(arrivals.map(({ signal }) => signal.aborted), [true, false]);
  neighbour.resolve("kept");
  assert.equal(payloadText(await kept), "kept");
});

Deno.test("an abort after the answer cancels nothing", async () => {
  await using t = setUp();
  const controller = new AbortController();
  await t.call({}, controller.signal);
  controller.abort();
  await settle();
  assert.equal(t.methods().at(-1), "tools/call");
});

Deno.test("closing ends a call in flight with a named failure", async () => {
  const t = setUp({ answer: hang });
  const failure = failureOf(t.call());
  await until(() => t.tutu.calls.length);
  await t.live.close();
  assert.equal((await failure).status, "upstream_unavailable");
});

for (const sse of [false, true]) {
  const over = sse ? "over SSE" : "over JSON";

  Deno.test(`unknown fields and non-text content are kept ${over}`, async () => {
    const result = {
      content: [
        { type: "text", text: "{}", annotations: { priority: 1 }, extra: 1 },
        { type: "image", data: "AAAA", mimeType: "image/png" },
        { type: "hologram", depth: 3 },
      ],
      structuredContent: { offers: [] },
      _meta: { trace: "t", progressToken: { not: "what the SDK expects" } },
      later: [null],
    };
    const tools = [{
      ...tool("a"),
      icons: [{ src: "x" }],
      _meta: { k: 1 },
      annotations: { later: true },
      later: 1,
    }];
    await using t = setUp({ sse, tools, answer: () => result });
    assert.deepEqual(await t.call(), result);
    assert.deepEqual((await t.live.catalog()).tools, tools);
  });

  Deno.test(`integers above 2^53 stay exact in both directions ${over}`, async () => {
    const args = '{"id":9007199254740993,"ref":{"ids":[-18446744073709551617]}}';
    await using t = setUp({ sse, answer: (call) => ({ content: [], structuredContent: call.arguments }) });
    const result = await t.call(parseExactJson(args));
    assert.ok(t.tutu.requests.at(-1)!.body.includes(args));
    assert.equal(JSON.stringify(result.structuredContent), args);
  });

  Deno.test(`UTF-8 split between chunks is read whole ${over}`, async () => {
    const text = "Москва → Сочи 🚆 1 200 ₽";
    await using t = setUp({
      answer: (_, { id }) =>
        sse
          ? byteByByte(`data: ${answerJson(id, text)}\r\n\r\n`, "text/event-stream")
          : byteByByte(answerJson(id, text), "Application/JSON; charset=utf-8"),
    });
    assert.equal(payloadText(await t.call()), text);
  });
}

Deno.test("an event stream may hold comments, notifications and a ping before the answer", async () => {
  await using t = setUp({
    answer(_, { id }) {
      const events = [
        ": keep-alive",
        "id: 1\ndata: ",
        'data: {"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"x"}}',
        `data: {"jsonrpc":"2.0","id":${id},"method":"ping"}`,
        `data: ${answerJson(id + 1, "another call's")}`,
        `data: ${answerJson(id, "ours")}`,
      ];
      return new Response(events.join("\n\n"), { headers: { "content-type": "text/event-stream" } });
    },
  });
  assert.equal(payloadText(await t.call()), "ours");
  await until(() => t.tutu.requests.some(({ body }) => body.includes('"result":{}')));
});

Deno.test("a reply that holds no answer is a named failure, with none of its body", async () => {
  const typed = (body: string, type: string) => new Response(body, { headers: { "content-type": type } });
  const replies: ((id: Json) => Response)[] = [
    () => outage(),
    () => outage(200),
    () => outage(403),
    () => new Response(null, { status: 202 }),
    (id) => typed(answerJson(id, "<html>").slice(0, -5), "application/json"),
    (id) => typed(`data: ${answerJson(id, "<html>").slice(0, -5)}`, "text/event-stream"),
    (id) => typed(answerJson(id + 1, "<html>"), "application/json"),
    () => typed("null", "application/json"),
    (id) => reply(id, "<html>"),
    (id) => reply(id, { content: "<html>" }),
    (id) => reply(id, { content: [{ type: "text", text: 5 }] }),
    () => {
      throw new TypeError("error sending request for url (http://10.0.0.7/<html>)");
    },
  ];
  await using t = setUp();
  for (const broken of replies) {
    t.tutu.answer = (_, { id }) => broken(id);
    const failure = await failureOf(t.call());
    assert.equal(failure.status, "upstream_unavailable", String(broken));
    assert.doesNotMatch(JSON.stringify(failure), /html/);
  }
  assert.equal(t.tutu.calls.length, replies.length);
});

Deno.test("Retry-After is read as seconds or as a date, within bounds", async () => {
  const date = "Wed, 19 Aug 2026 10:00:00 GMT";
  const waits: [object, number][] = [
    [{ "retry-after": "120" }, 120],
    [{ "retry-after": "Wed, 19 Aug 2026 10:01:30 GMT", date }, 90],
    [{ "retry-after": "Wed, 19 Aug 2026 09:00:00 GMT", date }, 0],
    [{ "retry-after": "99999999" }, 3600],
    [{ "retry-after": "soon" }, 5],
    [{}, 5],
  ];
  await using t = setUp();
  for (const [headers, seconds] of waits) {
    t.tutu.answer = () => outage(429, headers);
    const { status, retry_after_s } = await failureOf(t.call());
    assert.deepEqual([status, retry_after_s], ["rate_limited", seconds]);
  }
});

Deno.test("a JSON-RPC error keeps its code, message and data", async () => {
  await using t = setUp({
    answer() {
      throw new RpcError(-32001, "No such thing", { uri: "x" });
    },
  });
  await assert.rejects(t.call(), {
    name: "RpcError",
    code: -32001,
    message: "No such thing",
    data: { uri: "x" },
  });
});

Deno.test("every page of the catalog is read, and a stuck cursor ends it", async () => {
  const pages: Json = {
    first: { tools: [tool("a"), { name: "no_schema" }], nextCursor: "second" },
    second: { tools: [tool("b")], nextCursor: "third" },
    third: { tools: [tool("b"), tool("c")], nextCursor: "second" },
  };
  await using t = setUp();
  t.tutu.intercept = ({ id, method, params }) =>
    method === "tools/list" ? reply(id, pages[params.cursor ?? "first"]) : undefined;
  assert.deepEqual((await t.live.catalog()).tools.map(({ name }) => name), ["a", "b", "c"]);
  assert.equal(t.methods().filter((method) => method === "tools/list").length, 3);
});

Deno.test("a catalog whose cursor never ends is a failure", async () => {
  await using t = setUp();
  t.tutu.intercept = ({ id, method }) =>
    method === "tools/list" ? reply(id, { tools: [], nextCursor: `page ${id}` }) : undefined;
  assert.match((await failureOf(t.live.catalog())).error, /100 pages/);
});

Deno.test("a later catalog has the server's new instructions", async () => {
  await using t = setUp({ instructions: "old" });
  assert.equal((await t.live.catalog()).instructions, "old");
  t.tutu.instructions = "new";
  assert.equal((await t.live.catalog()).instructions, "new");
});
