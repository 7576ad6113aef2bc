import { isJsonObject } from "../json/json_object.ts";

/**
 * Lets `notifications/cancelled` reach its request. Up to 2025-11-25 the two arrive in separate POSTs, and so at
 * separate SDK servers. IDEs repeat request ids within a session; an ambiguous cancellation is ignored.
 */
export class RunningRequests {
  readonly #running = new Map<string, Set<AbortController>>();

  /** Runs the handling of `message` under a signal that its cancellation, or `disconnected`, aborts. */
  async run(
    session: string | null,
    message: unknown,
    disconnected: AbortSignal,
    handle: (signal: AbortSignal) => Promise<Response>,
  ): Promise<Response> {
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
    const end = (): void => {
      namesakes.delete(controller);
      if (namesakes.size === 0) this.#running.delete(key);
    };
    let streaming: Promise<void> | undefined;
    try {
      const response = await handle(controller.signal);
      if (!response.body || response.headers.get("content-type") !== "text/event-stream") return response;
      // A stream is handed over at once, and its request runs until it ends or its reader leaves.
      const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
      streaming = response.body.pipeTo(writable).catch(() => controller.abort()).finally(end);
      return new Response(readable, response);
    } finally {
      if (!streaming) end();
    }
  }
}
