import { parseExactJson } from "../../server/json/exact_json.ts";
import { Failure } from "../../server/mcp/failure.ts";
import { METHOD_NOT_FOUND, RpcError } from "../../server/mcp/rpc_error.ts";
import { isReadOnly, type Tool, type ToolCall } from "../../server/mcp/tool.ts";
import { textResult, type ToolResult } from "../../server/mcp/tool_result.ts";
import { demoUpstream } from "../../server/demo/demo_upstream.ts";
import { RELAYED_METHODS, type Upstream } from "../../server/upstream/port.ts";
import { untilAborted } from "../../server/upstream/until_aborted.ts";
import type { Json } from "./shared.ts";

/** A result, the text of a successful one, a raw HTTP reply, or `undefined` to let the data answer. */
type Answer = ToolResult | string | Response | undefined;

export interface Arrival {
  readonly id: Json;
  /** Aborts when the caller hangs up. */
  readonly signal: AbortSignal;
}

export interface FakeTutuOptions {
  /** Where the catalog and the answers come from. The demo data by default. */
  readonly upstream?: Upstream;
  /** The demo data's today. */
  readonly today?: string;
  readonly tools?: readonly Tool[];
  readonly instructions?: string;
  readonly answer?: FakeTutu["answer"];
  /** Hand out session ids, and answer 404 to an unknown one. Tutu itself keeps none. */
  readonly sessions?: boolean;
  /** Reply with event streams in place of JSON. */
  readonly sse?: boolean;
}

export interface FakeTutu {
  /** Stands in for `fetch`, with no socket and no permission. */
  fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>;
  /** Serves the same on a free loopback port. */
  listen(): ListeningTutu;
  /** Decides each tools/call. Throw an `RpcError` for a JSON-RPC error. */
  answer: (call: ToolCall, arrival: Arrival) => Answer | Promise<Answer>;
  /** Sees every message first, and may reply in the server's place. */
  intercept: (message: Json, request: Request) => Response | undefined | Promise<Response | undefined>;
  tools: readonly Tool[] | undefined;
  instructions: string | undefined;
  /** The params of each tools/call that arrived. */
  readonly calls: ToolCall[];
  /** Every HTTP request that arrived; `method` is the JSON-RPC one, or else the HTTP one. */
  readonly requests: { method: string; params: Json; body: string; headers: Headers }[];
  readonly sessions: Set<string>;
}

export interface ListeningTutu extends AsyncDisposable {
  readonly url: string;
  /** Settings that point a proxy here, with its cache off. */
  readonly env: Record<string, string>;
  close(): Promise<void>;
}

/** For in-process use, where nothing is ever looked up. */
export const FAKE_TUTU_URL = "http://tutu.invalid/mcp";
export const FAKE_TODAY = "2026-08-19";

export const BOOKING_TOOL: Tool = {
  name: "register_checkout_passengers",
  description: "Places an unpaid order.",
  inputSchema: { type: "object", properties: { customer: { type: "object" } } },
  annotations: { readOnlyHint: false, idempotentHint: false },
};

export const outage = (status = 503, headers = {}) =>
  new Response("<html>no healthy upstream</html>", {
    status,
    headers: { "content-type": "text/html", ...headers },
  });

/** Never answers. It ends when the caller hangs up. */
export const hang = (_: unknown, { signal }: { signal: AbortSignal }) =>
  untilAborted(new Promise<never>(() => {}), signal);

/** A stand-in for Tutu's MCP server. */
export function fakeTutu(options: FakeTutuOptions = {}): FakeTutu {
  const today = options.today ?? FAKE_TODAY;
  const upstream = options.upstream ?? demoUpstream({ today: () => today });

  async function callTool(call: ToolCall, arrival: Arrival) {
    tutu.calls.push(call);
    const answer = await tutu.answer(call, arrival);
    if (answer !== undefined) return typeof answer === "string" ? textResult(answer) : answer;
    const tool = (tutu.tools ?? (await upstream.catalog()).tools).find(({ name }) => name === call.name);
    try {
      return await upstream.callTool({ name: call.name, arguments: call.arguments ?? {} }, {
        readOnly: isReadOnly(tool),
      });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return textResult(`Error executing tool ${call.name}: cannot search this. ${error.message}`, true);
    }
  }

  async function resultOf({ id, method, params = {} }: Json, signal: AbortSignal): Promise<Json> {
    if (method === "tools/call") return await callTool(params, { id, signal });
    if (method === "tools/list") return { tools: tutu.tools ?? (await upstream.catalog()).tools };
    if (method === "ping") return {};
    if (RELAYED_METHODS.includes(method)) return await upstream.relay(method, params);
    if (method !== "initialize") throw new RpcError(METHOD_NOT_FOUND, "Method not found");
    const { server, instructions } = await upstream.catalog();
    return {
      protocolVersion: "2025-11-25",
      capabilities: { tools: {}, resources: {}, prompts: {} },
      serverInfo: server,
      instructions: tutu.instructions ?? instructions,
    };
  }

  async function handle(request: Request): Promise<Response> {
    const body = await request.text();
    const message: Json = body ? parseExactJson(body) : {};
    const headers = new Headers(request.headers);
    tutu.requests.push({ method: message.method ?? request.method, params: message.params, body, headers });
    const intercepted = await tutu.intercept(message, request);
    if (intercepted) return intercepted;

    const replyHeaders = new Headers({
      "content-type": options.sse ? "text/event-stream" : "application/json",
    });
    if (options.sessions) {
      const session = headers.get("mcp-session-id") ?? crypto.randomUUID();
      if (message.method === "initialize") tutu.sessions.add(session);
      if (!tutu.sessions.has(session)) return new Response("no such session", { status: 404 });
      if (request.method === "DELETE") return Response.json(tutu.sessions.delete(session));
      replyHeaders.set("mcp-session-id", session);
    }
    if (request.method !== "POST") return new Response(null, { status: 405 });
    if (message.id === undefined || !message.method) return new Response(null, { status: 202 });

    let outcome: Json;
    try {
      outcome = { result: await resultOf(message, request.signal) };
    } catch (error) {
      if (request.signal.aborted) return new Response(null, { status: 499 });
      if (!(error instanceof RpcError)) throw error;
      outcome = { error: { code: error.code, message: error.message, data: error.data } };
    }
    if (outcome.result instanceof Response) return outcome.result;
    const json = JSON.stringify({ jsonrpc: "2.0", id: message.id, ...outcome });
    return new Response(options.sse ? `event: message\ndata: ${json}\n\n` : json, { headers: replyHeaders });
  }

  const tutu: FakeTutu = {
    fetch(input, init) {
      const request = new Request(input, init);
      return untilAborted(handle(request), request.signal);
    },
    listen() {
      const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handle);
      const url = `http://127.0.0.1:${server.addr.port}/mcp`;
      const env = {
        TUTU_PROXY_MODE: "live",
        TUTU_UPSTREAM_URL: url,
        TUTU_TODAY: today,
        TUTU_CACHE_TTL_S: "0",
      };
      const close = () => server.shutdown();
      return { url, env, close, [Symbol.asyncDispose]: close };
    },
    answer: options.answer ?? (() => undefined),
    intercept: () => undefined,
    tools: options.tools,
    instructions: options.instructions,
    calls: [],
    requests: [],
    sessions: new Set(),
  };
  return tutu;
}
