/** Tutu as cheaply as it can be played: every call gets the same prepared search. GET gives the count of calls. */
import { demoUpstream } from "../../../server/demo/demo_upstream.ts";
import { FAKE_TODAY, fakeTutu } from "../../support/fake_tutu.ts";
import { searchArguments } from "./workload.ts";

const RESULT_BYTES = 30_000;
const encoder = new TextEncoder();

/** A demo search, its offers repeated up to the size of a real page. */
async function searchText() {
  const call = { name: "search_rail", arguments: searchArguments(0, 0) };
  const { content } = await demoUpstream({ today: () => FAKE_TODAY }).callTool(call, { readOnly: true });
  const payload = JSON.parse(content[0]!.text as string);
  for (let length = 1;; length++) {
    const offers = Array.from({ length }, (_, index) => payload.offers[index % payload.offers.length]);
    const text = JSON.stringify({ ...payload, offers });
    if (encoder.encode(text).length >= RESULT_BYTES) return text;
  }
}

const result = { content: [{ type: "text", text: await searchText() }], isError: false };
const tail = encoder.encode(`,"result":${JSON.stringify(result)}}`);
const tutu = fakeTutu();
let calls = 0;

export default {
  async fetch(request: Request) {
    const { pathname } = new URL(request.url);
    if (pathname === "/healthz") return Response.json({ calls });
    if (pathname !== "/mcp") return new Response(null, { status: 404 });
    if (request.method !== "POST") return new Response(null, { status: 405 });
    const body = await request.text();
    const { id, method } = JSON.parse(body);
    if (method !== "tools/call") return await tutu.fetch(request.url, { method: "POST", body });
    calls++;
    const head = encoder.encode(`{"jsonrpc":"2.0","id":${JSON.stringify(id)}`);
    const reply = new Uint8Array(head.length + tail.length);
    reply.set(head);
    reply.set(tail, head.length);
    return new Response(reply, { headers: { "content-type": "application/json" } });
  },
};
