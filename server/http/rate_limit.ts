import { LRUCache } from "lru-cache";
import { refusal } from "./refusal.ts";

const MINUTE_MS = 60_000;
const MOST_CLIENTS = 50_000;

interface Bucket {
  readonly tokens: number;
  readonly at: number;
}

/** A token bucket for each client, in this process. Gives the refusal for a request that is over the limit. */
export function rateLimit(perMinute: number, now: () => number): (address: string) => Response | undefined {
  if (perMinute === 0) return () => undefined;
  const buckets = new LRUCache<string, Bucket>({ max: MOST_CLIENTS });
  return (address) => {
    const client = networkOf(address);
    const at = now();
    const last = buckets.get(client) ?? { tokens: perMinute, at };
    const tokens = Math.min(perMinute, last.tokens + Math.max(0, at - last.at) * perMinute / MINUTE_MS);
    buckets.set(client, { tokens: tokens >= 1 ? tokens - 1 : tokens, at });
    if (tokens >= 1) return undefined;
    const wait = Math.ceil((1 - tokens) * 60 / perMinute);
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
