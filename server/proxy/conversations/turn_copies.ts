import { LRUCache } from "lru-cache";
import type { Turn } from "../../traveller/turn.ts";
import { turnsOf } from "./conversation.ts";
import type { Entry } from "./entries.ts";

const MOST_CHARACTERS = 600_000;
/** What the reading of even the shortest turn weighs, in characters of text. */
const TURN_OVERHEAD = 100;

/**
 * The gate keeps its reading of a turn for as long as that object lives, and a reading takes some twenty bytes a
 * character, which no store counts. So the gate is given copies, and only the recently used ones live on.
 */
export class TurnCopies {
  readonly #copies = new LRUCache<string, Turn>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + TURN_OVERHEAD,
  });

  /** The entry to store, for one whose turn the gate has just read. */
  forStore(entry: Entry): Entry {
    if (entry.type !== "turn") return entry;
    this.#copies.set(entry.id, entry.turn);
    return { ...entry, turn: { ...entry.turn } };
  }

  /** Stored entries, with a copy in place of each turn that will be read. */
  forGate(entries: readonly Entry[]): readonly Entry[] {
    const read = new Set(turnsOf(entries));
    return entries.map((entry) => {
      if (entry.type !== "turn" || !read.has(entry.turn)) return entry;
      if (!this.#copies.has(entry.id)) this.#copies.set(entry.id, { ...entry.turn });
      return { ...entry, turn: this.#copies.get(entry.id)! };
    });
  }
}
