import type { z } from "zod";
import { isLoopback } from "../transport/is_loopback.ts";
import { type Settings, SettingsError, type StoreSetting } from "./settings.ts";
import { type Variable, type VariableName, VARIABLES } from "./variables.ts";

export type Environment = Readonly<Record<string, string | undefined>>;
type ValueOf<Name extends VariableName> = z.output<(typeof VARIABLES)[Name]["schema"]>;

const PUBLIC_RATE_LIMIT = 600;

/** Throws a `SettingsError` for the first bad value. An empty value counts as unset. */
export function parseSettings(env: Environment): Settings {
  function read<Name extends VariableName>(name: Name): ValueOf<Name> | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const { schema, expects, secret }: Variable<unknown> = VARIABLES[name];
    const parsed = schema.safeParse(text);
    if (parsed.success) return parsed.data as ValueOf<Name>;
    const shown = secret?.test(text) ? "" : `, not ${JSON.stringify(text)}`;
    throw new SettingsError(`${name} must be ${expects}${shown}.`);
  }

  const host = read("TUTU_PROXY_HOST") ?? "127.0.0.1";
  const allowedHosts = read("TUTU_ALLOWED_HOSTS") ?? [];
  const trustedProxies = read("TUTU_TRUSTED_PROXIES") ?? 0;
  const local = isLocal({ host, allowedHosts, trustedProxies });
  return {
    mode: read("TUTU_PROXY_MODE") ?? "mock",
    fixturesDir: read("TUTU_FIXTURES_DIR"),
    host,
    port: read("TUTU_PROXY_PORT") ?? read("PORT") ?? 8800,
    upstreamUrl: read("TUTU_UPSTREAM_URL") ?? "https://mcp.tutu.ru/mcp",
    upstreamTimeoutMs: (read("TUTU_UPSTREAM_TIMEOUT_S") ?? 30) * 1000,
    upstreamConcurrency: read("TUTU_UPSTREAM_CONCURRENCY") ?? 4,
    catalogTtlMs: (read("TUTU_CATALOG_TTL_S") ?? 900) * 1000,
    cacheTtlMs: (read("TUTU_CACHE_TTL_S") ?? 60) * 1000,
    today: read("TUTU_TODAY"),
    store: storeSetting(read("TUTU_STORE") ?? "memory", read("TUTU_KV_PATH")),
    readOnly: read("TUTU_READ_ONLY") ?? false,
    allowedHosts,
    allowedOrigins: read("TUTU_ALLOWED_ORIGINS") ?? [],
    apiKeys: read("TUTU_API_KEYS") ?? [],
    rateLimit: read("TUTU_RATE_LIMIT") ?? (local ? 0 : PUBLIC_RATE_LIMIT),
    trustedProxies,
    // Deno puts each request's URL into a span of its own, and a trace's URL holds the handle.
    traces: read("TUTU_TRACES") ?? (local && !read("OTEL_DENO")),
  };
}

/** Whether only this machine is meant to reach the server. */
export function isLocal(settings: Pick<Settings, "host" | "allowedHosts" | "trustedProxies">): boolean {
  return isLoopback(settings.host) && settings.allowedHosts.every(isLoopback) &&
    settings.trustedProxies === 0;
}

function storeSetting(value: string, path: string | undefined): StoreSetting {
  if (value === "kv") return { kind: value, path };
  return value === "memory" ? { kind: value } : { kind: "redis", url: value };
}
