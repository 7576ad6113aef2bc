import { parseArgs } from "node:util";
import { parseSettings } from "../../settings/parse_settings.ts";
import type { Settings } from "../../settings/settings.ts";
import { UsageError } from "../../cli/run_command.ts";

export const USAGE = `Usage: deno task measure [--fixtures DIR | --live] [--hashes]

Prints what an agent reads with and without the proxy: the catalog, then four whole tasks.
With neither source flag it measures the upstream that the settings name.

  --fixtures DIR  a folder of recordings
  --live          the server at TUTU_UPSTREAM_URL
  --hashes        print only the hashes of upstream's texts, for reviewed_hashes.json`;

export interface MeasureOptions {
  readonly settings: Settings;
  readonly hashes: boolean;
  /** The folder of recordings came from the command line, so an error about it names the flag. */
  readonly folderByFlag: boolean;
}

/** Every side of a task must read the same results, and a measurement must not write to a shared store. */
const OWN_SETTINGS = { TUTU_CACHE_TTL_S: "600", TUTU_STORE: "memory", TUTU_RATE_LIMIT: "0" };

/** `undefined` when help is asked for. */
export function measureOptions(
  args: string[],
  env: Record<string, string>,
  pathOf: (typed: string) => string = String,
): MeasureOptions | undefined {
  const { fixtures, live, hashes = false, help } = parseArgs({
    args,
    options: {
      fixtures: { type: "string" },
      live: { type: "boolean" },
      hashes: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  }).values;
  if (help) return undefined;
  if (fixtures !== undefined && live) throw new UsageError("Give either --fixtures or --live, not both.");
  if (fixtures?.trim() === "") throw new UsageError("--fixtures needs a folder.");
  const source: Record<string, string> = live
    ? { TUTU_PROXY_MODE: "live", TUTU_FIXTURES_DIR: "" }
    : fixtures
    ? { TUTU_PROXY_MODE: "mock", TUTU_FIXTURES_DIR: pathOf(fixtures) }
    : {};
  return {
    settings: parseSettings({ ...env, ...source, ...OWN_SETTINGS }),
    hashes,
    folderByFlag: fixtures !== undefined,
  };
}
