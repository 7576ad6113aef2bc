import { isAbsolute, join, resolve } from "node:path";

/** A path from the command line. `deno task` moves to the project's root, but the user typed it where they stood. */
export function typedPath(path: string): string {
  return isAbsolute(path) ? path : join(resolve(Deno.env.get("INIT_CWD") ?? "."), path);
}
