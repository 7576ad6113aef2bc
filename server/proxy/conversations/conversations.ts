import { Buffer } from "node:buffer";
import { LRUCache } from "lru-cache";
import type { StoredResult } from "../../lean/refs.ts";
import { type Store, StoreError } from "../../store/port.ts";
import { STORE_LIMITS } from "../../store/store_limits.ts";
import type { Caller } from "../caller.ts";
import type { Log } from "../log.ts";
import { type Conversation, withoutEchoes } from "./conversation.ts";
import { type Entry, ENTRY_VERSION, type LogRecord, type UseRecord } from "./entries.ts";
import { MOST_HANDLES } from "./handle_list.ts";
import { firstHandleOf, isHandle, newEntryId, newHandle, type SessionId, usesHandleOf } from "./ids.ts";
import { OneAtATime } from "./one_at_a_time.ts";
import { type KeptResult, StoredResults } from "./stored_results.ts";
import { TurnCopies } from "./turn_copies.ts";

export type Use = Pick<UseRecord, "handle" | "at">;

/** Conversations that a session used within this time may all still be going on. */
const RECENT_MS = 10 * 60_000;
/** A conversation in steady use is noted this often. */
const NOTED_EVERY_MS = 30_000;

/** For this long a session is told that its conversation is gone, and is not taken for a new one. */
const REMEMBERED_MS = 24 * 60 * 60_000;
const MOST_GAPS = 20_000;

/** What the store failed to take. */
type Gap = Pick<Conversation, "lacksResult" | "lacksTurn">;
type Marks = Pick<Entry, "follows" | "afterGap">;

/** Reads and writes the logs of conversations and of sessions. A store that is down fails no request. */
export class Conversations {
  readonly #store: Store;
  readonly #log: Log;
  readonly #now: () => number;
  readonly #order = new OneAtATime();
  readonly #turns = new TurnCopies();
  readonly #results: StoredResults;
  /** By handle. The store could not be told, so other instances learn of it from the conversation's next entry. */
  // With `max`, room for all of them would be taken at the start.
  readonly #gaps = new LRUCache<string, Gap>({
    maxSize: MOST_GAPS,
    sizeCalculation: () => 1,
    ttl: STORE_LIMITS.idleMs,
    ttlResolution: 0,
  });

  constructor(store: Store, log: Log, now: () => number) {
    this.#store = store;
    this.#results = new StoredResults(store);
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
      const gap = this.#gaps.get(handle);
      return {
        handle,
        entries,
        client,
        lost: entries.length === 0 && !gap,
        unavailable: false,
        truncated: entries[0]?.follows,
        lacksResult: gap?.lacksResult || entries.some(({ afterGap }) => afterGap),
        lacksTurn: gap?.lacksTurn,
      };
    } catch (error) {
      this.#report(error);
      return { handle, entries: [], client, lost: false, unavailable: true };
    }
  }

  /** The same, for a handle that a session leads to. That one is empty at first, and `lost` only if it once was not. */
  async readOwn(handle: string, caller: Pick<Caller, "client">): Promise<Conversation> {
    const first = await this.read(handle, caller);
    if (!first.lost) return first;
    const began = await this.#store.getValue(beganKey(handle)).catch((error: unknown) => this.#report(error));
    if (began === undefined) return { ...first, lost: false };
    // A parallel call may have begun it just now.
    const again = await this.read(handle, caller);
    return again.lost ? { ...again, truncated: true } : again;
  }

  /** While the store was down, what failed was known by the session alone. It goes to the conversation used next. */
  inSession(conversation: Conversation, id: SessionId): Conversation {
    const session = usesHandleOf(id);
    const gap = conversation.unavailable ? undefined : this.#gaps.get(session);
    if (gap) {
      this.#gaps.delete(session);
      this.#addGap(conversation.handle, gap);
    }
    return { ...conversation, ...gap, session };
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
    if (conversation.unavailable) return;
    const { client } = conversation;
    await this.#write(usesHandleOf(session), { type: "use", handle, at }, undefined, client);
    // Once its own log is gone, a session falls back on its first handle, whatever it had moved on to.
    const first = firstHandleOf(session);
    if (handle !== first && last?.handle !== handle) await this.#remember(first, client);
  }

  /** Gives the new entry's id, or `undefined` when the store did not take it. */
  async append(
    conversation: Conversation,
    record: LogRecord,
    body?: string,
  ): Promise<string | undefined> {
    const { handle, entries, client, session, unavailable, truncated } = conversation;
    const marks: Marks = {
      follows: entries.length > 0 || truncated || undefined,
      afterGap: this.#gaps.get(handle)?.lacksResult || undefined,
    };
    const id = unavailable ? undefined : await this.#write(handle, { ...record, ...marks }, body, client);
    if (id === undefined) {
      const gap = gapOf(record);
      if (gap) [handle, ...unavailable && session ? [session] : []].forEach((key) => this.#addGap(key, gap));
      return undefined;
    }
    if (record.type === "turn" && this.#gaps.has(handle)) this.#addGap(handle, { lacksTurn: false });
    if (entries.length === 0 && session) await this.#remember(handle, client);
    return id;
  }

  /** A store that is full still reads, so a log may lack what another instance failed to add. */
  takesWrites(): Promise<boolean> {
    return this.#store.setValue("probe", "", 1_000).then(() => true, () => false);
  }

  /** The results that are evidence, oldest first; `undefined` when the store is down. */
  evidence(entries: readonly Entry[]): Promise<readonly KeptResult[] | undefined> {
    return this.#results.evidence(entries).catch((error: unknown) => this.#report(error));
  }

  /** A result by its entry's id. Rejects when the store is down. */
  result(id: string): Promise<StoredResult | undefined> {
    return this.#results.get(id);
  }

  body(id: string): Promise<string | undefined> {
    return this.#store.readBody(id);
  }

  /** During a rolling upgrade, entries of a later release are passed over. */
  async #entries(handle: string): Promise<readonly Entry[]> {
    const entries = await this.#store.read(handle) as readonly Entry[];
    return this.#turns.forGate(withoutEchoes(entries.filter((entry) => entry.version <= ENTRY_VERSION)));
  }

  async #write(
    handle: string,
    record: LogRecord & Marks,
    body?: string,
    client?: string,
  ): Promise<string | undefined> {
    const id = newEntryId(record.type === "call" && record.evidence);
    const entry: Entry = {
      version: ENTRY_VERSION,
      id,
      at: this.#now(),
      bytes: Buffer.byteLength(body ?? ""),
      ...record,
    };
    return await this.#store.append(handle, this.#turns.forStore(entry), body, client)
      .then(() => id, (error: unknown) => this.#report(error));
  }

  async #remember(handle: string, client: string | undefined): Promise<void> {
    await this.#store.setValue(beganKey(handle), "", REMEMBERED_MS, client).catch((error: unknown) =>
      this.#report(error)
    );
  }

  #addGap(handle: string, gap: Gap): void {
    this.#gaps.set(handle, { ...this.#gaps.get(handle), ...gap });
  }

  /** Any other error's message may quote a handle. */
  #report(error: unknown): undefined {
    const kind = error instanceof Error ? error.name : "unknown";
    this.#log({
      event: "store_unavailable",
      error: kind,
      cause: error instanceof StoreError ? error.message : undefined,
    });
  }
}

function beganKey(handle: string): string {
  return `began:1:${handle}`;
}

function gapOf(record: LogRecord): Gap | undefined {
  if (record.type === "turn") return { lacksTurn: true };
  return record.type === "call" && (record.evidence || record.links?.length)
    ? { lacksResult: true }
    : undefined;
}
