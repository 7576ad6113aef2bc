import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { RpcError } from "../../server/mcp/rpc_error.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake, rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import type { Json } from "../support/shared.ts";

const SEARCH = rpc("tools/call", { name: "search_rail", arguments: TRAIN_SEARCH });
const SESSION = { "mcp-session-id": "a-session-long-enough" };

/** A proxy whose upstream answers with exactly these bytes as its result, with a length or in chunks. */
function proxyOn(result: string | Uint8Array, declared: boolean) {
  return proxyOnFake(fakeTutu({
    answer(_, { id }) {
      const body = Buffer.concat(
        [`{"jsonrpc":"2.0","id":${id},"result":`, result, "}"].map((part) => Buffer.from(part as string)),
      );
      const length: Json = declared ? { "content-length": String(body.length) } : {};
      return new Response(body, { headers: { "content-type": "application/json", ...length } });
    },
  }));
}

async function replyAndEvidence(result: string | Uint8Array, declared: boolean) {
  await using proxy = await proxyOn(result, declared);
  const raw = new TextDecoder("utf-8", { fatal: true }).decode(
    await (await proxy.post(SEARCH, SESSION)).arrayBuffer(),
  );
  const check = rpc("tools/call", {
    name: "check_groundedness",
    arguments: { answer_text: "Билет стоит 777 ₽." },
  });
  const { verdict } = JSON.parse((await (await proxy.post(check, SESSION)).json()).result.content[0].text);
  return { raw, reply: parseExactJson(raw), verdict };
}

const PAYLOAD = String.raw`{\"offers\":[{\"price\":{\"amount\":777},\"name\":\"Каз\u0430нь \/ 🚆 \\\"}]\"}]}`;
const text = (spelled: string) => `{"type":"text","text":"${spelled}"}`;

Deno.test("Tutu's text goes to the client and into the evidence in the bytes that it came in", async () => {
  const { raw, verdict } = await replyAndEvidence(`{"content":[${text(PAYLOAD)}],"isError":false}`, true);
  assert.ok(raw.includes(`,${PAYLOAD.slice(1)}"`) && raw.includes("_conversation"));
  assert.equal(verdict, "grounded");
});

Deno.test("a reply of any form means the same whether its bytes are kept or not", async () => {
  const results = [
    `{"content":[${text(PAYLOAD)}],"_meta":{"n":9007199254740993}}`,
    `{"content":[${text(` ${PAYLOAD}`)}]}`,
    `{"content":[${text(String.raw`\u007b${PAYLOAD.slice(1)}`)}]}`,
    `{"content":[${text("{}")}]}`,
    `{"content":[${text("")}]}`,
    `{"content":[${text("plain words")}]}`,
    `{"content":[${text("Error executing tool: no")}],"isError":true}`,
    `{"content":[${text(PAYLOAD)},${text("second")}]}`,
    `{"content":[{"type":"image","text":"{}"},{"text":"${PAYLOAD}","type":"text"}]}`,
    `{"content":[{"type":"other","text":"{}"}]}`,
    `{"_meta":{"parts":[${text("{}")}]},"content":[{"type": "text", "text": "${PAYLOAD}" } ]}`,
    `{"content":[${text(PAYLOAD)}],"structuredContent":{"rows":[{"a":"b"}]}}`,
    Buffer.concat([
      Buffer.from('{"content":[{"type":"text","text":"{\\"a\\":\\"'),
      Buffer.of(0xd0),
      Buffer.from('\\"}"}]}'),
    ]),
  ];
  for (const result of results) {
    const [kept, plain] = [await replyAndEvidence(result, true), await replyAndEvidence(result, false)];
    assert.deepEqual([kept.reply, kept.verdict], [plain.reply, plain.verdict], String(result));
  }
});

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
