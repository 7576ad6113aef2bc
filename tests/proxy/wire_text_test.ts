import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LineTransport } from "../../server/transport/line_transport.ts";
import { mcpServer } from "../../server/transport/mcp_server.ts";
import { parseExactJson } from "../../server/json/exact_json.ts";
import { DEFAULT_PROFILE } from "../../server/mcp/profile.ts";
import { WireText } from "../../server/mcp/wire_text.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake, rpc, TRAIN_SEARCH } from "../support/proxy_on_fake.ts";
import { ENVELOPE, MODERN, SEARCH, SESSION } from "../support/raw_search.ts";
import type { Json } from "../support/shared.ts";

type Framing = "declared" | "chunked" | "events";

/** A proxy whose upstream answers with exactly these bytes as its result. Those of an event are never kept. */
function proxyOn(result: string | Uint8Array, framing: Framing) {
  return proxyOnFake(fakeTutu({
    answer(_, { id }) {
      const message = [`{"jsonrpc":"2.0","id":${id},"result":`, result, "}"];
      const parts = framing === "events" ? ["data: ", ...message, "\n\n"] : message;
      const body = Buffer.concat(parts.map((part) => Buffer.from(part as string)));
      const length: Json = framing === "declared" ? { "content-length": String(body.length) } : {};
      const type = framing === "events" ? "text/event-stream" : "application/json";
      return new Response(body, { headers: { "content-type": type, ...length } });
    },
  }));
}

async function replyAndEvidence(result: string | Uint8Array, framing: Framing) {
  await using proxy = await proxyOn(result, framing);
  const raw = new TextDecoder("utf-8", { fatal: true }).decode(
    await (await proxy.post(SEARCH, SESSION)).arrayBuffer(),
  );
  const check = rpc("tools/call", {
    name: "check_groundedness",
    arguments: { answer_text: "Билет стоит 777 ₽." },
  });
  const { verdict } = JSON.parse((await (await proxy.post(check, SESSION)).json()).result.content[0].text);
  return { raw, reply: parseExactJson(raw), verdict, characters: proxy.logged[0].characters };
}

const PAYLOAD = String.raw`{\"offers\":[{\"price\":{\"amount\":777},\"name\":\"Каз\u0430нь \/ 🚆 \\\"}]\"}]}`;
const text = (spelled: string) => `{"type":"text","text":"${spelled}"}`;

const RESULT = `{"content":[${text(PAYLOAD)}],"isError":false}`;
const hasTutusBytes = (raw: string) => raw.includes(`,${PAYLOAD.slice(1)}"`) && raw.includes("_conversation");

Deno.test("Tutu's text goes to the client and into the evidence in the bytes that it came in", async () => {
  for (const framing of ["declared", "chunked"] as const) {
    const { raw, verdict } = await replyAndEvidence(RESULT, framing);
    assert.ok(hasTutusBytes(raw), raw);
    assert.equal(verdict, "grounded");
  }
});

Deno.test("so it does on 2026-07-28 and over stdio, and a search is never decoded on its way", async () => {
  await using proxy = await proxyOn(RESULT, "declared");
  const { toString } = WireText.prototype;
  using _restore = { [Symbol.dispose]: () => void (WireText.prototype.toString = toString) };
  WireText.prototype.toString = () => assert.fail("decoded");

  const modern = await (await proxy.post(rpc("tools/call", { ...SEARCH.params, _meta: ENVELOPE }), MODERN))
    .text();
  assert.equal(JSON.parse(modern).result.resultType, "complete");

  let line = "";
  const transport = new LineTransport(
    ReadableStream.from([Buffer.from(`${JSON.stringify(SEARCH)}\n`)]),
    new WritableStream({ write: (chunk) => void (line += Buffer.from(chunk).toString()) }),
  );
  const caller = { era: "legacy", profile: DEFAULT_PROFILE, sessions: [], address: "stdio" } as const;
  await mcpServer(proxy.app.service, caller).connect(transport);
  await transport.drained;
  assert.match(line, /^[^\n]+\n$/);

  for (const raw of [modern, line, await (await proxy.post(SEARCH)).text()]) {
    assert.ok(hasTutusBytes(raw), raw);
  }
});

Deno.test("replies that wait to be read keep their own bytes", async () => {
  await using proxy = await proxyOnFake(fakeTutu({ answer: (call) => JSON.stringify(call.arguments) }));
  const pages = [1, 2, 3];
  const replies = await Promise.all(
    pages.map((page) =>
      proxy.post(rpc("tools/call", { name: "search_rail", arguments: { ...TRAIN_SEARCH, page } }))
    ),
  );
  const results = await Promise.all(replies.map(async (reply) => (await reply.json()).result));
  assert.deepEqual(results.map(({ content }) => JSON.parse(content[0].text).page), pages);
});

Deno.test("a reply of any form means the same whether its bytes are kept or not", async () => {
  const results = [
    `{"content":[${text(PAYLOAD)}],"_meta":{"n":9007199254740993}}`,
    `{"content":[${text(` ${PAYLOAD}`)}]}`,
    `{"content":[${text(String.raw`\u007b${PAYLOAD.slice(1)}`)}]}`,
    `{"content":[${text("{}")}]}`,
    `{"content":[${text("")}]}`,
    `{"content":[${text(PAYLOAD.slice(0, -1))}]}`,
    `{"content":[${text(PAYLOAD.replace("777", "NaN"))}]}`,
    `{"content":[${text(String.raw`{\"summary\":{},\"variants\":[{\"name\":\"Купе\"}]}`)}]}`,
    `{"content":[{"annotations":{"priority":1},"type":"text","text":"${PAYLOAD}"}]}`,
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
    const [kept, plain] = [
      await replyAndEvidence(result, "declared"),
      await replyAndEvidence(result, "events"),
    ];
    assert.deepEqual({ ...kept, raw: "" }, { ...plain, raw: "" }, String(result));
  }
});
