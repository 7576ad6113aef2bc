import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isLocal, parseSettings } from "../settings/parse_settings.ts";
import type { Settings } from "../settings/settings.ts";
import { sourceOf } from "../settings/source_of.ts";
import { VARIABLES } from "../settings/variables.ts";
import type { StdioCommand } from "../transport/pages/client_config.ts";
import { LAUNCHER_FLAGS, LAYOUT } from "./layout.ts";

/** The command that starts this copy of the proxy on the same data, from any folder and with any `PATH`. */
export function stdioCommand(settings: Settings): StdioCommand {
  const { mode, upstreamUrl, fixturesDir, readOnly, today } = settings;
  const hasOwnUpstream = mode === "live" && upstreamUrl !== parseSettings({}).upstreamUrl;
  const config = `--config=${fileURLToPath(LAYOUT.config)}`;
  return {
    command: Deno.execPath(),
    args: ["run", config, ...LAUNCHER_FLAGS, fileURLToPath(LAYOUT.launcher), "stdio", "--results=lean"],
    env: {
      TUTU_PROXY_MODE: mode,
      ...hasOwnUpstream && { TUTU_UPSTREAM_URL: upstreamUrl },
      ...sourceOf(settings) === "fixtures" && { TUTU_FIXTURES_DIR: resolve(fixturesDir!) },
      ...readOnly && { TUTU_READ_ONLY: "true" },
      ...today && { TUTU_TODAY: today },
    },
  };
}

/** The same for the manual's page: none unless the server is local, and none that would show a password. */
export function stdioCommandToShow(settings: Settings): StdioCommand | undefined {
  const command = stdioCommand(settings);
  const hasSecret = VARIABLES.TUTU_UPSTREAM_URL.secret.test(command.env.TUTU_UPSTREAM_URL ?? "");
  return isLocal(settings) && !hasSecret ? command : undefined;
}
