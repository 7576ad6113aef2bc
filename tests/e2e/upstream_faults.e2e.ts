import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { payloadText } from "../../server/mcp/tool_result.ts";
import { liveUpstream } from "../../server/upstream/live/live_upstream.ts";
import { MAX_REPLY_BYTES } from "../../server/upstream/live/read_reply.ts";
import { resilientUpstream } from "../../server/upstream/resilience/resilient_upstream.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { runDeno } from "../support/start_process.ts";
import { failureOf } from "../upstream/failure_of.ts";

/** Writes the reply to a tools/call. `answer` is the whole JSON of a good one. */
type Fault = (response: ServerResponse, answer: string) => void;

const TEXT = "Поезд 🚆";
const JSON_TYPE = { "content-type": "application/json" };
const SSE_TYPE = { "content-type": "text/event-stream" };
const healthy: Fault = (response, answer) => response.writeHead(200, JSON_TYPE).end(answer);

/** A server with its hands on the socket. The first tool calls meet `faults`, and the rest are answered. */
async function setUp(faults: Fault[], timeoutMs = 10_000) {
  const tutu = fakeTutu();
  const arrivals: { path?: string; closed: Promise<unknown> }[] = [];
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await Array.fromAsync<Uint8Array>(request)).toString();
    const { id, method } = JSON.parse(body);
    if (method !== "tools/call") {
      const reply = await tutu.fetch(url, { method: "POST", body });
      return response.writeHead(reply.status, JSON_TYPE).end(await reply.text());
    }
    const closed = new Promise((done) => response.once("close", done));
    const fault = faults[arrivals.push({ path: request.url, closed }) - 1] ?? healthy;
    fault(
      response,
      JSON.stringify({ jsonrpc: "2.0", id, result: { content: [{ type: "text", text: TEXT }] } }),
    );
  });
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  const live = liveUpstream({ url, version: "1" });
  const upstream = resilientUpstream(live, { timeoutMs, concurrency: 4, cacheTtlMs: 0, random: () => 0 });
  return {
    tutu,
    arrivals,
    search: () => upstream.callTool({ name: "search_rail", arguments: {} }, { readOnly: true }),
    book: () => upstream.callTool({ name: "book", arguments: {} }, { readOnly: false }),
    async [Symbol.asyncDispose]() {
      await upstream.close();
      server.closeAllConnections();
      await new Promise((done) => server.close(done));
    },
  };
}

const BREAKS: Record<string, Fault> = {
  "an HTML 503": (response) =>
    response.writeHead(503, { "content-type": "text/html" }).end("<html>down</html>"),
  "a reset": (response) => response.socket!.resetAndDestroy(),
  "a connection closed with no reply": (response) => response.socket!.destroy(),
  "a body shorter than its length": (response, answer) =>
    response.writeHead(200, { ...JSON_TYPE, "content-length": Buffer.byteLength(answer) })
      .write(answer.slice(0, 30), () => response.destroy()),
  "a chunked body that breaks off": (response, answer) =>
    response.writeHead(200, JSON_TYPE).write(answer.slice(0, 30), () => response.destroy()),
  "an event stream that ends early": (response) => response.writeHead(200, SSE_TYPE).end("id: 1\ndata: \n\n"),
};

for (const [name, fault] of Object.entries(BREAKS)) {
  Deno.test(`${name}: a search is retried`, async () => {
    await using t = await setUp([fault]);
    assert.equal(payloadText(await t.search()), TEXT);
  });

  Deno.test(`${name} every time: the failure is named after three attempts`, async () => {
    await using t = await setUp(Array(9).fill(fault));
    const failure = await failureOf(t.search());
    assert.equal(failure.status, "upstream_unavailable");
    assert.doesNotMatch(JSON.stringify(failure), /html|127\.0\.0\.1/);
    // The runtime itself repeats a request once when a kept-alive connection dies under it.
    assert.ok([3, 4].includes(t.arrivals.length), `${t.arrivals.length} requests`);
  });

  Deno.test(`${name} after earlier calls: a booking arrives once, and its outcome is unknown`, async () => {
    await using t = await setUp([healthy, healthy, fault]);
    await t.search();
    await t.book();
    assert.equal((await failureOf(t.book())).outcome, "unknown");
    assert.equal(t.arrivals.length, 3);
  });
}

const HANGS: Record<string, Fault> = {
  "before the headers": () => {},
  "inside the body": (response) => response.writeHead(200, JSON_TYPE).write("{"),
  "inside an event stream": (response) => response.writeHead(200, SSE_TYPE).write(": thinking\n\n"),
};

for (const [where, fault] of Object.entries(HANGS)) {
  Deno.test(`a hang ${where} is named, and its socket is closed`, async () => {
    await using t = await setUp([healthy, fault], 1_000);
    await t.search();
    assert.equal((await failureOf(t.search())).status, "upstream_timeout");
    await t.arrivals[1]!.closed;
    assert.equal(payloadText(await t.search()), TEXT);
  });
}

Deno.test("an SSE reply split inside a character is read, although its stream stays open", async () => {
  await using t = await setUp([(response, answer) => {
    const bytes = Buffer.from(`event: message\ndata: ${answer}\n\n`);
    const cut = bytes.indexOf("🚆") + 2;
    response.writeHead(200, SSE_TYPE).write(bytes.subarray(0, cut));
    setTimeout(() => response.write(bytes.subarray(cut)), 30);
  }]);
  assert.equal(payloadText(await t.search()), TEXT);
  await t.arrivals[0]!.closed;
});

Deno.test("a search that comes compressed keeps its text", async () => {
  const search = JSON.stringify({ offers: Array(5_000).fill({ name: TEXT }) });
  await using t = await setUp([
    (response, answer) =>
      response.writeHead(200, { ...JSON_TYPE, "content-encoding": "gzip" })
        .end(gzipSync(answer.replace(`"${TEXT}"`, JSON.stringify(search)))),
  ]);
  const result = await t.search();
  assert.equal(result.content[0]!.text, search);
});

Deno.test("after a 429 nothing more is sent", async () => {
  await using t = await setUp([(response) => response.writeHead(429, { "retry-after": "120" }).end()]);
  for (const call of [t.search, t.search, t.book]) {
    const { status, retry_after_s } = await failureOf(call());
    assert.ok(status === "rate_limited" && retry_after_s > 100);
  }
  assert.equal(t.arrivals.length, 1);
});

Deno.test("a reply of 16 MiB is read, and one byte more is refused however it comes", async () => {
  const padded = (answer: string, bytes: number) => answer + " ".repeat(bytes - Buffer.byteLength(answer));
  const over = (answer: string) => padded(answer, MAX_REPLY_BYTES + 1);
  const oversize: Fault[] = [
    (response, answer) =>
      response.writeHead(200, { ...JSON_TYPE, "content-length": MAX_REPLY_BYTES + 1 }).end(over(answer)),
    (response, answer) => response.writeHead(200, JSON_TYPE).write(over(answer)),
    (response, answer) => response.writeHead(200, SSE_TYPE).write(`data: ${over(answer)}`),
    (response, answer) => {
      const body = gzipSync(over(answer));
      response.writeHead(200, { ...JSON_TYPE, "content-encoding": "gzip", "content-length": body.length })
        .end(body);
    },
  ];
  await using t = await setUp([
    (response, answer) => healthy(response, padded(answer, MAX_REPLY_BYTES)),
    ...oversize,
  ]);
  assert.equal(payloadText(await t.search()), TEXT);
  for (const _ of oversize) assert.match((await failureOf(t.search())).error, /over the limit of 16 MiB/);
  assert.equal(t.arrivals.length, 1 + oversize.length);
});

const redirect = (status: number, location: string): Fault => (response) =>
  response.writeHead(status, { location }).end();

Deno.test("a redirect is followed within the origin, and not in circles", async () => {
  await using t = await setUp([redirect(307, "/mcp/"), healthy, ...Array(9).fill(redirect(308, "/mcp"))]);
  assert.equal(payloadText(await t.search()), TEXT);
  assert.deepEqual(t.arrivals.map(({ path }) => path), ["/mcp", "/mcp/"]);
  assert.match((await failureOf(t.search())).error, /redirect/);
  assert.equal(t.arrivals.length, 2 + 4);
});

Deno.test("a redirect to another origin, or one that drops the body, is not followed", async () => {
  const elsewhere = fakeTutu();
  await using other = elsewhere.listen();
  await using t = await setUp([redirect(307, other.url), redirect(302, "/login")]);
  assert.match((await failureOf(t.search())).error, /redirect .*307/);
  assert.match((await failureOf(t.search())).error, /redirect .*302/);
  assert.deepEqual([elsewhere.requests.length, t.arrivals.length], [0, 2]);
});

Deno.test("a server that has gone is named, and a booking is known not to have run", async () => {
  const gone = fakeTutu().listen();
  await gone.close();
  const live = liveUpstream({ url: gone.url, version: "1" });
  const upstream = resilientUpstream(live, { timeoutMs: 5_000, concurrency: 1, cacheTtlMs: 0 });
  const { status, outcome } = await failureOf(
    upstream.callTool({ name: "book", arguments: {} }, { readOnly: false }),
  );
  assert.deepEqual([status, outcome], ["upstream_unavailable", undefined]);
});

Deno.test("live mode needs no permission but the upstream's host, and leaves nothing running", async () => {
  const tutu = fakeTutu({ answer: () => TEXT, sessions: true });
  await using server = tutu.listen();
  const permissions = ["--no-prompt", `--allow-net=${new URL(server.url).host}`];
  const run = await runDeno(["run", "--quiet", ...permissions, "tests/upstream/call_once.ts", server.url]);
  assert.deepEqual(run, { code: 0, stdout: `${TEXT}\n`, stderr: "" });
  assert.equal(tutu.sessions.size, 0);
});
