import { fileURLToPath } from "node:url";
import { DIST } from "../transport/pages/pages_from.ts";
import { grantablePath } from "./grantable_path.ts";
import { pagesAreFresh, PROJECT_ROOT } from "./page_sources.ts";

/**
 * Rebuilds stale pages in a child process, which alone may write. Never rejects: a failure is one warning.
 * There is no need to wait for it, since a running server picks up new pages.
 */
export async function ensurePages(warn: (line: string) => void = console.error): Promise<boolean> {
  try {
    if (pagesAreFresh(DIST)) return true;
    const { success, stderr } = await new Deno.Command(Deno.execPath(), {
      args: [
        "run",
        "--quiet",
        `--config=${fileURLToPath(new URL("deno.json", PROJECT_ROOT))}`,
        "--allow-read",
        "--allow-env",
        "--allow-run",
        `--allow-write=${grantablePath(fileURLToPath(DIST))}`,
        fileURLToPath(new URL("server/tooling/pages/refresh_pages.ts", PROJECT_ROOT)),
      ],
      env: { NO_COLOR: "1" },
      stdin: "null",
      stdout: "null",
    }).output();
    if (!success) throw new Error(new TextDecoder().decode(stderr).trim().split("\n")[0] || "it was stopped");
    return true;
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    warn(`Could not build the docs and trace pages (${cause}). MCP is unaffected; see \`deno task docs\`.`);
    return false;
  }
}
