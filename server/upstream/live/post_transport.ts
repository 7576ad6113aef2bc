// @ts-types="@modelcontextprotocol/sdk/shared/transport"
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
// @ts-types="@modelcontextprotocol/sdk/types"
import type { JSONRPCMessage, JSONRPCRequest } from "@modelcontextprotocol/sdk/types.js";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { INTERNAL_ERROR, RpcError } from "../../mcp/rpc_error.ts";
import { AttemptFailure } from "../attempt_failure.ts";
import { endsSession, httpFailure } from "./http_failure.ts";
import { brokenReply, readReply } from "./read_reply.ts";

type Fetch = (url: string, init: RequestInit) => Promise<Response>;

const MAX_REDIRECTS = 3;
/** How long a cancellation or a goodbye may take. Nobody waits for their answers. */
const COURTESY_TIMEOUT_MS = 2_000;

export interface Endpoint {
  readonly url: string;
  readonly userAgent: string;
  readonly fetch: Fetch;
}

/**
 * Streamable HTTP for the SDK's client, one POST a message and no standing GET stream. The SDK's own transport
 * cannot abort one request, bound a reply, show `Retry-After` or keep long integers, and waits for ever on
 * a stream that broke off.
 *
 * A result reaches the client as `{whole: result}`, out of reach of schemas that would strip or drop it.
 * A failure reaches it as the `data` of an error reply, since a rejected `send` leaks the client's handler.
 */
export class PostTransport implements Transport {
  onclose?: () => void;
  onmessage?: (message: JSONRPCMessage) => void;
  /** The server no longer knows this session, so the next call needs a new one. */
  lost = false;

  readonly #fetch: (init: RequestInit) => Promise<Response>;
  readonly #headers: Record<string, string>;
  readonly #requests = new Map<unknown, AbortController>();
  readonly #courtesies = new Set<Promise<void>>();
  #closed = false;

  constructor({ url, userAgent, fetch }: Endpoint) {
    this.#fetch = (init): Promise<Response> => fetchWithinOrigin(fetch, url, init);
    this.#headers = {
      "content-type": "application/json",
      "accept": "application/json, text/event-stream",
      "user-agent": userAgent,
    };
  }

  start(): Promise<void> {
    return Promise.resolve();
  }

  setProtocolVersion(version: string): void {
    this.#headers["mcp-protocol-version"] = version;
  }

  send(message: JSONRPCMessage): Promise<void> {
    if (!("method" in message)) return this.#courtesy("POST", message);
    if ("id" in message) return this.#request(message);
    if (message.method !== "notifications/cancelled") return this.#notify(message);
    const requestId = message.params?.requestId;
    const request = this.#requests.get(requestId);
    request?.abort();
    // The reason is dropped: it is a client's own text.
    return request ? this.#courtesy("POST", { ...message, params: { requestId } }) : Promise.resolve();
  }

  async close(): Promise<void> {
    if (!this.#closed) {
      this.#closed = true;
      for (const request of this.#requests.values()) request.abort();
      this.onclose?.();
      if (this.#hasSession() && !this.lost) this.#courtesy("DELETE");
    }
    await Promise.all(this.#courtesies);
  }

  async #request(request: JSONRPCRequest): Promise<void> {
    const { id, method } = request;
    const controller = new AbortController();
    this.#requests.set(id, controller);
    try {
      const response = await this.#post(request, controller.signal);
      const session = method === "initialize" && response.headers.get("mcp-session-id");
      if (session) this.#headers["mcp-session-id"] = session;
      const whole = resultOf(
        await readReply(response, id, (other) => this.onmessage?.(other as JSONRPCMessage)),
      );
      this.onmessage?.({ jsonrpc: "2.0", id, result: method === "initialize" ? whole : { whole } });
    } catch (error) {
      if (controller.signal.aborted) return;
      this.onmessage?.({
        jsonrpc: "2.0",
        id,
        error: { code: INTERNAL_ERROR, message: "", data: named(error) },
      });
    } finally {
      this.#requests.delete(id);
    }
  }

  async #notify(message: JSONRPCMessage): Promise<void> {
    const controller = new AbortController();
    this.#requests.set(message, controller);
    try {
      await (await this.#post(message, controller.signal)).body?.cancel();
    } catch (error) {
      throw named(error);
    } finally {
      this.#requests.delete(message);
    }
  }

  async #post(message: JSONRPCMessage, signal: AbortSignal): Promise<Response> {
    const body = JSON.stringify(message);
    const response = await this.#fetch({ method: "POST", headers: this.#headers, body, signal });
    if (response.ok) return response;
    await response.body?.cancel().catch(() => {});
    if (endsSession(response.status)) this.lost = true;
    throw httpFailure(response, this.#hasSession());
  }

  /** Never rejects: a message that only informs the server changes no call's outcome. */
  #courtesy(method: "POST" | "DELETE", message?: JSONRPCMessage): Promise<void> {
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), COURTESY_TIMEOUT_MS);
    const init = { method, headers: this.#headers, body: JSON.stringify(message), signal: controller.signal };
    const sent = this.#fetch(init).then((response) => response.body?.cancel()).catch(() => {})
      .finally(() => {
        clearTimeout(timer);
        this.#courtesies.delete(sent);
      });
    this.#courtesies.add(sent);
    return sent;
  }

  #hasSession(): boolean {
    return "mcp-session-id" in this.#headers;
  }
}

function resultOf({ result, error }: JsonObject): JsonObject {
  if (isJsonObject(result)) return result;
  if (isJsonObject(error) && Number.isInteger(error.code) && typeof error.message === "string") {
    throw new RpcError(error.code as number, error.message, error.data);
  }
  throw brokenReply("Tutu's reply held neither a result nor an error.");
}

/** The runtime's own message holds addresses, so it stays in the cause. */
function named(error: unknown): AttemptFailure | RpcError {
  if (error instanceof AttemptFailure || error instanceof RpcError) return error;
  const facts = { retryable: true, mayHaveRun: true, cause: error };
  return new AttemptFailure("The connection to Tutu failed or broke off.", facts);
}

/**
 * Follows only redirects that keep the method and the origin, such as `/mcp` to `/mcp/`. Any other comes back
 * as it is: a traveller's data goes to the configured server and nowhere else.
 */
async function fetchWithinOrigin(fetch: Fetch, url: string, init: RequestInit): Promise<Response> {
  for (let followed = 0;; followed++) {
    const response = await fetch(url, { ...init, redirect: "manual" });
    if ((response.status !== 307 && response.status !== 308) || followed === MAX_REDIRECTS) return response;
    const location = response.headers.get("location");
    const target = location === null ? null : URL.parse(location, url);
    if (target?.origin !== new URL(url).origin) return response;
    await response.body?.cancel();
    url = target.href;
  }
}
