import { createHash } from "node:crypto";
import { PAGES_FILE, parseBuiltPages } from "../transport/pages/built_pages.ts";

export const PROJECT_ROOT = new URL("../../", import.meta.url);

/** What the pages' code and text come from. The rest of the server only supplies the manual's one example. */
const SOURCE_FOLDERS = ["viewer/", "site/", "server/report/", "server/json/", "server/tooling/pages/"];
/** The version, and those of the bundled packages. */
const SOURCE_FILES = ["deno.json", "deno.lock"];

/** A hash of contents rather than of file times, so that a copied or unpacked project stays fresh. */
export function hashPageSources(root: URL = PROJECT_ROOT): string {
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FOLDERS.flatMap((folder) => filesUnder(root, folder)), ...SOURCE_FILES]) {
    hash.update(`${path}\0`).update(Deno.readFileSync(new URL(path, root))).update("\0");
  }
  return hash.digest("hex");
}

/** Whether `folder` holds pages built from today's sources. With no sources at hand, any built pages will do. */
export function pagesAreFresh(folder: URL, root: URL = PROJECT_ROOT): boolean {
  const text = unlessMissing(() => Deno.readTextFileSync(new URL(PAGES_FILE, folder)));
  const pages = parseBuiltPages(text ?? "");
  if (!pages) return false;
  const sources = unlessMissing(() => hashPageSources(root));
  return sources === undefined || sources === pages.sources;
}

function filesUnder(root: URL, folder: string): string[] {
  return [...Deno.readDirSync(new URL(folder, root))]
    .filter(({ name }) => !name.startsWith("."))
    .flatMap(({ name, isDirectory }) => {
      const path = folder + encodeURIComponent(name);
      return isDirectory ? filesUnder(root, `${path}/`) : [path];
    })
    .sort();
}

export function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
