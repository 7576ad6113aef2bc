import { LRUCache } from "lru-cache";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { type ContentPart, wireTextOf } from "../../mcp/tool_result.ts";
import { WireText } from "../../mcp/wire_text.ts";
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
    this.#entries.set(key, { result, expiresAt: this.#clock.now() + this.#ttlMs });
  }
}

/** V8 keeps Cyrillic text at two bytes a character. */
function bytesOf(value: unknown): number {
  if (typeof value === "string") return BYTES_PER_VALUE + 2 * value.length;
  if (value instanceof WireText) {
    // The whole reply stays with the text, and a reader may yet decode it.
    return value.pieces[0]!.buffer.byteLength + 2 * (value.length + (value.outline?.length ?? 0));
  }
  const children = Array.isArray(value) ? value : isJsonObject(value) ? membersOf(value) : [];
  return children.reduce<number>((sum, child) => sum + bytesOf(child), BYTES_PER_VALUE);
}

/** Without decoding a text that is still in bytes. */
function membersOf(object: JsonObject): unknown[] {
  return Object.keys(object).map((key) => key === "text" && wireTextOf(object as ContentPart) || object[key]);
}
