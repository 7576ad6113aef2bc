import assert from "node:assert/strict";
import { fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake, rpc } from "../support/proxy_on_fake.ts";
import { ENVELOPE, MODERN, SEARCH } from "../support/raw_search.ts";
import type { Json } from "../support/shared.ts";

Deno.test("an unknown method is a 404 on 2026-07-28, and a plain error before it", async () => {
  await using proxy = await proxyOnFake(fakeTutu());
  for (const method of ["trips/list", "completion/complete"]) {
    const modern = await proxy.post(rpc(method, { _meta: ENVELOPE }), { ...MODERN, "mcp-method": method });
    const legacy = await proxy.post(rpc(method, {}));
    assert.deepEqual([modern.status, (await modern.json()).error.code], [404, -32601]);
    assert.deepEqual([legacy.status, (await legacy.json()).error.code], [200, -32601]);
  }
});

Deno.test("on 2026-07-28 a call whose headers or envelope are wrong is refused before it runs", async () => {
  const tutu = fakeTutu();
  await using proxy = await proxyOnFake(tutu);
  const wrong: [Json, Json][] = [
    ...Object.keys(MODERN).map((name): [Json, Json] => [ENVELOPE, { ...MODERN, [name]: "other" }]),
    [undefined, MODERN],
    [{ ...ENVELOPE, "io.modelcontextprotocol/protocolVersion": "2027-01-01" }, MODERN],
    [{ ...ENVELOPE, "io.modelcontextprotocol/clientCapabilities": undefined }, MODERN],
    [{ ...ENVELOPE, "io.modelcontextprotocol/clientInfo": 7 }, MODERN],
  ];
  for (const [_meta, headers] of wrong) {
    const reply = await proxy.post(rpc("tools/call", { ...SEARCH.params, _meta }), headers);
    assert.equal(reply.status, 400, await reply.text());
  }
  assert.equal(tutu.calls.length, 0);
});
