import { resolve } from "node:path";
import type { Settings } from "../settings/settings.ts";
import { sourceOf } from "../settings/source_of.ts";
import { VARIABLE_NAMES } from "../settings/variables.ts";

/**
 * The Deno flags that grant the server what these settings need and no more. `deno serve` listens with no network
 * permission, so mock mode gets none.
 */
export function permissionFlags(settings: Settings, pagesDir?: string): readonly string[] {
  const source = sourceOf(settings);
  const grants = {
    env: VARIABLE_NAMES,
    read: [pagesDir, source === "fixtures" ? resolve(settings.fixturesDir!) : undefined],
    net: [source === "live" ? hostAndPort(settings.upstreamUrl) : undefined],
  };
  return [
    "--no-prompt",
    ...Object.entries(grants).flatMap(([kind, scopes]) => {
      // In a flag's list, a comma inside one item is written twice.
      const list = scopes.filter((scope) => scope !== undefined).map((scope) => scope.replaceAll(",", ",,"));
      return list.length > 0 ? [`--allow-${kind}=${list.join(",")}`] : [];
    }),
  ];
}

function hostAndPort(address: string): string {
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
}
