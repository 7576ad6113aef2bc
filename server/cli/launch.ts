import { fileURLToPath } from "node:url";
import { DIST } from "../http/pages/pages_from.ts";
import { loadEnvironment } from "../settings/load_settings.ts";
import { parseSettings } from "../settings/parse_settings.ts";
import { VARIABLE_NAMES } from "../settings/variables.ts";
import { LAUNCHED_FLAG } from "./exit_with_launcher.ts";
import { ensurePages } from "./pages/ensure_pages.ts";
import { permissionFlags } from "./permissions.ts";
import { profileFlags } from "./profile_flags.ts";
import { UsageError } from "./run_command.ts";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Starts `deno serve` with the address and the permissions that the settings call for. */
export function launchServer(args: readonly string[]): Promise<number> {
  if (args.length > 0) {
    throw new UsageError(
      `serve takes no argument, not ${JSON.stringify(args[0])}: its settings are variables.`,
    );
  }
  const env = loadEnvironment();
  const settings = parseSettings(env);
  const address = ["--host", settings.host, "--port", String(settings.port)];
  const flags = [...address, ...permissionFlags(settings, fileURLToPath(DIST))];
  const exit = runDeno("serve", [...flags, pathOf("../main.ts"), LAUNCHED_FLAG], env);
  void ensurePages();
  return exit;
}

/** Starts the proxy on this process's stdin and stdout. */
export function launchStdio(args: readonly string[]): Promise<number> {
  profileFlags(args);
  const env = loadEnvironment();
  return runDeno(
    "run",
    [...permissionFlags(parseSettings(env)), pathOf("../stdio.ts"), ...args],
    env,
  );
}

async function runDeno(
  subcommand: string,
  args: readonly string[],
  env: Readonly<Record<string, string>>,
): Promise<number> {
  const child = new Deno.Command(Deno.execPath(), {
    args: [subcommand, "--config", pathOf("../../deno.json"), ...args],
    env: Object.fromEntries(VARIABLE_NAMES.flatMap((name) => name in env ? [[name, env[name]!]] : [])),
  }).spawn();
  // On Windows Ctrl+C reaches the child by itself, and there is no SIGTERM.
  if (Deno.build.os !== "windows") {
    for (const signal of ["SIGINT", "SIGTERM"] as const) Deno.addSignalListener(signal, () => stop(child));
  }
  return (await child.status).code;
}

function stop(child: Deno.ChildProcess): void {
  try {
    child.kill("SIGTERM");
  } catch (error) {
    // It has ended already: a terminal sends Ctrl+C to both processes.
    if (!(error instanceof TypeError)) throw error;
  }
}
