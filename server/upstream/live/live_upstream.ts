import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { INTERNAL_ERROR, RpcError } from "../../mcp/rpc_error.ts";
import type { ToolResult } from "../../mcp/tool_result.ts";
import type { Upstream, UpstreamCatalog } from "../port.ts";
import { SharedFlights } from "../shared_flights.ts";
import { openSession, type Session } from "./open_session.ts";
import type { Endpoint } from "./post_transport.ts";
import { readCatalog } from "./read_catalog.ts";
import { brokenReply } from "./read_reply.ts";

export interface LiveOptions {
  readonly url: string | URL;
  /** The proxy's own version, which Tutu sees in the handshake and the user agent. */
  readonly version: string;
  readonly fetch?: Endpoint["fetch"];
}

/** Tutu's server, one attempt a call and with no time limit: wrap it in `resilientUpstream`. Connects on first need. */
export function liveUpstream({ url, version, fetch = globalThis.fetch }: LiveOptions): Upstream {
  const endpoint: Endpoint = { url: String(url), userAgent: `tutu-mcp-proxy/${version}`, fetch };
  const handshakes = new SharedFlights<Session>();
  const ownSessions = new Set<Session>();
  let session: Session | undefined;

  const standing = (): Session | undefined => session?.isLost() ? undefined : session;
  const connect = (signal?: AbortSignal): Promise<Session> =>
    handshakes.join("", async (shared) => session = await openSession(endpoint, version, shared), signal);

  async function request(method: string, params: JsonObject, signal?: AbortSignal): Promise<JsonObject> {
    return await (standing() ?? await connect(signal)).request(method, params, signal);
  }

  async function inOwnSession<T>(
    through: Endpoint,
    signal: AbortSignal | undefined,
    work: (session: Session) => Promise<T>,
  ): Promise<T> {
    const own = await openSession(through, version, signal);
    ownSessions.add(own);
    try {
      return await work(own);
    } finally {
      // Not awaited: a slow goodbye must not turn an answer into a timeout.
      own.close().then(() => ownSessions.delete(own));
    }
  }

  /**
   * Deno's fetch sends a request again, unasked, when a kept-alive connection breaks before the reply. That would
   * place a second order, so a write travels on a connection that has never been used.
   */
  async function write(params: JsonObject, signal?: AbortSignal): Promise<JsonObject> {
    const client = Deno.createHttpClient({ poolMaxIdlePerHost: 0 });
    const unpooled: Endpoint = {
      ...endpoint,
      fetch: (url, init) => fetch(url, { ...init, client } as RequestInit),
    };
    try {
      return await inOwnSession(unpooled, signal, (own) => own.request("tools/call", params, signal));
    } finally {
      client.close();
    }
  }

  return {
    async catalog(signal): Promise<UpstreamCatalog> {
      if (!standing()) return await readCatalog(await connect(signal), signal);
      // Instructions and the server's version come only with a handshake, and change with Tutu's releases.
      return await inOwnSession(endpoint, signal, (own) => readCatalog(own, signal));
    },
    async callTool(call, { readOnly, signal }): Promise<ToolResult> {
      const params = { name: call.name, arguments: call.arguments };
      const reply = readOnly ? request("tools/call", params, signal) : write(params, signal);
      return toolResult(await reply.catch(asFailure));
    },
    relay: request,
    async close(): Promise<void> {
      handshakes.abortAll(new DOMException("The upstream was closed.", "AbortError"));
      const closing = [session, ...ownSessions];
      session = undefined;
      await Promise.all(closing.map((open) => open?.close()));
    },
  };
}

/** An internal error says nothing about the call, and its message may be a stack trace or quote a passport. */
function asFailure(error: unknown): never {
  const isInternal = error instanceof RpcError && error.code === INTERNAL_ERROR;
  throw isInternal ? brokenReply("Tutu reported an internal error.") : error;
}

function toolResult(result: JsonObject): ToolResult {
  const { content } = result;
  if (Array.isArray(content) && content.every(isContentPart)) return result as ToolResult;
  if (content === undefined && "structuredContent" in result) return { ...result, content: [] };
  throw brokenReply("Tutu's tool result is malformed.");
}

function isContentPart(part: unknown): boolean {
  if (!isJsonObject(part) || typeof part.type !== "string") return false;
  return part.type !== "text" || typeof part.text === "string";
}
