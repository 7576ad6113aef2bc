import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { parseExactJson } from "../json/exact_json.ts";
import type { Store, StoredEntry } from "./port.ts";
import { Seal } from "./seal.ts";

/** One format's keys in a shared store. */
export interface Keyspace extends Store {
  holdsConversations(): Promise<boolean>;
}

/** Format 1 is what release 0.1 wrote: the same records in the clear, under the secrets themselves. */
export type Format = 1 | 2;

interface SealedEntry extends StoredEntry {
  readonly sealed: string;
}

const OPENED_CHARACTERS = 1_500_000;
/** Entries are opened this many at a time, so that a long log does not hold the thread. */
const OPENED_AT_ONCE = 100;
const LOOK_BACK_EVERY_MS = 60_000;

/**
 * Format 2: a shared store that holds no secret and nothing readable. An entry is sealed whole with its
 * conversation's handle, a body with its entry's id, which a lean ref carries alone, and a value with its key.
 * What format 1 holds is read as the start of the same conversation, until it expires.
 */
export function sealedStore(keyspace: (format: Format) => Keyspace, now: () => number): Store {
  const [store, clear] = [keyspace(2), keyspace(1)];
  /** An entry never changes, and every call reads them all. */
  const opened = new LRUCache<string, StoredEntry>({ maxSize: OPENED_CHARACTERS });
  let lookedBack = { at: -Infinity, found: false };

  /** Asking format 1 shows the store a secret, so it is asked only while it holds something. */
  async function formatOne(): Promise<Store | undefined> {
    if (now() - lookedBack.at >= LOOK_BACK_EVERY_MS) {
      lookedBack = { found: await clear.holdsConversations(), at: now() };
    }
    return lookedBack.found ? clear : undefined;
  }

  async function openEntry(seal: Seal, { id, sealed }: SealedEntry): Promise<StoredEntry | undefined> {
    const json = await seal.open(sealed);
    if (json === undefined) return undefined;
    const entry = parseExactJson(json) as StoredEntry;
    opened.set(seal.name + id, entry, { size: json.length });
    return entry;
  }

  async function readSealed(seal: Seal): Promise<readonly StoredEntry[]> {
    const stored = await store.read(seal.name) as readonly SealedEntry[];
    const entries = stored.map(({ id }) => opened.get(seal.name + id));
    const unopened = [...entries.keys()].filter((at) => !entries[at]);
    while (unopened.length > 0) {
      await Promise.all(
        unopened.splice(0, OPENED_AT_ONCE).map(async (at) =>
          entries[at] = await openEntry(seal, stored[at]!)
        ),
      );
    }
    return entries.filter((entry) => entry !== undefined);
  }

  return {
    async append(conversation, entry, body, owner): Promise<void> {
      const [seal, bodySeal] = [new Seal("conversation", conversation), new Seal("body", entry.id)];
      const [sealed, sealedBody] = await Promise.all([
        seal.close(JSON.stringify(entry)),
        body === undefined ? undefined : bodySeal.close(body),
      ]);
      const stored: SealedEntry = { id: bodySeal.name, bytes: entry.bytes, sealed };
      await store.append(seal.name, stored, sealedBody, tagOf(owner));
    },
    async read(conversation): Promise<readonly StoredEntry[]> {
      const [earlier = [], later] = await Promise.all([
        formatOne().then((found) => found?.read(conversation)),
        readSealed(new Seal("conversation", conversation)),
      ]);
      return [...earlier, ...later];
    },
    async readBody(id): Promise<string | undefined> {
      const seal = new Seal("body", id);
      const sealed = await store.readBody(seal.name);
      return await (sealed === undefined ? (await formatOne())?.readBody(id) : seal.open(sealed));
    },
    async setValue(key, value, ttlMs): Promise<void> {
      const seal = new Seal("value", key);
      await store.setValue(seal.name, await seal.close(value), ttlMs);
    },
    async getValue(key): Promise<string | undefined> {
      const seal = new Seal("value", key);
      const sealed = await store.getValue(seal.name);
      return await (sealed === undefined ? (await formatOne())?.getValue(key) : seal.open(sealed));
    },
    close: () => Promise.all([store.close(), clear.close()]).then(() => {}),
  };
}

/** 20 bits tell clients apart, and fit some 4,000 IPv4 addresses each, so they name nobody. */
function tagOf(owner = ""): string {
  return createHash("sha256").update(owner).digest("hex").slice(0, 5);
}
