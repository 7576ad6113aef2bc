import { createHash } from "node:crypto";
import { createClient } from "redis";
import { parseExactJson } from "../../json/exact_json.ts";
import type { Store, StoredEntry } from "../port.ts";
import { type Format, type Keyspace, sealedStore } from "../sealed_store.ts";
import { STORE_LIMITS, type StoreLimits } from "../store_limits.ts";
import { APPEND, KEY_PREFIX, READ, READ_BODY } from "./redis_scripts.ts";

export interface RedisStoreOptions {
  readonly url: string;
  /** Called when the connection has ended, or leads to a replica. This store never reconnects. */
  readonly lost?: (cause?: unknown) => void;
  readonly limits?: StoreLimits;
}

const CONNECT_MS = 5_000;
const DIGESTS = new Map(
  [APPEND, READ, READ_BODY].map((script) => [script, createHash("sha1").update(script).digest("hex")]),
);

export async function openRedisStore(options: RedisStoreOptions): Promise<Store> {
  return sealedStore(await connectRedis(options), Date.now);
}

/** The keys of each format in one Redis server, over one connection. */
export async function connectRedis(
  { url, lost, limits = STORE_LIMITS }: RedisStoreOptions,
): Promise<(format: Format) => Keyspace> {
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

  async function send<Reply>(words: string[]): Promise<Reply> {
    try {
      return await client.sendCommand<Reply>(words);
    } catch (error) {
      // After a failover the old primary keeps its sockets, while its name now leads to the new one.
      if (/\b(READONLY|MASTERDOWN)\b/.test(String(error))) lost?.(error);
      throw error;
    }
  }
  return (format) => keyspace(send, `${KEY_PREFIX}:${format}:`, limits, hangUp);
}

type Send = <Reply>(words: string[]) => Promise<Reply>;

function keyspace(send: Send, prefix: string, limits: StoreLimits, hangUp: () => void): Keyspace {
  async function run<Reply>(script: string, args: readonly (string | number)[]): Promise<Reply> {
    const rest = [0, prefix, limits.idleMs, ...args].map(String);
    try {
      return await send<Reply>(["EVALSHA", DIGESTS.get(script)!, ...rest]);
    } catch (error) {
      if (!(error instanceof Error && error.message.startsWith("NOSCRIPT"))) throw error;
      return await send<Reply>(["EVAL", script, ...rest]);
    }
  }

  return {
    async append(conversation, entry, body, owner = ""): Promise<void> {
      const { totalBytes, bodyBytes, entries } = limits;
      const kept = body !== undefined && entry.bytes <= bodyBytes ? [entry.bytes, body] : [];
      const line = `${entry.id} ${JSON.stringify(entry)}`;
      await run(APPEND, [conversation, totalBytes, bodyBytes, entries, owner, line, ...kept]);
    },
    read: async (conversation) =>
      (await run<string[]>(READ, [conversation])).map((line) =>
        parseExactJson(line.slice(line.indexOf(" "))) as StoredEntry
      ),
    // A script reads an id up to its first space, and a client's ref may hold anything.
    readBody: async (id) =>
      /\s/.test(id) ? undefined : await run<string | null>(READ_BODY, [id]) ?? undefined,
    async setValue(key, value, ttlMs): Promise<void> {
      await send(["SET", `${prefix}value:${key}`, value, "PX", String(Math.ceil(ttlMs))]);
    },
    getValue: async (key) => await send<string | null>(["GET", `${prefix}value:${key}`]) ?? undefined,
    holdsConversations: async () => await send<number>(["EXISTS", `${prefix}used`]) === 1,
    close: () => Promise.resolve(hangUp()),
  };
}

/** Hosted servers that share an address tell their tenants apart by the name in the TLS handshake. */
function serverName(url: string): { readonly servername?: string } {
  const { protocol, hostname } = new URL(url);
  return protocol === "rediss:" && /^[^[]*[a-z]/i.test(hostname) ? { servername: hostname } : {};
}
