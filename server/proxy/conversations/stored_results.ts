import { LRUCache } from "lru-cache";
import type { StoredResult } from "../../lean/refs.ts";
import type { Store } from "../../store/port.ts";
import { keptBodies, STORE_LIMITS } from "../../store/store_limits.ts";
import { giveWay } from "../long_work.ts";
import { callsOf } from "./conversation.ts";
import type { CallEntry, Entry } from "./entries.ts";
import { decodeResultBody } from "./result_body.ts";

export interface KeptResult {
  readonly entry: CallEntry;
  /** `undefined` once it has been dropped for space. */
  readonly result: StoredResult | undefined;
}

const MOST_PARSED = 2_000;
const PARSED_TTL_MS = 5 * 60 * 1000;
/** This much is fetched and parsed before other requests get their turn. */
const BATCH_BYTES = 512 * 1024;

/** Tutu's results in a store, parsed. Every method rejects when the store is down. */
export class StoredResults {
  /**
   * Held weakly: a result with its index takes ten times the room of its text, and V8 lets the heap grow to four
   * times what is held for good.
   */
  readonly #parsed = new LRUCache<string, WeakRef<StoredResult>>({
    max: MOST_PARSED,
    ttl: PARSED_TTL_MS,
    ttlResolution: 0,
  });

  constructor(private readonly store: Store) {}

  async get(id: string): Promise<StoredResult | undefined> {
    const cached = this.#parsed.get(id)?.deref();
    if (cached) return cached;
    const result = decodeResultBody(await this.store.readBody(id) ?? "");
    if (result) this.#parsed.set(id, new WeakRef(result));
    return result;
  }

  /** The results that are evidence, oldest first. */
  async evidence(entries: readonly Entry[]): Promise<readonly KeptResult[]> {
    const kept = keptBodies(entries, STORE_LIMITS.bodyBytes);
    const calls = callsOf(entries).filter((entry) => entry.evidence);
    const results = new Map(
      calls.filter(({ id }) => kept.has(id)).map(({ id }) => [id, this.#parsed.get(id)?.deref()]),
    );
    const missing = calls.filter(({ id }) => kept.has(id) && !results.get(id));
    while (missing.length > 0) {
      let room = BATCH_BYTES;
      const batch = missing.splice(
        0,
        missing.findIndex(({ bytes }) => (room -= bytes) < 0) + 1 || missing.length,
      );
      await Promise.all(batch.map(async ({ id }) => results.set(id, await this.get(id))));
      if (missing.length > 0) await giveWay();
    }
    return calls.map((entry) => ({ entry, result: results.get(entry.id) }));
  }
}
