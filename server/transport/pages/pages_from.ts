import { type BuiltPages, PAGES_FILE, parseBuiltPages } from "./built_pages.ts";

export type PageSource = () => Promise<BuiltPages | undefined>;

/** The project's dist/ folder. */
export const DIST = new URL("../../../dist/", import.meta.url);

const POLL_MS = 100;

/**
 * The built pages in `folder` (a file URL that ends with a slash), read on first need and again after a rebuild.
 * The launcher builds beside a running server, so for `graceMs` from now a request waits for missing pages.
 */
export function pagesFrom(folder: URL = DIST, { graceMs = 20_000 }: { graceMs?: number } = {}): PageSource {
  const file = new URL(PAGES_FILE, folder);
  const graceEnds = performance.now() + graceMs;
  let kept: { stamp: string; pages: BuiltPages | undefined } | undefined;

  async function read(): Promise<BuiltPages | undefined> {
    try {
      const { mtime, size } = await Deno.stat(file);
      const stamp = `${mtime?.getTime()} ${size}`;
      if (kept?.stamp !== stamp) kept = { stamp, pages: parseBuiltPages(await Deno.readTextFile(file)) };
      return kept.pages;
    } catch (error) {
      if (error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory) {
        return undefined;
      }
      throw error;
    }
  }

  return async () => {
    let pages = await read();
    while (!pages && performance.now() < graceEnds) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      pages = await read();
    }
    return pages;
  };
}
