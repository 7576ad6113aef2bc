import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { isJsonObject } from "../json/json_object.ts";
import type { Caller } from "../proxy/caller.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { callerSessions } from "./caller_sessions.ts";
import { mcpServer } from "./mcp_server.ts";
import { parseProfile } from "./parse_profile.ts";
import type { Peer } from "./peer.ts";
import { wantsStream } from "./progress.ts";
import type { RateLimit } from "./rate_limit.ts";
import { readMessage } from "./read_message.ts";
import { refusal } from "./refusal.ts";
import { RunningRequests } from "./running_requests.ts";

export type McpEndpoint = (request: Request, url: URL, peer: Peer) => Promise<Response>;

const BOTH_TYPES = "application/json, text/event-stream";

/** Streamable HTTP for both protocol eras. It keeps nothing for a session, so none can leak. */
export function mcpEndpoint(service: McpService, overLimit?: RateLimit): McpEndpoint {
  const running = new RunningRequests();
  const callers = new WeakMap<Request, Caller>();
  const modern = createMcpHandler(({ requestInfo }) => mcpServer(service, callers.get(requestInfo!)!), {
    legacy: "reject",
    // No list here ever changes, and an open stream would hold up a shutdown.
    maxSubscriptions: 0,
  });

  async function serveModern(request: Request, parsedBody: unknown, caller: Caller): Promise<Response> {
    callers.set(request, caller);
    return await modern.fetch(request, { parsedBody });
  }

  async function serveLegacy(request: Request, parsedBody: unknown, caller: Caller): Promise<Response> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      enableJsonResponse: !wantsStream(request, parsedBody, caller),
    });
    await mcpServer(service, caller).connect(transport);
    const response = await transport.handleRequest(acceptingBoth(request), { parsedBody });
    const initializes = [parsedBody].flat().some((one) => isJsonObject(one) && one.method === "initialize");
    if (initializes && response.ok) response.headers.set("mcp-session-id", crypto.randomUUID());
    return response;
  }

  return async (request, { searchParams }, peer) => {
    if (request.method !== "POST") {
      return refusal(
        405,
        "This MCP endpoint takes POST only. It opens no stream and has no session to end.",
        {
          headers: { allow: "POST" },
        },
      );
    }
    const profile = parseProfile(Object.fromEntries(searchParams));
    if (typeof profile === "string") return refusal(400, `In the URL, ${profile}`);
    const sessions = callerSessions(request, peer);
    if (sessions instanceof Response) return sessions;
    const body = await readMessage(request);
    if (body instanceof Response) return body;
    // The POST has been counted as one request; a batch holds more.
    const more = Array.isArray(body.message) ? body.message.length - 1 : 0;
    const limited = more > 0 && overLimit?.(peer.client, more);
    if (limited) return limited;

    const session = request.headers.get("mcp-session-id");
    const caller = { ...peer, profile, sessions };
    const { message } = body;
    if (await isLegacyRequest(request, message)) {
      return await running.run(
        session,
        message,
        request.signal,
        (signal) => serveLegacy(request, message, { ...caller, era: "legacy", signal }),
      );
    }
    return await serveModern(request, message, { ...caller, era: "modern" });
  };
}

/** The SDK refuses any other `Accept`, though the reply is plain JSON unless the client asked for a stream. */
function acceptingBoth(request: Request): Request {
  if (request.headers.get("accept") === BOTH_TYPES) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", BOTH_TYPES);
  return new Request(request.url, { method: "POST", headers });
}
