export type StoreSetting =
  | { readonly kind: "memory" }
  | { readonly kind: "kv"; readonly path: string | undefined }
  | { readonly kind: "redis"; readonly url: string };

export interface Settings {
  readonly mode: "mock" | "live";
  /** Recordings that mock mode replays. Without them it serves the demo data. */
  readonly fixturesDir: string | undefined;
  readonly host: string;
  readonly port: number;
  readonly upstreamUrl: string;
  readonly upstreamTimeoutMs: number;
  readonly upstreamConcurrency: number;
  readonly catalogTtlMs: number;
  readonly cacheTtlMs: number;
  readonly today: string | undefined;
  readonly store: StoreSetting;
  readonly readOnly: boolean;
  /** Allowed besides loopback: a name, `*.suffix` or `*`. */
  readonly allowedHosts: readonly string[];
  /** Allowed besides loopback: an origin or `*`. */
  readonly allowedOrigins: readonly string[];
  /** With any, `/mcp` and `/v1` need one of them. */
  readonly apiKeys: readonly string[];
  /** Requests a minute for one client; 0 is off. */
  readonly rateLimit: number;
  /** How many reverse proxies of the operator's own stand in front. */
  readonly trustedProxies: number;
  readonly traces: boolean;
}

/** A setting that the proxy cannot start with. The message is one line and names the variable. */
export class SettingsError extends Error {
  override readonly name = "SettingsError";
}
