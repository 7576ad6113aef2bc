import { LRUCache } from "lru-cache";
import { refusal } from "./refusal.ts";

const MINUTE_MS = 60_000;
const MOST_CLIENTS = 50_000;

interface Bucket {
  readonly tokens: number;
  readonly at: number;
}

/** Counts `requests` against a client, and gives the refusal when it is over the limit. */
export type RateLimit = (client: string, requests?: number) => Response | undefined;

/** A token bucket for each client, in this process. */
export function rateLimit(perMinute: number, now: () => number): RateLimit {
  if (perMinute === 0) return () => undefined;
  const buckets = new LRUCache<string, Bucket>({ max: MOST_CLIENTS });
  return (client, requests = 1) => {
    const at = now();
    const last = buckets.get(client) ?? { tokens: perMinute, at };
    const tokens = Math.min(perMinute, last.tokens + Math.max(0, at - last.at) * perMinute / MINUTE_MS);
    buckets.set(client, { tokens: tokens >= requests ? tokens - requests : tokens, at });
    if (tokens >= requests) return undefined;
    const wait = Math.ceil((requests - tokens) * 60 / perMinute);
    return refusal(429, `More than ${perMinute} requests a minute from this client. Retry in ${wait} s.`, {
      headers: { "retry-after": String(wait) },
      data: { status: "rate_limited", retry_after_s: wait },
    });
  };
}
