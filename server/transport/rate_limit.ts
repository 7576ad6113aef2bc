import { LRUCache } from "lru-cache";
import { refusal } from "./refusal.ts";

const MINUTE_MS = 60_000;
const MOST_CLIENTS = 50_000;

interface Bucket {
  readonly tokens: number;
  readonly at: number;
}

/** Counts `requests` against an address, and gives the refusal when it is over the limit. */
export type RateLimit = (address: string, requests?: number) => Response | undefined;

/** A token bucket for each client, in this process. */
export function rateLimit(perMinute: number, now: () => number): RateLimit {
  if (perMinute === 0) return () => undefined;
  const buckets = new LRUCache<string, Bucket>({ max: MOST_CLIENTS });
  return (address, requests = 1) => {
    const client = networkOf(address);
    const at = now();
    const last = buckets.get(client) ?? { tokens: perMinute, at };
    const tokens = Math.min(perMinute, last.tokens + Math.max(0, at - last.at) * perMinute / MINUTE_MS);
    buckets.set(client, { tokens: tokens >= requests ? tokens - requests : tokens, at });
    if (tokens >= requests) return undefined;
    const wait = Math.ceil((requests - tokens) * 60 / perMinute);
    return refusal(429, `More than ${perMinute} requests a minute from this address. Retry in ${wait} s.`, {
      headers: { "retry-after": String(wait) },
      data: { status: "rate_limited", retry_after_s: wait },
    });
  };
}

/** An IPv6 client has a whole /64 to draw addresses from. */
function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}
