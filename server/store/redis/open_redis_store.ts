import { createHash } from "node:crypto";
import { createClient } from "redis";
import { ParsedEntries } from "../parsed_entries.ts";
import type { Store, StoredEntry } from "../port.ts";
import { STORE_LIMITS, type StoreLimits } from "../store_limits.ts";
import { APPEND, KEY_PREFIX, READ, READ_BODY } from "./redis_scripts.ts";

export interface RedisStoreOptions {
  readonly url: string;
  /** Called when the connection has ended. This store never reconnects. */
  readonly lost?: () => void;
  readonly limits?: StoreLimits;
}

const CONNECT_MS = 5_000;
const DIGESTS = new Map(
  [APPEND, READ, READ_BODY].map((script) => [script, createHash("sha1").update(script).digest("hex")]),
);

/** Conversations in one Redis server, over one connection. */
export async function openRedisStore(
  { url, lost, limits = STORE_LIMITS }: RedisStoreOptions,
): Promise<Store> {
  const client = createClient({
    url,
    RESP: 2,
    disableClientInfo: true,
    maintNotifications: "disabled",
    socket: { reconnectStrategy: false, connectTimeout: CONNECT_MS, ...serverName(url) },
  });
  client.on("error", () => client.isOpen || lost?.());
  const hangUp = (): void => void (client.isOpen && client.destroy());

  // A server that accepts and never answers would otherwise keep this socket for good.
  const timer = setTimeout(hangUp, CONNECT_MS);
  try {
    await client.connect();
    // Loaded ahead: a call that had to load its script would fall behind a later one.
    await Promise.all([...DIGESTS.keys()].map((script) => client.sendCommand(["SCRIPT", "LOAD", script])));
  } catch (error) {
    hangUp();
    throw error;
  } finally {
    clearTimeout(timer);
  }

  async function run<Reply>(script: string, args: readonly (string | number)[]): Promise<Reply> {
    const rest = [0, KEY_PREFIX, limits.idleMs, ...args].map(String);
    try {
      return await client.sendCommand<Reply>(["EVALSHA", DIGESTS.get(script)!, ...rest]);
    } catch (error) {
      if (!(error instanceof Error && error.message.startsWith("NOSCRIPT"))) throw error;
      return await client.sendCommand<Reply>(["EVAL", script, ...rest]);
    }
  }

  const parsed = new ParsedEntries();
  function entryOf(line: string): StoredEntry {
    const id = line.slice(0, line.indexOf(" "));
    return parsed.get(id) ?? parsed.parse(id, line.slice(id.length + 1));
  }

  return {
    async append(conversation, entry, body): Promise<void> {
      const kept = body !== undefined && entry.bytes <= limits.bodyBytes ? [entry.bytes, body] : [];
      const line = `${entry.id} ${JSON.stringify(entry)}`;
      await run(APPEND, [conversation, limits.totalBytes, limits.bodyBytes, limits.entries, line, ...kept]);
    },
    read: async (conversation) =>
      (await run<string[]>(READ, [conversation]))
        .map(entryOf),
    // A script reads an id up to its first space, and a client's ref may hold anything.
    readBody: async (id) =>
      /\s/.test(id) ? undefined : await run<string | null>(READ_BODY, [id]) ?? undefined,
    async setValue(key, value, ttlMs): Promise<void> {
      await client.sendCommand(["SET", valueKey(key), value, "PX", String(Math.ceil(ttlMs))]);
    },
    getValue: async (key) => await client.sendCommand<string | null>(["GET", valueKey(key)]) ?? undefined,
    close: () => Promise.resolve(hangUp()),
  };
}

function valueKey(key: string): string {
  return `${KEY_PREFIX}value:${key}`;
}

/** Hosted servers that share an address tell their tenants apart by the name in the TLS handshake. */
function serverName(url: string): { readonly servername?: string } {
  const { protocol, hostname } = new URL(url);
  return protocol === "rediss:" && /^[^[]*[a-z]/i.test(hostname) ? { servername: hostname } : {};
}
