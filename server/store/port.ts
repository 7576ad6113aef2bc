/** One line of a conversation's log. A store keeps all of its fields and reads only these. */
export interface StoredEntry {
  /** Random and unguessable; it also names the entry's body. */
  readonly id: string;
  /** The size of its body in UTF-8, or 0. */
  readonly bytes: number;
}

/**
 * Where conversations live, within `StoreLimits`. Every method rejects, and soon, when the store is down.
 * A conversation that has expired reads as empty, and its bodies are gone.
 */
export interface Store {
  /**
   * Adds an entry, with a large text that is kept apart and may be dropped before it. A conversation counts in
   * the share of the `owner` who began it.
   */
  append(conversation: string, entry: StoredEntry, body?: string, owner?: string): Promise<void>;
  /** The entries in the order of their arrival. Reading, like appending, keeps a conversation alive. */
  read(conversation: string): Promise<readonly StoredEntry[]>;
  readBody(id: string): Promise<string | undefined>;
  /** Keeps a text of any size outside the conversations. */
  setValue(key: string, value: string, ttlMs: number, owner?: string): Promise<void>;
  getValue(key: string): Promise<string | undefined>;
  close(): Promise<void>;
}

/** A shared store's failure. Its message names the cause and quotes no secret, so it may be logged. */
export class StoreError extends Error {
  override readonly name = "StoreError";
}
