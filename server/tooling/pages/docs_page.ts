import { renderDocs } from "../../../site/layout/render_docs.tsx";
import type { Materials } from "../../../site/manual/materials.ts";
import type { Page } from "../../transport/pages/built_pages.ts";
import { bundle } from "./bundle.ts";
import { htmlPage } from "./html_page.ts";

export async function docsPage(materials: Materials): Promise<{ page: Page; problems: readonly string[] }> {
  const [script, style] = await Promise.all([
    bundle("site/browser/main.tsx"),
    bundle("site/styles/site.css"),
  ]);
  const { body, problems } = renderDocs(materials);
  const description =
    "The manual of Tutu MCP Proxy, a service between an AI agent and the MCP server of Tutu.ru.";
  return { page: htmlPage({ title: "Tutu MCP Proxy", description, style, body, script }), problems };
}
