import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { LineTransport } from "../../server/transport/line_transport.ts";
import { mcpServer } from "../../server/transport/mcp_server.ts";
import { DEFAULT_PROFILE } from "../../server/mcp/profile.ts";
import { fakeTutu } from "../support/fake_tutu.ts";
import { proxyOnFake, rpc } from "../support/proxy_on_fake.ts";
import { ENVELOPE, MODERN, SEARCH, SESSION } from "../support/raw_search.ts";
import type { Json } from "../support/shared.ts";

type Framing = "declared" | "chunked" | "events";

/** A proxy whose upstream answers with exactly these bytes as its result. */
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
  return { raw, verdict };
}

const PAYLOAD = String.raw`{\"offers\":[{\"price\":{\"amount\":777},\"name\":\"Каз\u0430нь \/ 🚆 \\\"}]\"}]}`;
const text = (spelled: string) => `{"type":"text","text":"${spelled}"}`;

const RESULT = `{"content":[${text(PAYLOAD)}],"isError":false}`;
const hasTutusText = (raw: string) =>
  JSON.parse(raw).result.content[0].text.endsWith(`,${JSON.parse(`"${PAYLOAD}"`).slice(1)}`);

Deno.test("Tutu's text goes to the client and into the evidence unchanged, however it is framed", async () => {
  for (const framing of ["declared", "chunked", "events"] as const) {
    const { raw, verdict } = await replyAndEvidence(RESULT, framing);
    assert.ok(hasTutusText(raw), raw);
    assert.equal(verdict, "grounded");
  }
});

Deno.test("so it does on 2026-07-28 and over stdio", async () => {
  await using proxy = await proxyOn(RESULT, "declared");

  const modern = await (await proxy.post(rpc("tools/call", { ...SEARCH.params, _meta: ENVELOPE }), MODERN))
    .text();
  assert.equal(JSON.parse(modern).result.resultType, "complete");

  let line = "";
  const transport = new LineTransport(
    ReadableStream.from([Buffer.from(`${JSON.stringify(SEARCH)}\n`)]),
    new WritableStream({ write: (chunk) => void (line += Buffer.from(chunk).toString()) }),
  );
  const caller = {
    era: "legacy",
    profile: DEFAULT_PROFILE,
    sessions: [],
    address: "stdio",
    client: "stdio",
  } as const;
  await mcpServer(proxy.app.service, caller).connect(transport);
  await transport.drained;
  assert.match(line, /^[^\n]+\n$/);

  for (const raw of [modern, line, await (await proxy.post(SEARCH)).text()]) {
    assert.ok(hasTutusText(raw), raw);
  }
});

Deno.test("an integer above 2^53 beside the text keeps its digits", async () => {
  const { raw } = await replyAndEvidence(
    `{"content":[${text(PAYLOAD)}],"_meta":{"n":9007199254740993}}`,
    "declared",
  );
  assert.match(raw, /"n":9007199254740993/);
});
