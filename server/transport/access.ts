import { isLoopback } from "./is_loopback.ts";
import { refusal } from "./refusal.ts";

export interface AccessRules {
  readonly allowedHosts: readonly string[];
  readonly allowedOrigins: readonly string[];
}

const EXPOSED_HEADERS = "Mcp-Session-Id, MCP-Protocol-Version, Retry-After, WWW-Authenticate";

/** Refuses a foreign Host, against DNS rebinding, and a foreign Origin, against other sites' scripts. */
export function accessRefusal(request: Request, url: URL, rules: AccessRules): Response | undefined {
  if (!isAllowedHost(url.hostname, rules.allowedHosts)) {
    return refusal(
      403,
      `The host ${url.hostname} is not allowed. To serve it, add it to TUTU_ALLOWED_HOSTS.`,
    );
  }
  const origin = request.headers.get("origin");
  if (origin === null || isAllowedOrigin(origin, rules.allowedOrigins)) return undefined;
  return refusal(403, "This Origin is not allowed. To serve it, add it to TUTU_ALLOWED_ORIGINS.");
}

function isAllowedHost(hostname: string, allowed: readonly string[]): boolean {
  return isLoopback(hostname) ||
    allowed.some((rule) => rule.startsWith("*") ? hostname.endsWith(rule.slice(1)) : hostname === rule);
}

function isAllowedOrigin(origin: string, allowed: readonly string[]): boolean {
  return allowed.includes("*") || allowed.includes(origin) || isLoopback(URL.parse(origin)?.hostname ?? "");
}

/** The reply to a CORS preflight from an allowed origin. 2026-07-28 has open-ended `Mcp-Param-*` headers. */
export function preflight(request: Request): Response {
  return new Response(null, {
    status: 204,
    headers: {
      "access-control-allow-methods": "GET, POST, DELETE",
      "access-control-allow-headers": request.headers.get("access-control-request-headers") ?? "",
      "access-control-max-age": "7200",
    },
  });
}

/** Lets a page read the response. Only for a request that `accessRefusal` has let by. */
export function withCors(response: Response, request: Request): Response {
  const origin = request.headers.get("origin");
  if (origin === null) return response;
  response.headers.set("access-control-allow-origin", origin);
  response.headers.set("access-control-expose-headers", EXPOSED_HEADERS);
  response.headers.append("vary", "Origin");
  return response;
}
