import { DIST } from "../transport/pages/pages_from.ts";

/** In the package this code is JavaScript, and all of its files lie in one folder. */
export const PACKAGED: boolean = import.meta.url.endsWith(".js");

const beside = (inPackage: string, inClone: string): URL =>
  new URL(PACKAGED ? inPackage : inClone, import.meta.url);

/** What the launcher needs to read the settings and start the server. It has no network and writes nothing. */
export const LAUNCHER_FLAGS: readonly string[] = ["--allow-read", "--allow-env", "--allow-run"];

/** Where the program's parts are. */
export const LAYOUT = {
  config: beside("deno.json", "../../deno.json"),
  launcher: beside("tutu-mcp-proxy.js", "main.ts"),
  server: beside("main.js", "../main.ts"),
  stdio: beside("stdio.js", "../stdio.ts"),
  pages: PACKAGED ? new URL("pages/", import.meta.url) : DIST,
} as const;
