import { isJsonObject } from "../json/json_object.ts";

/**
 * Lets `notifications/cancelled` reach its request. Up to 2025-11-25 the two arrive in separate POSTs, and so at
 * separate SDK servers. IDEs repeat request ids within a session; an ambiguous cancellation is ignored.
 */
export class RunningRequests {
  readonly #running = new Map<string, Set<AbortController>>();

  /** Runs the handling of `message` under a signal that its cancellation, or `disconnected`, aborts. */
  async run<Value>(
    session: string | null,
    message: unknown,
    disconnected: AbortSignal,
    handle: (signal: AbortSignal) => Promise<Value>,
  ): Promise<Value> {
    if (session === null || !isJsonObject(message)) return await handle(disconnected);
    if (message.method === "notifications/cancelled" && isJsonObject(message.params)) {
      const named = this.#running.get(JSON.stringify([session, message.params.requestId]));
      if (named?.size === 1) named.forEach((controller) => controller.abort());
    }
    if (message.id === undefined) return await handle(disconnected);

    const key = JSON.stringify([session, message.id]);
    const controller = new AbortController();
    const namesakes = this.#running.get(key) ?? new Set();
    this.#running.set(key, namesakes.add(controller));
    if (disconnected.aborted) controller.abort();
    disconnected.addEventListener("abort", () => controller.abort());
    try {
      return await handle(controller.signal);
    } finally {
      namesakes.delete(controller);
      if (namesakes.size === 0) this.#running.delete(key);
    }
  }
}
