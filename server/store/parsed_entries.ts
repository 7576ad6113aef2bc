import { LRUCache } from "lru-cache";
import { parseExactJson } from "../json/exact_json.ts";
import type { StoredEntry } from "./port.ts";

const MOST_CHARACTERS = 2_000_000;

/**
 * Entries that this process has read before. An entry never changes, and the gate reads a traveller's turn only
 * once for as long as it is given the same object.
 */
export class ParsedEntries {
  readonly #entries = new LRUCache<string, StoredEntry>({ maxSize: MOST_CHARACTERS });

  get(name: string): StoredEntry | undefined {
    return this.#entries.get(name);
  }

  parse(name: string, json: string): StoredEntry {
    const entry = parseExactJson(json) as StoredEntry;
    this.#entries.set(name, entry, { size: json.length });
    return entry;
  }
}
