import { errorFields } from "../proxy/error_fields.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import type { TraceReport } from "../report/trace_report.ts";
import { accessRefusal, type AccessRules, preflight, withCors } from "./access.ts";
import { mcpEndpoint } from "./mcp_endpoint.ts";
import { pageRoutes } from "./pages/page_routes.ts";
import type { PageSource } from "./pages/pages_from.ts";
import { type Peer, peerOf } from "./peer.ts";
import { rateLimit } from "./rate_limit.ts";
import { refusal } from "./refusal.ts";

export interface HttpOptions extends AccessRules {
  readonly service: McpService;
  readonly pages: PageSource;
  /** Left out when traces are off. */
  readonly trace?: (handle: string) => Promise<TraceReport | undefined>;
  /** What `/healthz` says besides its status. */
  readonly health: Readonly<Record<string, string>>;
  readonly rateLimit: number;
  readonly trustedProxies: number;
  readonly now: () => number;
}

export type HttpHandler = (request: Request, remoteAddress?: string) => Promise<Response>;

export function httpHandler(options: HttpOptions): HttpHandler {
  const { service, pages, trace, health, trustedProxies } = options;
  const overLimit = rateLimit(options.rateLimit, options.now);
  const mcp = mcpEndpoint(service, overLimit);
  const page = pageRoutes({
    pages,
    trace,
    origin: (request) => peerOf(request, new URL(request.url), "", 0).origin,
  });

  async function route(request: Request, url: URL, peer: Peer): Promise<Response> {
    if (request.method === "OPTIONS") return preflight(request);
    if (url.pathname === "/mcp" || url.pathname === "/mcp/") return await mcp(request, url, peer);
    // A page in answer to /.well-known/oauth-* would make this open server look locked.
    return await page(request) ??
      Response.json({ status: "not_found", error: "No such path. MCP clients connect to /mcp." }, {
        status: 404,
      });
  }

  return async (request, remoteAddress = "127.0.0.1") => {
    const url = URL.parse(request.url);
    if (!url) return refusal(400, "The Host header is not a host name.");
    // Probes come from a load balancer, under whatever host name it has for this instance.
    if (url.pathname === "/healthz") return Response.json({ status: "ok", ...health });
    const refused = accessRefusal(request, url, options);
    if (refused) return refused;
    const peer = peerOf(request, url, remoteAddress, trustedProxies);
    try {
      return withCors(overLimit(peer.address) ?? await route(request, url, peer), request);
    } catch (error) {
      service.log({ event: "internal_error", ...errorFields(error) });
      return withCors(refusal(500, "The proxy failed on this request; its log has the details."), request);
    }
  };
}
