import { LRUCache } from "lru-cache";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import type { Clock } from "./clock.ts";

/** A rough price of one value's bookkeeping, so that many small entries are bounded too. */
const BYTES_PER_VALUE = 48;

interface Entry {
  readonly result: JsonObject;
  readonly expiresAt: number;
}

/** Recent results in bounded memory, least recently used out first. */
export class ResultCache {
  readonly #entries: LRUCache<string, Entry>;
  readonly #ttlMs: number;
  readonly #clock: Clock;

  constructor(ttlMs: number, maxBytes: number, clock: Clock) {
    this.#entries = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ result }, key): number => bytesOf(key) + bytesOf(result),
    });
    this.#ttlMs = ttlMs;
    this.#clock = clock;
  }

  get(key: string): JsonObject | undefined {
    const entry = this.#entries.get(key);
    if (!entry || entry.expiresAt > this.#clock.now()) return entry?.result;
    this.#entries.delete(key);
    return undefined;
  }

  set(key: string, result: JsonObject): void {
    // Left alone, results that nobody asks for again would fill the whole bound.
    for (const [old, { expiresAt }] of this.#entries.rentries() as Iterable<[string, Entry]>) {
      if (expiresAt > this.#clock.now()) break;
      this.#entries.delete(old);
    }
    this.#entries.set(key, { result, expiresAt: this.#clock.now() + this.#ttlMs });
  }
}

/** V8 keeps Cyrillic text at two bytes a character. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return BYTES_PER_VALUE + 2 * value.length;
  const children = Array.isArray(value) ? value : isJsonObject(value) ? Object.values(value) : [];
  return children.reduce<number>((sum, child) => sum + bytesOf(child), BYTES_PER_VALUE);
}
