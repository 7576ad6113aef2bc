import { renderDocs } from "../../../site/layout/render_docs.tsx";
import type { Materials } from "../../../site/manual/materials.ts";
import { type BuiltPages, type Page, PAGES_FILE } from "../../transport/pages/built_pages.ts";
import { embedReport } from "../../report/embedded_report.ts";
import type { TraceReport } from "../../report/trace_report.ts";
import { writeAtomically } from "../write_atomically.ts";
import { bundle, stopBundler } from "./bundle.ts";
import { htmlPage } from "./html_page.ts";
import { hashPageSources } from "../../cli/page_sources.ts";
import { readMaterials } from "./read_materials.ts";
import { VIEWER_FILE, viewerPage } from "./viewer_page.ts";

export const DOCS_FILE = "index.html";

export interface BuildOptions {
  /** Also writes the docs page and a viewer with this report as files, which makes the folder a static site. */
  readonly demo?: TraceReport;
  readonly descriptions?: Materials["descriptions"];
}

/** Builds the pages that the server shows into `folder`, and returns the faults found in the manual. */
export async function buildPages(
  folder: URL,
  { demo, descriptions }: BuildOptions = {},
): Promise<readonly string[]> {
  // Hashed first, so that a file saved during the build leaves the result stale.
  const sources = hashPageSources();
  const write = (name: string, text: string): Promise<void> => writeAtomically(new URL(name, folder), text);
  try {
    const [viewer, materials] = await Promise.all([viewerPage(), readMaterials(descriptions)]);
    const { page: docs, problems } = await docsPage(materials);
    await write(PAGES_FILE, JSON.stringify({ version: 1, sources, viewer, docs } satisfies BuiltPages));
    if (demo) {
      await write(VIEWER_FILE, embedReport(viewer.html, JSON.stringify(demo)));
      await write(DOCS_FILE, (await docsPage({ ...materials, demoViewer: VIEWER_FILE })).page.html);
    }
    return problems;
  } finally {
    await stopBundler();
  }
}

async function docsPage(materials: Materials): Promise<{ page: Page; problems: readonly string[] }> {
  const [script, style] = await Promise.all([
    bundle("site/browser/main.tsx"),
    bundle("site/styles/site.css"),
  ]);
  const { body, problems } = renderDocs(materials);
  const description =
    "The manual of Tutu MCP Proxy, a service between an AI agent and the MCP server of Tutu.ru.";
  return { page: htmlPage({ title: "Tutu MCP Proxy", description, style, body, script }), problems };
}
