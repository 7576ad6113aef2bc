import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import config from "../../../deno.json" with { type: "json" };
import { parseManual } from "../../../site/manual/manual.ts";
import type { Materials } from "../../../site/manual/materials.ts";
import { claimExamples } from "./claim_examples.ts";
import { PROJECT_ROOT, unlessMissing } from "../../cli/page_sources.ts";

const DOCS = new URL("site/docs/", PROJECT_ROOT);

/** The manual as it stands in site/docs. */
export async function readMaterials(descriptions?: Materials["descriptions"]): Promise<Materials> {
  const files = readdirSync(DOCS, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(^|\/)[^./][^/]*\.md$/.test(path))
    .map((path) => [path, Deno.readTextFileSync(join(fileURLToPath(DOCS), path))]);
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
