import { z } from "zod";

export interface Variable<Value> {
  /** Completes "NAME must be …". */
  readonly expects: string;
  readonly schema: z.ZodType<Value, string>;
  /** A value that matches may hold a password, so an error does not repeat it. */
  readonly secret?: RegExp;
}

const LONGEST_TIMER_S = 2_000_000;
const URL_WITH_SECRET = /[@?]/;
const HOST_PATTERN = /^(\*|(\*\.)?[a-z0-9_.-]+|\[[0-9a-f:.]+\])$/;

const lowerCase = z.string().toLowerCase();
const digits = z.string().regex(/^\d+$/).transform(Number);
const decimal = z.string().regex(/^\d+([.,]\d+)?$/).transform((text) => Number(text.replace(",", ".")));
const list = z.string().transform((text) => text.split(/[\s,;]+/).filter(Boolean));

function wholeNumber(least: number, most: number): Variable<number> {
  return {
    expects: `a whole number from ${least} to ${most}`,
    schema: digits.pipe(z.number().min(least).max(most)),
  };
}

function seconds(least: number): Variable<number> {
  return {
    expects: `a number of seconds from ${least} to ${LONGEST_TIMER_S}`,
    schema: decimal.pipe(z.number().min(least).max(LONGEST_TIMER_S)),
  };
}

/** People paste `https://name/mcp` or `name:8800` where a host name is asked for. */
function hostName(entry: string): string {
  if (entry.includes("*")) return entry.toLowerCase();
  return URL.parse(entry.includes("://") ? entry : `http://${entry}`)?.hostname ?? "";
}

/** Built from its parts, since `URL.origin` is "null" for the schemes of extensions and desktop apps. */
function origin(entry: string): string {
  if (entry === "*") return entry;
  const url = URL.parse(entry);
  return url?.host && !url.host.includes("*") ? `${url.protocol}//${url.host}` : "";
}

function namesRedisDatabase(url: string): boolean {
  return /^(\/\d*)?$/.test(URL.parse(url)?.pathname ?? "");
}

const flag: Variable<boolean> = { expects: "true or false", schema: z.stringbool() };

export const VARIABLES = {
  TUTU_PROXY_MODE: { expects: "mock or live", schema: lowerCase.pipe(z.enum(["mock", "live"])) },
  TUTU_FIXTURES_DIR: { expects: "a folder", schema: z.string() },
  TUTU_PROXY_HOST: {
    expects: "an IP address or a host name, with no port",
    schema: lowerCase.transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
      .pipe(z.union([z.ipv4(), z.ipv6(), z.hostname().regex(/[a-z]/)])),
  },
  TUTU_PROXY_PORT: wholeNumber(0, 65_535),
  PORT: wholeNumber(0, 65_535),
  TUTU_UPSTREAM_URL: {
    expects: "an http:// or https:// URL",
    schema: z.url({ protocol: /^https?$/ }),
    secret: URL_WITH_SECRET,
  },
  TUTU_UPSTREAM_TIMEOUT_S: seconds(0.1),
  TUTU_UPSTREAM_CONCURRENCY: wholeNumber(1, 1_000),
  TUTU_CATALOG_TTL_S: seconds(0),
  TUTU_CACHE_TTL_S: seconds(0),
  TUTU_TODAY: { expects: "a real date written as YYYY-MM-DD", schema: z.iso.date() },
  TUTU_STORE: {
    expects: "memory, kv or a redis:// URL",
    schema: z.union([
      lowerCase.pipe(z.enum(["memory", "kv"])),
      z.url({ protocol: /^rediss?$/, hostname: /./ }).refine(namesRedisDatabase),
    ]),
    secret: URL_WITH_SECRET,
  },
  TUTU_KV_PATH: {
    expects: "the path of a file",
    schema: z.string().regex(/^(?!\w+:\/\/).*[^/\\]$/),
    secret: URL_WITH_SECRET,
  },
  TUTU_READ_ONLY: flag,
  TUTU_ALLOWED_HOSTS: {
    expects: "a comma-separated list of host names, such as tutu.example.com or *.example.com",
    schema: list.transform((hosts) => hosts.map(hostName)).pipe(z.array(z.string().regex(HOST_PATTERN))),
  },
  TUTU_ALLOWED_ORIGINS: {
    expects: "a comma-separated list of origins, such as https://app.example.com, or *",
    schema: list.transform((origins) => origins.map(origin)).pipe(z.array(z.string().min(1))),
  },
  TUTU_API_KEYS: {
    expects: "a comma-separated list of keys, each of 16 or more ASCII characters",
    schema: list.pipe(z.array(z.string().regex(/^[!-~]{16,}$/)).min(1)),
    secret: /./,
  },
  TUTU_RATE_LIMIT: {
    expects: "a whole number of requests a minute, or 0 for no limit",
    schema: z.union([digits, lowerCase.pipe(z.literal("off")).transform(() => 0)]),
  },
  TUTU_TRUSTED_PROXIES: wholeNumber(0, 10),
  TUTU_TRACES: flag,
  // Deno judges this one itself.
  OTEL_DENO: { expects: "true or false", schema: z.string().transform((text) => text !== "false") },
} as const satisfies Record<string, Variable<unknown>>;

export type VariableName = keyof typeof VARIABLES;

export const VARIABLE_NAMES = Object.keys(VARIABLES) as readonly VariableName[];
