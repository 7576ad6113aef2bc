import { setTimeout } from "node:timers";
import type { App } from "../compose.ts";
import type { HttpHandler } from "../transport/http_handler.ts";
import { refusal } from "../transport/refusal.ts";

/** The time that a reply gets to reach its client, once it is written. */
const LAST_REPLY_MS = 2_000;

/**
 * The app's handler, made to end the process on SIGTERM or SIGINT after the requests in flight. `deno serve` cannot
 * be left to do it: a store's connection would keep the process alive, and Deno 2.5 does not wait at all.
 */
export function stopOnSignal(app: Pick<App, "fetch" | "close">): HttpHandler {
  let running = 0;
  let stopping = false;

  function closeIfDone(): void {
    if (!stopping || running > 0) return;
    void app.close().finally(() => setTimeout(() => Deno.exit(0), LAST_REPLY_MS).unref());
  }

  for (const signal of Deno.build.os === "windows" ? ["SIGINT"] as const : ["SIGINT", "SIGTERM"] as const) {
    Deno.addSignalListener(signal, () => {
      if (stopping) return;
      stopping = true;
      closeIfDone();
    });
  }

  return async (request, remoteAddress) => {
    if (stopping) return refusal(503, "The proxy is shutting down.", { headers: { "retry-after": "1" } });
    running++;
    try {
      return await app.fetch(request, remoteAddress);
    } finally {
      running--;
      closeIfDone();
    }
  };
}
