import { embedReport, NO_SUCH_TRACE } from "../../report/embedded_report.ts";
import type { TraceReport } from "../../report/trace_report.ts";
import type { Page } from "./built_pages.ts";
import type { StdioCommand } from "./client_config.ts";
import { ownManual } from "./own_manual.ts";
import type { PageSource } from "./pages_from.ts";

export interface PageRouteOptions {
  readonly pages: PageSource;
  /** A conversation by its handle. Left out when traces are off. */
  readonly trace?: ((handle: string) => Promise<TraceReport | undefined>) | undefined;
  /** The origin that clients know this server by, when it is not the one in the request's URL. */
  readonly origin?: (request: Request) => string;
  /** Left out unless the server is local. */
  readonly stdio?: StdioCommand;
  readonly needsKey?: boolean;
}

/** A trace's URL is the key to its conversation, so it must reach no cache, referrer or search engine. */
const PRIVATE_HEADERS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};

/** A tunnel that rewrites `Host` reaches a local server with no setting changed, but gives itself away. */
const RELAY_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip)$/;

const TRACE_PATH = /^\/traces\/([^/]+)$/;

/** Serves `/` and `/traces/<conversation>`; answers `undefined` for a path that is not its own. */
export function pageRoutes(
  { pages, trace, stdio, needsKey = false, origin = (request) => new URL(request.url).origin }:
    PageRouteOptions,
): (request: Request) => Promise<Response | undefined> {
  async function docsPage(request: Request): Promise<Response> {
    const docs = (await pages())?.docs;
    if (!docs) return notBuilt();
    const isRelayed = [...request.headers.keys()].some((name) => RELAY_HEADER.test(name));
    const own = { origin: origin(request), needsKey, stdio: isRelayed ? undefined : stdio };
    return htmlResponse({ ...docs, html: ownManual(docs.html, own) });
  }

  async function tracePage(encodedHandle: string, isBrowser: boolean): Promise<Response> {
    const handle = decodeSegment(encodedHandle);
    const report = handle === undefined ? undefined : await trace?.(handle);
    const viewer = report || isBrowser ? (await pages())?.viewer : undefined;
    if (!viewer) {
      if (report) return notBuilt();
      return refusal(404, "not_found", "No such conversation: the handle is wrong, or it has expired.");
    }
    const html = embedReport(viewer.html, report ? JSON.stringify(report) : NO_SUCH_TRACE);
    return htmlResponse({ ...viewer, html }, report ? 200 : 404);
  }

  return async (request) => {
    const { pathname } = new URL(request.url);
    const isBrowser = request.headers.get("accept")?.includes("text/html") === true;
    const handle = (trace || isBrowser) && TRACE_PATH.exec(pathname)?.[1];
    if (pathname !== "/" && !handle) return undefined;
    if (request.method !== "GET" && request.method !== "HEAD") {
      const message = "This address is a web page. MCP clients connect to /mcp.";
      return refusal(405, "method_not_allowed", message, { allow: "GET, HEAD" });
    }
    const response = await (handle ? tracePage(handle, isBrowser) : docsPage(request));
    return request.method === "HEAD" ? new Response(null, response) : response;
  };
}

function htmlResponse({ html, policy }: Page, status = 200): Response {
  return new Response(html, {
    status,
    headers: {
      ...PRIVATE_HEADERS,
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": `${policy}; frame-ancestors 'none'`,
    },
  });
}

function notBuilt(): Response {
  const message = "The pages are not built. Run `deno task docs` and reload; /mcp works without them.";
  return refusal(503, "pages_not_built", message, { "retry-after": "5" });
}

function refusal(
  code: number,
  status: string,
  error: string,
  headers: Record<string, string> = {},
): Response {
  return Response.json({ status, error }, { status: code, headers: { ...PRIVATE_HEADERS, ...headers } });
}

function decodeSegment(segment: string): string | undefined {
  try {
    return decodeURIComponent(segment);
  } catch {
    return undefined;
  }
}
