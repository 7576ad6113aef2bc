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

/** One tools/call in a session. Gives the reply's bytes, unread. */
export async function post(url: string, session: string, name: string, args: object) {
  const reply = await fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
      "accept-encoding": "identity",
      "mcp-protocol-version": "2025-11-25",
      "mcp-session-id": session,
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }),
    signal: AbortSignal.timeout(30_000),
  });
  return new Uint8Array(await reply.arrayBuffer());
}

export function payloadOf(reply: Uint8Array) {
  return JSON.parse(JSON.parse(new TextDecoder().decode(reply)).result.content[0].text);
}

/** A stop or a failure is far smaller than a search, and must not count as one. */
export async function search(url: string, session: string, args: object) {
  const reply = await post(url, session, "search_rail", args);
  if (reply.length < 30_000) throw new Error(`Not a search: ${new TextDecoder().decode(reply)}`);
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
