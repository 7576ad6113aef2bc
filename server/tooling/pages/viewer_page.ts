import type { Page } from "../../transport/pages/built_pages.ts";
import { EMPTY_REPORT_SLOT } from "../../report/embedded_report.ts";
import { bundle } from "./bundle.ts";
import { htmlPage } from "./html_page.ts";

export const VIEWER_FILE = "trace-viewer.html";

/** The viewer with an empty slot for `embedReport`. */
export async function viewerPage(): Promise<Page> {
  const [script, style] = await Promise.all([bundle("viewer/main.tsx"), bundle("viewer/styles/viewer.css")]);
  return htmlPage({
    title: "Trace viewer · Tutu MCP Proxy",
    description: "Where every value in an answer came from.",
    style,
    body:
      `<noscript>The trace viewer needs JavaScript.</noscript>\n<div id="app"></div>\n${EMPTY_REPORT_SLOT}`,
    script,
  });
}
