import type { Settings } from "../settings/settings.ts";
import { sourceOf } from "../settings/source_of.ts";
import { VARIABLE_NAMES } from "../settings/variables.ts";
import { grantablePath } from "./grantable_path.ts";

const DEFAULT_PORTS: Readonly<Record<string, number>> = {
  "http:": 80,
  "https:": 443,
  "redis:": 6379,
  "rediss:": 6379,
};

/** The Redis client reads these, and Deno 2.5 has no flag to hide a variable without an error. */
const REDIS_VARIABLES = ["REDIS_DEBUG_MAINTENANCE", "REDIS_EMIT_DIAGNOSTICS"];

/**
 * The Deno flags that grant the server what these settings need and no more. `deno serve` listens with no network
 * permission, so mock mode gets none.
 */
export function permissionFlags(settings: Settings, pagesDir?: string): readonly string[] {
  const { store, fixturesDir, upstreamUrl } = settings;
  const source = sourceOf(settings);
  // Deno's own place for a KV file needs no permission.
  const kvFile = store.kind === "kv" ? given(store.path) : [];
  const redis = store.kind === "redis" ? [store.url] : [];
  const grants = {
    env: [...VARIABLE_NAMES, ...(store.kind === "redis" ? REDIS_VARIABLES : [])],
    read: [...given(pagesDir), ...(source === "fixtures" ? given(fixturesDir) : []), ...kvFile].map(
      grantablePath,
    ),
    write: kvFile.map(grantablePath),
    net: [...(source === "live" ? [upstreamUrl] : []), ...redis].map(hostAndPort),
  };
  const granted = Object.entries(grants).filter(([, scopes]) => scopes.length > 0);
  return ["--no-prompt", ...granted.map(([kind, scopes]) => `--allow-${kind}=${scopes.join(",")}`)];
}

function given(path: string | undefined): readonly string[] {
  return path === undefined ? [] : [path];
}

function hostAndPort(address: string): string {
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || DEFAULT_PORTS[protocol]}`;
}
