import { z } from "zod";
import { tryParseJson } from "../../json/json_object.ts";

/** Both pages lie in one file, so that a single rename replaces them together. */
export const PAGES_FILE = "pages.json";

/** The address that the manual's snippets are written with. */
export const MANUAL_ADDRESS = "http://127.0.0.1:8800";

const page = z.object({
  html: z.string(),
  /** A Content-Security-Policy that admits this page's own script and style, and nothing else. */
  policy: z.string(),
});

const builtPages = z.object({
  version: z.literal(1),
  /** A hash of the sources that the pages were built from. */
  sources: z.string(),
  viewer: page,
  docs: page,
});

export type Page = z.infer<typeof page>;
export type BuiltPages = z.infer<typeof builtPages>;

/** `undefined` for a damaged file or one of another version: both are cured by a new build. */
export function parseBuiltPages(text: string): BuiltPages | undefined {
  return builtPages.safeParse(tryParseJson(text)).data;
}
