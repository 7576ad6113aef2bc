#!/usr/bin/env node
/** The npm package's command: starts the launcher on the Deno that came as a dependency. */
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

// Deno's own command blocks on its child, and so would pass on no signal.
const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
const flags = ["--no-config", "--allow-read", "--allow-env", "--allow-run"];
const child = spawn(deno, ["run", ...flags, beside("tutu-mcp-proxy.js"), ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { DENO_NO_UPDATE_CHECK: "1", ...process.env },
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));

// npx signals only the shell that it put in between, which dies and leaves this process holding the port.
if (process.env.npm_command === "exec") {
  const shell = process.ppid;
  setInterval(() => process.ppid === shell || child.kill(), 500).unref();
}
