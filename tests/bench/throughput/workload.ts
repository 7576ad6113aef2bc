import { Buffer } from "node:buffer";
import { FAKE_TODAY } from "../../support/fake_tutu.ts";

export const CLIENTS = 16;
export const SEARCHES_A_CONVERSATION = 10;

const DAYS = 80;

function dateOf(conversation: number) {
  return new Date(Date.parse(FAKE_TODAY) + (1 + conversation % DAYS) * 86_400_000);
}

export function turnArguments(conversation: number) {
  const day = dateOf(conversation).toLocaleDateString("ru", {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return { user_request: `Нужен поезд из Москвы в Казань ${day}, едем вдвоём` };
}

/** No two calls in flight are the same, so the proxy can merge none. */
export function searchArguments(conversation: number, search: number) {
  const departure_date = dateOf(conversation).toISOString().slice(0, 10);
  return { origin: "Москва", destination: "Казань", departure_date, passengers: 2, page: search + 1 };
}

export type Protocol = "2025-11-25" | "2026-07-28";

/** Up to 2025-11-25 the id is a session's. On 2026-07-28 it is a handle, which `assess_request` gives out. */
export interface Chat {
  readonly protocol: Protocol;
  readonly id: string | undefined;
}

const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientInfo": { name: "bench", version: "1" },
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** One tools/call in a chat. Gives the reply's bytes, unread. */
export async function post(url: string, { protocol, id }: Chat, name: string, args: object) {
  const [headers, params] = protocol === "2025-11-25"
    ? [{ "mcp-session-id": id! }, { name, arguments: args }]
    : [
      { "mcp-method": "tools/call", "mcp-name": name },
      { name, arguments: { ...args, conversation: id }, _meta: ENVELOPE },
    ];
  const reply = await fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "accept-encoding": "identity",
      "mcp-protocol-version": protocol,
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
    signal: AbortSignal.timeout(300_000),
  });
  return new Uint8Array(await reply.arrayBuffer());
}

/** A chat with the proxy that has had its traveller's turn. */
export async function openChat(url: string, protocol: Protocol, conversation: number): Promise<Chat> {
  const id = protocol === "2025-11-25" ? crypto.randomUUID() : undefined;
  const reply = await post(url, { protocol, id }, "assess_request", turnArguments(conversation));
  return { protocol, id: id ?? payloadOf(reply).conversation };
}

export function payloadOf(reply: Uint8Array) {
  return JSON.parse(JSON.parse(new TextDecoder().decode(reply)).result.content[0].text);
}

/** A stop or a failure must not count as a search. */
export async function search(url: string, chat: Chat, args: object) {
  const reply = await post(url, chat, "search_rail", args);
  if (!Buffer.from(reply.buffer).includes(String.raw`\"offers\":[{`)) {
    throw new Error(`Not a search: ${new TextDecoder().decode(reply)}`);
  }
  return reply;
}

/** Runs `work` for 0 up to `count`, by all clients at once, and starts none after `seconds`. */
export async function inParallel(count: number, seconds: number, work: (index: number) => Promise<unknown>) {
  const ends = performance.now() + seconds * 1000;
  let next = 0;
  await Promise.all(Array.from({ length: CLIENTS }, async () => {
    while (next < count && performance.now() < ends) await work(next++);
  }));
  return next;
}

export function percentile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}
