import assert from "node:assert/strict";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { fakeTutu, hang } from "../support/fake_tutu.ts";
import { openProxy } from "../support/open_proxy.ts";
import { proxyOnFake, rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";

const PING = rpc("ping");
const initialize = (protocolVersion: string) =>
  rpc("initialize", { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } });

async function refusalOf(reply: Promise<Response>) {
  const response = await reply;
  return `${response.status} ${(await response.json()).error.message}`;
}

Deno.test("each protocol with a handshake is answered in kind, with a new session id", async () => {
  await using proxy = await openProxy();
  const sessions = new Set();
  for (const version of ["2025-03-26", "2025-06-18", "2025-11-25"]) {
    const response = await proxy.post(initialize(version));
    assert.equal((await response.json()).result.protocolVersion, version);
    sessions.add(response.headers.get("mcp-session-id"));
  }
  assert.deepEqual([sessions.size, sessions.has(null)], [3, false]);
});

Deno.test("a session costs nothing: one that another instance began, or that was never ended, works", async () => {
  await using proxy = await openProxy();
  const response = await proxy.post(rpc("tools/list"), { "mcp-session-id": crypto.randomUUID() });
  assert.equal((await response.json()).result.tools.length, 18);
  for (const method of ["GET", "DELETE"]) {
    assert.equal((await proxy.app.fetch(new Request("http://127.0.0.1/mcp", { method }))).status, 405);
  }
});

Deno.test("a batch, which 2025-03-26 allows, is answered", async () => {
  await using proxy = await openProxy();
  assert.equal((await (await proxy.post([PING, rpc("tools/list", {}, 2)])).json()).length, 2);
});

Deno.test("any Accept header is served", async () => {
  await using proxy = await openProxy();
  for (const accept of ["*/*", "application/json", "text/event-stream", ""]) {
    assert.deepEqual((await (await proxy.post(PING, { accept })).json()).result, {});
  }
});

Deno.test("a bad request is refused with its cause", async () => {
  await using proxy = await openProxy();
  const deep = `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":${"[".repeat(63)}${"]".repeat(63)}}}`;
  assert.match(await refusalOf(proxy.post("{broken")), /^400 .*not valid JSON/);
  assert.match(await refusalOf(proxy.post("")), /^400 .*not valid JSON/);
  assert.match(await refusalOf(proxy.post("null")), /^400 /);
  assert.match(await refusalOf(proxy.post(deep)), /^400 .*64 levels/);
  assert.equal((await proxy.post(deep.replace("[]", "1"))).status, 200);
  assert.match(await refusalOf(proxy.post(" ".repeat(4 * 1024 * 1024 + 1))), /^413 .*4 MiB/);
  assert.match(
    await refusalOf(proxy.post(PING, { "content-type": "text/plain" })),
    /^415 .*application\/json/,
  );
  assert.match(
    await refusalOf(proxy.post(PING, {}, "http://127.0.0.1/mcp?results=slim")),
    /^400 .*lean.*"slim"/,
  );
});

Deno.test("OAuth probes and other paths get a JSON 404", async () => {
  await using proxy = await openProxy();
  for (const path of ["/.well-known/oauth-protected-resource/mcp", "/register", "/traces", "/sse"]) {
    const response = await proxy.app.fetch(new Request(`http://127.0.0.1${path}`));
    assert.deepEqual([response.status, (await response.json()).status], [404, "not_found"]);
  }
});

Deno.test("only loopback and allowed hosts are served, but any may ask for health", async () => {
  await using proxy = await openProxy({ TUTU_ALLOWED_HOSTS: "tutu.example, *.tunnel.example" });
  const status = async (host: string) => (await proxy.post(PING, {}, `http://${host}/mcp`)).status;
  for (const host of ["localhost:8800", "[::1]", "tutu.example:443", "a.tunnel.example"]) {
    assert.equal(await status(host), 200, host);
  }
  for (const host of ["other.example", "eviltunnel.example", "127.0.0.1.other.example"]) {
    assert.equal(await status(host), 403, host);
  }
  assert.match(await refusalOf(proxy.post(PING, {}, "http://other.example/mcp")), /TUTU_ALLOWED_HOSTS/);
  assert.equal(
    (await (await proxy.app.fetch(new Request("http://other.example/healthz"))).json()).status,
    "ok",
  );
});

Deno.test("an allowed origin may send the protocol's headers and read the session id; another gets 403", async () => {
  await using proxy = await openProxy({ TUTU_ALLOWED_ORIGINS: "https://app.example" });
  const origin = "https://app.example";
  const asked = "content-type,mcp-protocol-version,mcp-session-id,mcp-method,mcp-name";
  const { status, headers } = await proxy.app.fetch(
    new Request("http://127.0.0.1/mcp", {
      method: "OPTIONS",
      headers: { origin, "access-control-request-headers": asked },
    }),
  );
  assert.deepEqual(
    [status, headers.get("access-control-allow-origin"), headers.get("access-control-allow-headers")],
    [204, origin, asked],
  );
  const response = await proxy.post(initialize("2025-11-25"), { origin });
  assert.match(response.headers.get("access-control-expose-headers")!, /Mcp-Session-Id/);
  assert.equal((await proxy.post(PING, { origin: "http://localhost:6274" })).status, 200);
  for (const foreign of ["https://app.example.other.example", "http://app.example", "null"]) {
    const refused = await proxy.post(PING, { origin: foreign });
    assert.deepEqual([refused.status, refused.headers.get("access-control-allow-origin")], [403, null]);
  }
});

Deno.test("the rate limit holds for one address, says how long to wait, and refills", async () => {
  let time = 0;
  await using proxy = await openProxy({ TUTU_RATE_LIMIT: "2", TUTU_TRUSTED_PROXIES: "1" }, {
    now: () => time,
  });
  const from = (chain: string) => proxy.post(PING, { "x-forwarded-for": chain });
  const statuses = async (...chains: string[]) =>
    (await Array.fromAsync(chains, from)).map(({ status }) => status);
  assert.deepEqual(await statuses("192.0.2.1", "forged, 192.0.2.1", "other, 192.0.2.1", "192.0.2.2"), [
    200,
    200,
    429,
    200,
  ]);
  assert.deepEqual(await statuses("2001:db8::1", "2001:db8:0:0:5::2", "2001:db8::3", "2001:db8:0:1::1"), [
    200,
    200,
    429,
    200,
  ]);
  assert.equal((await from("192.0.2.1")).headers.get("retry-after"), "30");
  time += 30_000;
  assert.deepEqual(await statuses("192.0.2.1", "192.0.2.1"), [200, 429]);
});

Deno.test("each request of a batch counts against the rate limit", async () => {
  await using proxy = await openProxy({ TUTU_RATE_LIMIT: "4" }, { now: () => 0 });
  const batch = [1, 2, 3].map((id) => rpc("ping", {}, id));
  assert.deepEqual([(await proxy.post(batch)).status, (await proxy.post(batch)).status], [200, 429]);
});

Deno.test("X-Forwarded-For is not believed unless a proxy is trusted", async () => {
  await using proxy = await openProxy({ TUTU_RATE_LIMIT: "1" });
  await proxy.post(PING, { "x-forwarded-for": "192.0.2.1" });
  assert.equal((await proxy.post(PING, { "x-forwarded-for": "192.0.2.2" })).status, 429);
});

for (const era of ["legacy", "modern"]) {
  Deno.test(`a ${era} client's cancellation reaches Tutu`, async () => {
    const controller = new AbortController();
    const hungUp = Promise.withResolvers<void>();
    const tutu = fakeTutu({
      answer(call, arrival) {
        arrival.signal.addEventListener("abort", () => hungUp.resolve());
        controller.abort();
        return hang(call, arrival);
      },
    });
    await using proxy = await proxyOnFake(tutu);
    const { client } = await proxy.connect({ era });
    const request = [
      { name: "search_rail", arguments: TRAIN_SEARCH },
      ...(era === "legacy" ? [undefined] : []),
    ];
    await assert.rejects(client.callTool(...request, { signal: controller.signal }));
    await hungUp.promise;
    while (proxy.logged.length === 0) await new Promise((resolve) => setTimeout(resolve));
    assert.equal(proxy.logged[0].outcome, "cancelled");
  });
}

const [KEY, OTHER_KEY] = ["first-key-0123456789", "second-key-0123456789"];
const bearer = (key: string) => ({ authorization: `Bearer ${key}` });

Deno.test("with API keys, /mcp and /v1 need one, and the pages and probes do not", async () => {
  await using proxy = await openProxy({ TUTU_API_KEYS: `${KEY}, ${OTHER_KEY}` });
  const status = async (headers = {}, path = "/mcp") =>
    (await proxy.post(rpc("ping"), headers, `http://127.0.0.1${path}`)).status;
  const admitted = [bearer(KEY), bearer(OTHER_KEY), { authorization: `bearer  ${KEY}` }];
  for (const headers of admitted) assert.equal(await status(headers), 200);
  const refused = [{}, bearer(""), bearer(KEY.slice(1)), bearer(`${KEY}0`), { authorization: KEY }];
  for (const headers of refused) assert.equal(await status(headers), 401);
  for (const path of ["/mcp/", "/v1/check"]) assert.equal(await status({}, path), 401);
  assert.equal(await status({}, "/healthz"), 200);
  const asked = await proxy.app.fetch(new Request("http://127.0.0.1/mcp", { method: "OPTIONS" }));
  assert.equal(asked.status, 204);

  const wrong = await proxy.post(rpc("ping"), bearer("a-wrong-key"));
  assert.match(wrong.headers.get("www-authenticate")!, /^Bearer realm=.*invalid_token/);
  assert.doesNotMatch(await wrong.text() + JSON.stringify(proxy.logged), /a-wrong-key|0123456789/);
});

Deno.test("a client with no key is told what to set, even one that goes on to try OAuth", async () => {
  await using proxy = await openProxy({ TUTU_API_KEYS: KEY });
  const nothing = () => undefined;
  const oauth = {
    redirectUrl: "http://127.0.0.1/back",
    clientMetadata: { redirect_uris: ["http://127.0.0.1/back"] },
    clientInformation: nothing,
    saveClientInformation: nothing,
    tokens: nothing,
    saveTokens: nothing,
    saveCodeVerifier: nothing,
    codeVerifier: () => "",
    redirectToAuthorization: () => assert.fail("sent to a login page"),
  };
  for (const authProvider of [undefined, oauth]) {
    const transport = new StreamableHTTPClientTransport(new URL("http://127.0.0.1/mcp"), {
      authProvider,
      fetch: (url, init) => proxy.app.fetch(new Request(url, init)),
    });
    await assert.rejects(new Client({ name: "test", version: "1" }).connect(transport), /Bearer <key>/);
  }
});

Deno.test("each API key has a rate limit of its own, which wrong keys do not spend", async () => {
  await using proxy = await openProxy({ TUTU_API_KEYS: `${KEY},${OTHER_KEY}`, TUTU_RATE_LIMIT: "1" });
  const statuses = [];
  for (const key of ["wrong", "wrong", KEY, KEY, OTHER_KEY]) {
    statuses.push((await proxy.post(rpc("ping"), bearer(key))).status);
  }
  assert.deepEqual(statuses, [401, 429, 200, 429, 200]);
});
