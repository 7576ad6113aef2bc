import { setImmediate } from "node:timers/promises";
import { OneAtATime } from "../proxy/conversations/one_at_a_time.ts";
import { errorFields } from "../proxy/error_fields.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import type { Readiness } from "../proxy/readiness.ts";
import type { TraceReport } from "../report/trace_report.ts";
import { accessRefusal, type AccessRules, preflight, withCors } from "./access.ts";
import { apiKeys, KEY_NEEDED, keyRefusal } from "./api_keys.ts";
import { hostRoutes } from "./host_routes.ts";
import { mcpEndpoint } from "./mcp_endpoint.ts";
import type { StdioCommand } from "./pages/client_config.ts";
import { pageRoutes } from "./pages/page_routes.ts";
import type { PageSource } from "./pages/pages_from.ts";
import { type Peer, peerOf } from "./peer.ts";
import { rateLimit } from "./rate_limit.ts";
import { refusal } from "./refusal.ts";

export interface HttpOptions extends AccessRules {
  readonly service: McpService;
  readonly pages: PageSource;
  readonly stdio?: StdioCommand;
  /** Left out when traces are off. */
  readonly trace?: (handle: string) => Promise<TraceReport | undefined>;
  /** What `/healthz` says besides its status. */
  readonly health: Readonly<Record<string, string>>;
  readonly readiness: () => Promise<Readiness>;
  readonly apiKeys: readonly string[];
  readonly rateLimit: number;
  readonly trustedProxies: number;
  readonly now: () => number;
}

export type HttpHandler = (request: Request, remoteAddress?: string) => Promise<Response>;

const NEEDS_KEY = /^\/(mcp|v1)(\/|$)/;

export function httpHandler(options: HttpOptions): HttpHandler {
  const { service, pages, trace, health, trustedProxies } = options;
  const overLimit = rateLimit(options.rateLimit, options.now);
  const arrivals = new OneAtATime();
  const locked = options.apiKeys.length > 0;
  const keyOf = apiKeys(options.apiKeys);
  const mcp = mcpEndpoint(service, overLimit);
  const page = pageRoutes({
    pages,
    trace,
    stdio: options.stdio,
    needsKey: locked,
    origin: (request) => peerOf(request, new URL(request.url), "", 0).origin,
  });

  async function route(request: Request, url: URL, peer: Peer): Promise<Response> {
    if (request.method === "OPTIONS") return preflight(request);
    if (locked && peer.key === undefined && NEEDS_KEY.test(url.pathname)) return keyRefusal(request);
    // One request of each client in a turn of the event loop, so that a burst does not hold up others' replies.
    await arrivals.run(peer.client, () => setImmediate());
    if (url.pathname === "/mcp" || url.pathname === "/mcp/") return await mcp(request, url, peer);
    const guarded = await hostRoutes(service, request, url, peer);
    if (guarded) return guarded;
    // A page in answer to /.well-known/oauth-* would make this open server look locked.
    return await page(request) ??
      Response.json({
        status: "not_found",
        error: "No such path. MCP clients connect to /mcp.",
        // A client that tries OAuth after a 401 all the same shows its user this field.
        error_description: locked ? KEY_NEEDED : undefined,
      }, {
        status: 404,
      });
  }

  return async (request, remoteAddress = "127.0.0.1") => {
    const url = URL.parse(request.url);
    if (!url) return refusal(400, "The Host header is not a host name.");
    // Probes come from a load balancer, under whatever host name it has for this instance.
    if (url.pathname === "/healthz") return Response.json({ status: "ok", ...health });
    if (url.pathname === "/readyz") {
      const state = await options.readiness();
      return Response.json({ ...state, ...health }, { status: state.status === "ready" ? 200 : 503 });
    }
    const refused = accessRefusal(request, url, options);
    if (refused) return refused;
    const peer = peerOf(request, url, remoteAddress, trustedProxies, keyOf(request));
    try {
      return withCors(overLimit(peer.client) ?? await route(request, url, peer), request);
    } catch (error) {
      service.log({ event: "internal_error", ...errorFields(error) });
      return withCors(refusal(500, "The proxy failed on this request; its log has the details."), request);
    }
  };
}
