import { deflate, inflate } from "./deflate.ts";
import { FairShares } from "./fair_shares.ts";
import type { Store, StoredEntry } from "./port.ts";
import { STORE_LIMITS, type StoreLimits } from "./store_limits.ts";

export interface MemoryStoreOptions {
  readonly now: () => number;
  readonly limits?: StoreLimits;
}

interface Log {
  readonly owner: string;
  readonly entries: StoredEntry[];
  /** The entries whose bodies are held, oldest first. */
  readonly held: StoredEntry[];
  bodyBytes: number;
  /** All that it takes besides `bodyBytes`. */
  otherBytes: number;
  usedAt: number;
}

interface Body {
  readonly deflated: Uint8Array;
  readonly conversation: string;
}

interface Value {
  readonly value: string;
  readonly expiresAt: number;
  readonly owner: string;
}

/** An allowance for the objects and map slots around each entry or value. */
const OVERHEAD_BYTES = 400;
const VALUES_BYTES = 16 * 1024 * 1024;

const sizeOf = (entry: StoredEntry): number => 2 * JSON.stringify(entry).length + OVERHEAD_BYTES;

/** Conversations in this process. It needs no timer: each use sweeps out what has expired. */
export class MemoryStore implements Store {
  readonly #now: () => number;
  readonly #limits: StoreLimits;
  /** In order of use, the least recent first. */
  readonly #logs = new Map<string, Log>();
  readonly #bodies = new Map<string, Body>();
  readonly #logShares = new FairShares();
  readonly #values = new Map<string, Value>();
  readonly #valueShares = new FairShares();

  constructor({ now, limits = STORE_LIMITS }: MemoryStoreOptions) {
    this.#now = now;
    this.#limits = limits;
  }

  append(conversation: string, entry: StoredEntry, body?: string, owner = ""): Promise<void> {
    const log = this.#use(conversation) ??
      { owner, entries: [], held: [], bodyBytes: 0, otherBytes: 0, usedAt: this.#now() };
    this.#logs.set(conversation, log);
    log.entries.push(entry);
    log.otherBytes += sizeOf(entry);
    if (body !== undefined && entry.bytes <= this.#limits.bodyBytes) {
      this.#bodies.set(entry.id, { deflated: deflate(body), conversation });
      log.held.push(entry);
      log.bodyBytes += entry.bytes;
    }
    this.#trim(log);
    this.#logShares.use(log.owner, conversation, log.bodyBytes + log.otherBytes);
    for (const evicted of this.#logShares.evict(this.#limits.totalBytes)) this.#remove(evicted);
    return Promise.resolve();
  }

  read(conversation: string): Promise<readonly StoredEntry[]> {
    return Promise.resolve(this.#use(conversation)?.entries.slice() ?? []);
  }

  readBody(id: string): Promise<string | undefined> {
    const body = this.#bodies.get(id);
    return Promise.resolve(body && this.#use(body.conversation) && inflate(body.deflated));
  }

  setValue(key: string, value: string, ttlMs: number, client = ""): Promise<void> {
    const owner = this.#values.get(key)?.owner ?? client;
    this.#values.set(key, { value, expiresAt: this.#now() + ttlMs, owner });
    this.#valueShares.use(owner, key, 2 * (key.length + value.length) + OVERHEAD_BYTES);
    for (const evicted of this.#valueShares.evict(VALUES_BYTES)) this.#values.delete(evicted);
    return Promise.resolve();
  }

  getValue(key: string): Promise<string | undefined> {
    const kept = this.#values.get(key);
    return Promise.resolve(kept && kept.expiresAt > this.#now() ? kept.value : undefined);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  #use(conversation: string): Log | undefined {
    this.#sweep();
    const log = this.#logs.get(conversation);
    if (!log) return undefined;
    log.usedAt = this.#now();
    this.#logs.delete(conversation);
    this.#logs.set(conversation, log);
    this.#logShares.use(log.owner, conversation, log.bodyBytes + log.otherBytes);
    return log;
  }

  #trim(log: Log): void {
    const dropOldestBody = (): void => {
      const oldest = log.held.shift()!;
      log.bodyBytes -= oldest.bytes;
      this.#bodies.delete(oldest.id);
    };
    while (log.bodyBytes > this.#limits.bodyBytes) dropOldestBody();
    while (log.entries.length > this.#limits.entries) {
      const oldest = log.entries.shift()!;
      log.otherBytes -= sizeOf(oldest);
      if (log.held[0] === oldest) dropOldestBody();
    }
  }

  #sweep(): void {
    const idleSince = this.#now() - this.#limits.idleMs;
    for (const [conversation, log] of this.#logs) {
      if (log.usedAt > idleSince) return;
      this.#remove(conversation);
    }
  }

  #remove(conversation: string): void {
    const { owner, held } = this.#logs.get(conversation)!;
    for (const { id } of held) this.#bodies.delete(id);
    this.#logShares.delete(owner, conversation);
    this.#logs.delete(conversation);
  }
}
