import assert from "node:assert/strict";
import { type BuiltPages, parseBuiltPages } from "../../server/transport/pages/built_pages.ts";
import { type PageRouteOptions, pageRoutes } from "../../server/transport/pages/page_routes.ts";
import { pagesFrom } from "../../server/transport/pages/pages_from.ts";
import { EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { SAMPLE_RUN } from "../viewer/sample_report.ts";

const PAGES: BuiltPages = {
  version: 1,
  sources: "",
  viewer: { html: `<body>${EMPTY_REPORT_SLOT}</body>`, policy: "default-src 'none'" },
  docs: {
    html: "<code>http://127.0.0.1:8800/mcp http://127.0.0.1:8800/healthz</code>",
    policy: "default-src 'none'",
  },
};

function get(path: string, options: Partial<PageRouteOptions> = {}, method = "GET", headers = {}) {
  const routes = pageRoutes({
    pages: () => Promise.resolve(PAGES),
    trace: (handle) => Promise.resolve(handle === "known" ? SAMPLE_RUN : undefined),
    ...options,
  });
  return routes(new Request(`https://proxy.test${path}`, { method, headers }));
}

Deno.test("the docs page has the server's own address in every snippet, as text", async () => {
  assert.equal(
    await (await get("/"))!.text(),
    "<code>https://proxy.test/mcp https://proxy.test/healthz</code>",
  );
  assert.match(
    await (await get("/", { origin: () => `http://a"<$&` }))!.text(),
    /^<code>http:\/\/a&#34;&#60;\$&#38;\/mcp/,
  );
});

Deno.test("paths are shown as text, and not to a reader who came through a tunnel", async () => {
  const docs = { html: '<code data-client="claude-desktop"></code>', policy: "" };
  const stdio = { command: "/home/<b>$&/deno", args: [], env: {} };
  const html = async (headers = {}) =>
    (await get("/", { pages: () => Promise.resolve({ ...PAGES, docs }), stdio }, "GET", headers))!.text();
  assert.ok((await html()).includes("/home/&#60;b&#62;$&#38;/deno"));
  for (const name of ["X-Forwarded-For", "Forwarded", "X-Real-IP"]) {
    assert.equal(await html({ [name]: "x" }), docs.html);
  }
});

Deno.test("a trace arrives whole, and nothing in it can close its element", async () => {
  const html = await (await get("/traces/known"))!.text();
  const [, json] = /^<body><script[^>]*>([^<]*)<\/script><\/body>$/.exec(html)!;
  assert.deepEqual(JSON.parse(json!), JSON.parse(JSON.stringify(SAMPLE_RUN)));
});

Deno.test("a trace is kept out of caches, referrers and frames", async () => {
  const { headers, body } = (await get("/traces/known", {}, "HEAD"))!;
  assert.equal(body, null);
  assert.equal(headers.get("cache-control"), "no-store");
  assert.equal(headers.get("referrer-policy"), "no-referrer");
  assert.equal(headers.get("content-security-policy"), "default-src 'none'; frame-ancestors 'none'");
});

Deno.test("an unknown or garbled handle is a 404", async () => {
  for (const handle of ["other", "%E0%A4%A"]) assert.equal((await get(`/traces/${handle}`))?.status, 404);
});

Deno.test("there is no list of traces, and no trace when they are off", async () => {
  for (const path of ["/traces", "/traces/", "/traces/known/x", "/index.html"]) {
    assert.equal(await get(path), undefined);
  }
  assert.equal(await get("/traces/known", { trace: undefined }), undefined);
});

Deno.test("a client that posts to the page is sent to /mcp", async () => {
  const response = (await get("/", {}, "POST"))!;
  assert.deepEqual([response.status, response.headers.get("allow")], [405, "GET, HEAD"]);
  assert.match(await response.text(), /connect to \/mcp/);
});

Deno.test("pages that are not built say how to build them", async () => {
  const pages = pagesFrom(new URL("no-such-folder/", import.meta.url), { graceMs: 0 });
  for (const path of ["/", "/traces/known"]) {
    const response = (await get(path, { pages }))!;
    assert.equal(response.status, 503);
    assert.match(await response.text(), /deno task docs/);
  }
});

Deno.test("a damaged or newer file of pages counts as none", () => {
  const text = JSON.stringify(PAGES);
  assert.deepEqual(parseBuiltPages(text), PAGES);
  assert.equal(parseBuiltPages(text.slice(0, -9)), undefined);
  assert.equal(parseBuiltPages(JSON.stringify({ ...PAGES, version: 2 })), undefined);
});
