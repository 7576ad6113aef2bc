import assert from "node:assert/strict";
import { RpcError } from "../../server/mcp/rpc_error.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake, rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import { ENVELOPE, MODERN, SEARCH, SESSION } from "../support/raw_search.ts";
import type { Json } from "../support/shared.ts";

Deno.test("a lone call is answered as the SDK answers the same call in a batch", async () => {
  const tutu = fakeTutu({
    answer({ arguments: args }) {
      if (args.page === 2) throw new RpcError(-32001, "Not today.", { why: 1 });
      return undefined;
    },
  });
  await using proxy = await proxyOnFake(tutu);
  const calls = [
    SEARCH.params,
    { name: "search_rail", arguments: { ...TRAIN_SEARCH, page: 2 }, _meta: { progressToken: 1 } },
    { name: "no_such_tool" },
    { name: 7 },
    { name: "search_rail", arguments: [] },
  ];
  for (const [params, id] of calls.flatMap((params) => [[params, 0], [params, 'a"b']])) {
    const message = rpc("tools/call", params, id);
    const [lone, batch] = [await proxy.post(message, SESSION), await proxy.post([message], SESSION)];
    assert.deepEqual([lone.status, await lone.json()], [batch.status, [await batch.json()].flat()[0]]);
  }
  const unknownVersion = await proxy.post(SEARCH, { "mcp-protocol-version": "1999-01-01" });
  assert.equal(unknownVersion.status, 400);
});

Deno.test("on 2026-07-28 a plain call runs once, and is answered as the SDK answers it", async () => {
  const content = [{ type: "text", text: '{"a":1}' }];
  const answers: Json[] = [
    { content },
    { content, structuredContent: { a: 1 }, isError: true },
    { content, _meta: { trace: "x" } },
    { content, resultType: "other" },
    new RpcError(-32002, "Not here.", { why: 1 }),
  ];
  const tutu = fakeTutu({
    answer({ arguments: { page } }: Json) {
      if (answers[page] instanceof Error) throw answers[page];
      return answers[page];
    },
  });
  await using proxy = await proxyOnFake(tutu);
  const _meta = { ...ENVELOPE, "openai/session": "a-session-long-enough" };
  // A name in Base64 is the SDK's to decode.
  const encoded = { ...MODERN, "mcp-name": `=?base64?${btoa("search_rail")}?=` };
  for (const args of [...answers.keys().map((page) => ({ ...TRAIN_SEARCH, page })), []]) {
    const message = rpc("tools/call", { name: "search_rail", arguments: args, _meta });
    const [plain, bySdk] = [await proxy.post(message, MODERN), await proxy.post(message, encoded)];
    assert.deepEqual([plain.status, await plain.json()], [bySdk.status, await bySdk.json()]);
  }
  assert.equal(tutu.calls.length, 2 * answers.length);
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
