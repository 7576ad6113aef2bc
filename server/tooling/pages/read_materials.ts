import { Buffer } from "node:buffer";
import config from "../../../deno.json" with { type: "json" };
import { parseManual } from "../../../site/manual/manual.ts";
import type { Materials } from "../../../site/manual/materials.ts";
import { claimExamples } from "./claim_examples.ts";
import { PROJECT_ROOT, unlessMissing } from "../../cli/page_sources.ts";

const DOCS = new URL("site/docs/", PROJECT_ROOT);

/** The manual as it stands in site/docs. */
export async function readMaterials(descriptions?: Materials["descriptions"]): Promise<Materials> {
  const files = [...Deno.readDirSync(DOCS)]
    .filter(({ name }) => name.endsWith(".md") && !name.startsWith("."))
    .map((
      { name },
    ) => [name.slice(0, -".md".length), Deno.readTextFileSync(new URL(encodeURIComponent(name), DOCS))]);
  return {
    manual: parseManual(Object.fromEntries(files)),
    version: config.version,
    picture,
    examples: await claimExamples(),
    descriptions,
  };
}

function picture(href: string): string | undefined {
  if (!href.endsWith(".png") || URL.canParse(href)) return undefined;
  const bytes = unlessMissing(() => Deno.readFileSync(new URL(href, DOCS)));
  return bytes && `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`;
}
