import { Buffer } from "node:buffer";
import { LRUCache } from "lru-cache";
import type { StoredResult } from "../../lean/refs.ts";
import type { Store } from "../../store/port.ts";
import { keptBodies, STORE_LIMITS } from "../../store/store_limits.ts";
import type { SessionId } from "../caller.ts";
import type { Log } from "../proxy_context.ts";
import { callsOf, type Conversation } from "./conversation.ts";
import { type CallEntry, type Entry, ENTRY_VERSION, type LogRecord } from "./entries.ts";
import { firstHandleOf, isHandle, LEAST_SECRET_LENGTH, newEntryId, newHandle } from "./ids.ts";
import { decodeResultBody } from "./result_body.ts";
import { TurnCopies } from "./turn_copies.ts";

export interface KeptResult {
  readonly entry: CallEntry;
  /** `undefined` once it has been dropped for space. */
  readonly result: StoredResult | undefined;
}

/** Parsed offers and their indexes take about ten times the room of their text. */
const PARSED_CHARACTERS = 6_000_000;
const PARSED_TTL_MS = 5 * 60 * 1000;

/** Finds a request's conversation and reads and writes its log. A store that is down fails no request. */
export class Conversations {
  readonly #store: Store;
  readonly #log: Log;
  readonly #turns = new TurnCopies();
  readonly #parsed = new LRUCache<string, StoredResult>({
    maxSize: PARSED_CHARACTERS,
    ttl: PARSED_TTL_MS,
    ttlResolution: 0,
  });

  constructor(store: Store, log: Log) {
    this.#store = store;
    this.#log = log;
  }

  /** The conversation that `named` is the handle of, or else the session's, or else a new one. */
  async open(named: string | undefined, sessions: readonly SessionId[]): Promise<Conversation> {
    if (named !== undefined && isHandle(named)) return await this.read(named);
    const lost = named !== undefined && named.length >= LEAST_SECRET_LENGTH;
    const session = secretSession(sessions);
    if (!session) return { ...this.begin(), lost };
    const first = firstHandleOf(session);
    try {
      const moved = await this.#store.getValue(sessionKey(first));
      const [entries] = await Promise.all([
        this.#entries(moved ?? first),
        moved === undefined ? undefined : this.bind(sessions, moved),
      ]);
      return { handle: moved ?? first, entries, lost, unavailable: false };
    } catch (error) {
      return this.#unavailable(first, error);
    }
  }

  begin(): Conversation {
    return { handle: newHandle(), entries: [], lost: false, unavailable: false };
  }

  async read(handle: string): Promise<Conversation> {
    try {
      const entries = isHandle(handle) ? await this.#entries(handle) : [];
      return { handle, entries, lost: entries.length === 0, unavailable: false };
    } catch (error) {
      return this.#unavailable(handle, error);
    }
  }

  /** Makes `handle` the log of the calls that carry only this session's id. */
  async bind(sessions: readonly SessionId[], handle: string): Promise<void> {
    const session = secretSession(sessions);
    if (!session) return;
    await this.#store.setValue(sessionKey(firstHandleOf(session)), handle, STORE_LIMITS.idleMs)
      .catch((error: unknown) => this.#report(error));
  }

  /** Gives the new entry's id, or `undefined` when the store did not take it. */
  async append(
    conversation: Conversation,
    record: LogRecord,
    body?: string,
  ): Promise<string | undefined> {
    if (conversation.unavailable) return undefined;
    const bytes = Buffer.byteLength(body ?? "");
    const entry: Entry = { version: ENTRY_VERSION, id: newEntryId(), bytes, ...record };
    try {
      await this.#store.append(conversation.handle, this.#turns.forStore(entry), body);
      return entry.id;
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  /** The results that are evidence, oldest first; `undefined` when the store is down. */
  async evidence(entries: readonly Entry[]): Promise<readonly KeptResult[] | undefined> {
    const kept = keptBodies(entries, STORE_LIMITS.bodyBytes);
    const load = async (entry: CallEntry): Promise<KeptResult> => ({
      entry,
      result: kept.has(entry.id) ? await this.result(entry.id) : undefined,
    });
    try {
      return await Promise.all(callsOf(entries).filter((entry) => entry.evidence).map(load));
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  /** A result by its entry's id, parsed once. Rejects when the store is down. */
  async result(id: string): Promise<StoredResult | undefined> {
    const cached = this.#parsed.get(id);
    if (cached) return cached;
    const body = await this.body(id) ?? "";
    const result = decodeResultBody(body);
    if (result) this.#parsed.set(id, result, { size: body.length });
    return result;
  }

  body(id: string): Promise<string | undefined> {
    return this.#store.readBody(id);
  }

  /** During a rolling upgrade, entries of a later release are passed over. */
  async #entries(handle: string): Promise<readonly Entry[]> {
    const entries = await this.#store.read(handle) as readonly Entry[];
    return this.#turns.forGate(entries.filter((entry) => entry.version <= ENTRY_VERSION));
  }

  #unavailable(handle: string, error: unknown): Conversation {
    this.#report(error);
    return { handle, entries: [], lost: false, unavailable: true };
  }

  /** Only the error's kind: its message may quote a key, and so a handle. */
  #report(error: unknown): void {
    this.#log({ event: "store_unavailable", error: error instanceof Error ? error.name : "unknown" });
  }
}

function secretSession(sessions: readonly SessionId[]): SessionId | undefined {
  return sessions.find(({ id }) => id.length >= LEAST_SECRET_LENGTH);
}

function sessionKey(firstHandle: string): string {
  return `session:1:${firstHandle}`;
}
