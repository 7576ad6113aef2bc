/** The program that `ensurePages` starts. Of several that start at once, one builds and the rest find it done. */
import { DIST } from "../../transport/pages/pages_from.ts";
import { pagesAreFresh } from "../../cli/page_sources.ts";

async function refresh(): Promise<void> {
  await Deno.mkdir(DIST, { recursive: true });
  using lock = await Deno.open(new URL(".lock", DIST), { create: true, write: true });
  await lock.lock(true);
  if (pagesAreFresh(DIST)) return;
  // Loaded late: those that only waited for the lock have no use for the bundler.
  const { buildPages } = await import("./build_pages.ts");
  await buildPages(DIST);
}

try {
  await refresh();
} catch (error) {
  // One line, which the launcher quotes.
  console.error((error instanceof Error ? error.message : String(error)).replace(/\s+/g, " "));
  Deno.exit(1);
}
