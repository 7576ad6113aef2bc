import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import type { KvKeys } from "./kv_keys.ts";

/** A text in UTF-8, which format 1 gzipped: its start here, and the rest in `chunks` keys under `name`. */
export interface Packed {
  readonly start: Uint8Array;
  readonly name: string;
  readonly chunks: number;
  readonly bytes: number;
}

export type Change = (operation: Deno.AtomicOperation) => Deno.AtomicOperation;

/** A value holds 64 KiB, one write 800 KiB and one `getMany` ten keys. */
const CHUNK_BYTES = 60 * 1024;
const BATCH = 10;
const LOCK_RETRIES = 100;

/** Texts of any size in Deno KV, and its operations made safe for several processes on one file. */
export class KvRecords {
  constructor(private readonly kv: Deno.Kv, readonly keys: KvKeys) {}

  get<Value>(key: Deno.KvKey): Promise<Deno.KvEntryMaybe<Value>> {
    return whenUnlocked(() => this.kv.get<Value>(key));
  }

  list<Value>(selector: Deno.KvListSelector, limit?: number): Promise<Deno.KvEntry<Value>[]> {
    return whenUnlocked(() => Array.fromAsync(this.kv.list<Value>(selector, { batchSize: 500, limit })));
  }

  /** `false` when a check failed. */
  async commit(change: Change): Promise<boolean> {
    return (await whenUnlocked(() => change(this.kv.atomic()).commit())).ok;
  }

  /** Writes the chunks, and gives the record that makes them reachable. One name is never used for two texts. */
  async pack(name: string, text: string, expireIn: number): Promise<Packed> {
    const plain = Buffer.from(text);
    // A copy, since KV would store all of a view's buffer.
    const part = (index: number): Uint8Array =>
      new Uint8Array(plain.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES));
    const chunks = Math.max(0, Math.ceil(plain.length / CHUNK_BYTES) - 1);
    const packed = { start: part(0), name, chunks, bytes: plain.length };
    await this.#setAll(
      this.#chunkKeys(packed).map((key, index) => ({ key, value: part(index + 1) })),
      expireIn,
    );
    return packed;
  }

  /** `undefined` when a chunk is gone. */
  async unpack(packed: Packed): Promise<string | undefined> {
    const parts = [packed.start, ...(await this.#chunks(packed)).map(({ value }) => value)];
    if (parts.includes(null)) return undefined;
    const bytes = Buffer.concat(parts as Uint8Array[]);
    return (this.keys.format === 1 ? gunzipSync(bytes) : bytes).toString();
  }

  /** Writes a record and its chunks again, to put off their expiry. */
  async renew({ key, value }: Deno.KvEntryMaybe<Packed>, expireIn: number): Promise<void> {
    if (value === null) return;
    const chunks = (await this.#chunks(value)).filter((chunk) => chunk.value !== null);
    await this.#setAll([...chunks, { key, value }], expireIn);
  }

  async remove({ key, value }: Deno.KvEntryMaybe<Packed>): Promise<void> {
    if (value === null) return;
    await this.commit((all) => [key, ...this.#chunkKeys(value)].reduce((rest, one) => rest.delete(one), all));
  }

  #chunkKeys({ name, chunks }: Packed): Deno.KvKey[] {
    return Array.from({ length: chunks }, (_, index) => this.keys.chunk(name, index));
  }

  async #chunks(packed: Packed): Promise<readonly Deno.KvEntryMaybe<Uint8Array>[]> {
    const read = (keys: Deno.KvKey[]): Promise<Deno.KvEntryMaybe<Uint8Array>[]> =>
      whenUnlocked(() => this.kv.getMany<Uint8Array[]>(keys));
    return (await Promise.all(batches(this.#chunkKeys(packed)).map(read))).flat();
  }

  async #setAll(records: readonly { key: Deno.KvKey; value: unknown }[], expireIn: number): Promise<void> {
    for (const batch of batches(records)) {
      await this.commit((all) =>
        batch.reduce((rest, { key, value }) => rest.set(key, value, { expireIn }), all)
      );
    }
  }
}

/** Two processes on one file take turns at writing it. */
export async function whenUnlocked<Value>(work: () => Promise<Value>): Promise<Value> {
  for (let attempt = 0;; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (attempt === LOCK_RETRIES || !/database is locked/.test(String(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, Math.random() * Math.min(40, 2 ** attempt)));
    }
  }
}

function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from(
    { length: Math.ceil(items.length / BATCH) },
    (_, index) => items.slice(index * BATCH, (index + 1) * BATCH),
  );
}
