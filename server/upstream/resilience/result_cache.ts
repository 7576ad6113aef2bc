import { LRUCache } from "lru-cache";
import { parseExactJson } from "../../json/exact_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { deflate, inflate } from "../../store/deflate.ts";
import type { Clock } from "./clock.ts";

/** A rough price of one entry's bookkeeping, so that many small ones are bounded too. */
const BYTES_PER_ENTRY = 2_000;

interface Entry {
  /** Outside the JavaScript heap, which V8 lets grow to four times what it holds. */
  readonly deflated: Uint8Array;
  readonly expiresAt: number;
}

/** Recent results up to `maxBytes` of JSON, least recently used out first. */
export class ResultCache {
  readonly #entries: LRUCache<string, Entry>;

  constructor(private readonly ttlMs: number, maxBytes: number, private readonly clock: Clock) {
    this.#entries = new LRUCache({ maxSize: maxBytes });
  }

  get(key: string): JsonObject | undefined {
    const entry = this.#entries.get(key);
    if (entry && entry.expiresAt > this.clock.now()) {
      return parseExactJson(inflate(entry.deflated)) as JsonObject;
    }
    this.#entries.delete(key);
    return undefined;
  }

  set(key: string, result: JsonObject): void {
    const json = JSON.stringify(result);
    const size = 2 * (key.length + json.length) + BYTES_PER_ENTRY;
    this.#entries.set(key, { deflated: deflate(json), expiresAt: this.clock.now() + this.ttlMs }, { size });
  }
}
