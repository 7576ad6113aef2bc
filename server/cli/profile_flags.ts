import { parseArgs } from "node:util";
import { parseProfile } from "../transport/parse_profile.ts";
import type { Profile } from "../mcp/profile.ts";
import { UsageError } from "./run_command.ts";

/** The stdio command's `--results=lean`, `--tools=lazy` and `--checks=host`. */
export function profileFlags(args: readonly string[]): Profile {
  const { values } = parseArgs({
    args: [...args],
    options: { results: { type: "string" }, tools: { type: "string" }, checks: { type: "string" } },
  });
  const profile = parseProfile(values);
  if (typeof profile === "string") throw new UsageError(`--${profile}`);
  return profile;
}
