import { Buffer } from "node:buffer";
import { LRUCache } from "lru-cache";
import type { StoredResult } from "../../lean/refs.ts";
import type { Store } from "../../store/port.ts";
import { keptBodies, STORE_LIMITS } from "../../store/store_limits.ts";
import type { Caller } from "../caller.ts";
import type { Log } from "../proxy_context.ts";
import { callsOf, type Conversation, withoutEchoes } from "./conversation.ts";
import { type CallEntry, type Entry, ENTRY_VERSION, type LogRecord, type UseRecord } from "./entries.ts";
import { MOST_HANDLES } from "./handle_list.ts";
import { firstHandleOf, isHandle, newEntryId, newHandle, type SessionId, usesHandleOf } from "./ids.ts";
import { OneAtATime } from "./one_at_a_time.ts";
import { decodeResultBody } from "./result_body.ts";
import { TurnCopies } from "./turn_copies.ts";

export interface KeptResult {
  readonly entry: CallEntry;
  /** `undefined` once it has been dropped for space. */
  readonly result: StoredResult | undefined;
}

export type Use = Pick<UseRecord, "handle" | "at">;

/** Conversations that a session used within this time may all still be going on. */
const RECENT_MS = 10 * 60_000;
/** A conversation in steady use is noted this often. */
const NOTED_EVERY_MS = 30_000;

/** Parsed offers and their indexes take about ten times the room of their text. */
const PARSED_CHARACTERS = 6_000_000;
const PARSED_TTL_MS = 5 * 60 * 1000;

/** Reads and writes the logs of conversations and of sessions. A store that is down fails no request. */
export class Conversations {
  readonly #store: Store;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #order = new OneAtATime();
  readonly #turns = new TurnCopies();
  readonly #parsed = new LRUCache<string, StoredResult>({
    maxSize: PARSED_CHARACTERS,
    ttl: PARSED_TTL_MS,
    ttlResolution: 0,
  });

  constructor(store: Store, log: Log, now: () => number) {
    this.#store = store;
    this.#log = log;
    this.#now = now;
  }

  begin(caller?: Pick<Caller, "client">): Conversation {
    return { handle: newHandle(), entries: [], client: caller?.client, lost: false, unavailable: false };
  }

  async read(handle: string, caller?: Pick<Caller, "client">): Promise<Conversation> {
    const client = caller?.client;
    try {
      const entries = isHandle(handle) ? await this.#entries(handle) : [];
      return { handle, entries, client, lost: entries.length === 0, unavailable: false };
    } catch (error) {
      this.#report(error);
      return { handle, entries: [], client, lost: false, unavailable: true };
    }
  }

  /** Parallel calls under one `key` would otherwise each begin a conversation for the words that they share. */
  inOrder<Value>(key: string | undefined, work: () => Promise<Value>): Promise<Value> {
    return key === undefined ? work() : this.#order.run(key, work);
  }

  /**
   * The conversation that a session used last, and then the others that it used recently. `undefined` when the
   * store is down.
   */
  async usesOf(session: SessionId): Promise<readonly Use[] | undefined> {
    try {
      const noted = (await this.#entries(usesHandleOf(session))).filter((entry) => entry.type === "use");
      if (noted.length === 0) {
        const first = firstHandleOf(session);
        // Format 1 kept only the latest, and as a value.
        return [{ handle: await this.#store.getValue(`session:1:${first}`) ?? first, at: -Infinity }];
      }
      return [...Map.groupBy(noted.toReversed(), ({ handle }) => handle).values()].map(([use]) => use!)
        .filter(({ at }, index) => index === 0 || at > this.#now() - RECENT_MS).slice(0, MOST_HANDLES);
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  /** Makes this the conversation that the session used last. `uses` saves a write where it already is. */
  async noteUse(session: SessionId, conversation: Conversation, [last]: readonly Use[] = []): Promise<void> {
    const { handle } = conversation;
    const at = this.#now();
    if (last?.handle === handle && last.at > at - NOTED_EVERY_MS) return;
    await this.append({ ...conversation, handle: usesHandleOf(session) }, { type: "use", handle, at });
  }

  /** Gives the new entry's id, or `undefined` when the store did not take it. */
  async append(
    conversation: Conversation,
    record: LogRecord,
    body?: string,
  ): Promise<string | undefined> {
    if (conversation.unavailable) return undefined;
    const bytes = Buffer.byteLength(body ?? "");
    const entry: Entry = { version: ENTRY_VERSION, id: newEntryId(), at: this.#now(), bytes, ...record };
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
    return this.#turns.forGate(withoutEchoes(entries.filter((entry) => entry.version <= ENTRY_VERSION)));
  }

  /** Only the error's kind: its message may quote a key, and so a handle. */
  #report(error: unknown): void {
    this.#log({ event: "store_unavailable", error: error instanceof Error ? error.name : "unknown" });
  }
}
