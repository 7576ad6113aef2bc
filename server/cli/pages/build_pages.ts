import type { BuiltPages } from "../../http/pages/built_pages.ts";
import { PAGES_FILE } from "../../http/pages/built_pages.ts";
import { EMPTY_REPORT_SLOT } from "../../report/embedded_report.ts";
import { htmlPage } from "./html_page.ts";
import { hashPageSources } from "./page_sources.ts";
import { writeAtomically } from "./write_atomically.ts";

/** Builds the two pages that the server shows into `folder`. */
export async function buildPages(folder: URL): Promise<BuiltPages> {
  const parts = { title: "Tutu MCP Proxy", description: "", style: "", script: "" };
  const pages: BuiltPages = {
    version: 1,
    sources: hashPageSources(),
    viewer: htmlPage({ ...parts, body: EMPTY_REPORT_SLOT }),
    docs: htmlPage({ ...parts, body: "<h1>Tutu MCP Proxy</h1>" }),
  };
  await writeAtomically(new URL(PAGES_FILE, folder), JSON.stringify(pages));
  return pages;
}
