import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { loadEnvironment } from "../settings/load_settings.ts";
import { type Environment, parseSettings } from "../settings/parse_settings.ts";
import { type Settings, SettingsError } from "../settings/settings.ts";
import { VARIABLES } from "../settings/variables.ts";
import { exitWithLauncher, LAUNCHED_FLAG } from "./exit_with_launcher.ts";
import { LAYOUT, PACKAGED } from "./layout.ts";
import { ensurePages } from "./ensure_pages.ts";
import { permissionFlags } from "./permissions.ts";
import { profileFlags } from "./profile_flags.ts";
import { UsageError } from "./run_command.ts";

/** Left alone, V8 lets the heap reach four times what is alive before it collects. */
const HEAP_GROWTH = "--v8-flags=--heap-growing-percent=50";

/** Starts `deno serve` with the address and the permissions that the settings call for. */
export function launchServer(args: readonly string[]): Promise<number> {
  const stray = args.find((arg) => arg !== LAUNCHED_FLAG);
  if (stray !== undefined) {
    throw new UsageError(
      `serve takes no argument, not ${JSON.stringify(stray)}: its settings are variables.`,
    );
  }
  exitWithLauncher();
  const env = loadEnvironment();
  const settings = checkedSettings(env);
  const address = ["--host", settings.host, "--port", String(settings.port)];
  const flags = [...address, HEAP_GROWTH, ...permissionFlags(settings, fileURLToPath(LAYOUT.pages))];
  const exit = runDeno("serve", [...flags, fileURLToPath(LAYOUT.server), LAUNCHED_FLAG], env);
  if (!PACKAGED) void ensurePages();
  return exit;
}

/** Starts the proxy on this process's stdin and stdout. */
export function launchStdio(args: readonly string[]): Promise<number> {
  profileFlags(args);
  const env = loadEnvironment();
  return runDeno(
    "run",
    [...permissionFlags(checkedSettings(env)), fileURLToPath(LAYOUT.stdio), ...args],
    env,
  );
}

/** The server is allowed the KV file alone, so it could neither make its folder nor tell what is wrong with it. */
function checkedSettings(env: Environment): Settings {
  const settings = parseSettings(env);
  const path = settings.store.kind === "kv" ? settings.store.path : undefined;
  if (path !== undefined && (isFolder(path) || !isFolder(dirname(path)))) {
    throw new SettingsError(
      `TUTU_KV_PATH must be a file in a folder that exists, not ${JSON.stringify(path)}.`,
    );
  }
  return settings;
}

function isFolder(path: string): boolean {
  return existsSync(path) && Deno.statSync(path).isDirectory;
}

async function runDeno(
  subcommand: string,
  args: readonly string[],
  env: Readonly<Record<string, string>>,
): Promise<number> {
  const child = new Deno.Command(Deno.execPath(), {
    args: [subcommand, "--config", fileURLToPath(LAYOUT.config), ...args],
    env: Object.fromEntries(Object.entries(env).filter(([name]) => isForServer(name))),
  }).spawn();
  // On Windows Ctrl+C reaches the child by itself, and there is no SIGTERM.
  if (Deno.build.os !== "windows") {
    for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, () => stop(child));
  }
  return (await child.status).code;
}

/** Deno reads the `OTEL_` ones itself, and its exporter needs no permission. */
function isForServer(name: string): boolean {
  return name in VARIABLES || name.startsWith("OTEL_");
}

function stop(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGTERM");
  } catch (error) {
    // It has ended already: a terminal sends Ctrl+C to both processes.
    if (!(error instanceof TypeError)) throw error;
  }
}
