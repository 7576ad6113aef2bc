import { createHash } from "node:crypto";
import { parseExactJson } from "../../json/exact_json.ts";
import type { Store, StoredEntry } from "../port.ts";
import { type Format, type Keyspace, sealedStore } from "../sealed_store.ts";
import { STORE_LIMITS, type StoreLimits } from "../store_limits.ts";
import { bodiesToKeep, type Head, isAlive, leaseMs, needsRenewal, newHead, touchEveryMs } from "./head.ts";
import { KvKeys } from "./kv_keys.ts";
import { KvRecords, type Packed, whenUnlocked } from "./kv_records.ts";
import { entriesOf, removeLog, renewLog, sweep } from "./kv_upkeep.ts";

export interface KvStoreOptions {
  readonly now: () => number;
  readonly format: Format;
  readonly limits?: StoreLimits;
}

/** An allowance for the keys around each entry. */
const OVERHEAD_BYTES = 400;
const MOST_CONFLICTS = 200;
/** A key holds 2 KiB, and a client's ref may hold anything. */
const LONGEST_ID = 100;

/** Conversations in Deno KV. */
export class KvStore implements Keyspace {
  readonly #records: KvRecords;
  readonly #now: () => number;
  readonly #limits: StoreLimits;
  /** The last append of each conversation: those of one process go in turn, so only processes conflict. */
  readonly #appending = new Map<string, Promise<unknown>>();
  readonly #chores = new Map<string, Promise<unknown>>();

  constructor(kv: Deno.Kv, { now, format, limits = STORE_LIMITS }: KvStoreOptions) {
    this.#records = new KvRecords(kv, new KvKeys(format));
    this.#now = now;
    this.#limits = limits;
  }

  append(conversation: string, entry: StoredEntry, body?: string, owner = ""): Promise<void> {
    const earlier = this.#appending.get(conversation) ?? Promise.resolve();
    const done = earlier.then(() => this.#append(conversation, entry, body, owner));
    const turn: Promise<unknown> = done.catch(() => {}).then(() =>
      this.#appending.get(conversation) === turn && this.#appending.delete(conversation)
    );
    this.#appending.set(conversation, turn);
    return done;
  }

  async read(conversation: string): Promise<readonly StoredEntry[]> {
    const head = await this.#use(conversation);
    const found = head ? await entriesOf(this.#records, head) : [];
    const entries = await Promise.all(
      found.map(({ value }) => this.#parse(value)),
    );
    return entries.filter((entry) => entry !== undefined);
  }

  async readBody(id: string): Promise<string | undefined> {
    if (id.length > LONGEST_ID) return undefined;
    const { value } = await this.#records.get<Packed & { conversation: string }>(this.#records.keys.body(id));
    const head = value && await this.#use(value.conversation);
    return value && head?.held.some((body) => body.id === id) ? await this.#records.unpack(value) : undefined;
  }

  async setValue(key: string, value: string, ttlMs: number): Promise<void> {
    const expireIn = Math.ceil(ttlMs);
    // Named by content: a reader never joins the chunks of two texts, and a repeated write adds none.
    const name = `value:${createHash("sha256").update(`${key}\n${value}`).digest("base64url")}`;
    const record = { ...await this.#records.pack(name, value, expireIn), expiresAt: this.#now() + ttlMs };
    await this.#records.commit((operation) =>
      operation.set(this.#records.keys.value(key), record, { expireIn })
    );
  }

  async getValue(key: string): Promise<string | undefined> {
    const { value } = await this.#records.get<Packed & { expiresAt: number }>(this.#records.keys.value(key));
    // KV goes on serving a key for a while after its expiry.
    return value && value.expiresAt > this.#now() ? await this.#records.unpack(value) : undefined;
  }

  async holdsConversations(): Promise<boolean> {
    return (await this.#records.list({ prefix: this.#records.keys.heads }, 1)).length > 0;
  }

  /** Settles once the upkeep that earlier calls started has ended. The database stays open. */
  async close(): Promise<void> {
    while (this.#chores.size > 0) await Promise.all(this.#chores.values());
  }

  async #append(
    conversation: string,
    entry: StoredEntry,
    text: string | undefined,
    owner: string,
  ): Promise<void> {
    const [records, limits, expireIn] = [this.#records, this.#limits, leaseMs(this.#limits)];
    const line = await records.pack(`entry:${entry.id}`, JSON.stringify(entry), expireIn);
    const body = text !== undefined && entry.bytes <= limits.bodyBytes
      ? { ...await records.pack(`body:${entry.id}`, text, expireIn), conversation }
      : undefined;
    const sizeOf = ({ bytes }: Packed): number => bytes + OVERHEAD_BYTES;

    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const found = await records.get<Head>(records.keys.head(conversation));
      const [stored, now] = [found.value, this.#now()];
      const before = isAlive(stored, now, limits) ? stored : newHead(now, owner);
      const position = before.next;
      const first = Math.max(before.first, position + 1 - limits.entries);
      const pushedOut = first > before.first ? await entriesOf(records, { ...before, next: first }) : [];
      const all = body ? [...before.held, { id: entry.id, bytes: entry.bytes, position }] : before.held;
      const held = bodiesToKeep(all, first, limits.bodyBytes);
      const entryBytes = pushedOut.reduce(
        (sum, { value }) => sum - sizeOf(value),
        before.entryBytes + sizeOf(line),
      );
      const head: Head = { ...before, first, next: position + 1, held, entryBytes, usedAt: now };

      const committed = await records.commit((operation) =>
        (body ? operation.set(records.keys.body(entry.id), body, { expireIn }) : operation)
          .check(found)
          .set(found.key, head, { expireIn })
          .set(records.keys.entry(head.log, position), line, { expireIn })
          .sum(records.keys.written, BigInt(sizeOf(line) + (body ? entry.bytes : 0)))
      );
      if (!committed) continue;

      const dropped = { ...before, next: first, held: all.slice(0, all.length - held.length) };
      if (pushedOut.length + dropped.held.length > 0) {
        this.#chore(entry.id, () => removeLog(records, dropped));
      }
      if (stored && stored !== before) this.#chore(stored.log, () => removeLog(records, stored));
      this.#chore("sweep", () => sweep(records, now, limits));
      return this.#renewIfDue(conversation, head);
    }
    throw new Error("Too many writers of one conversation.");
  }

  async #parse(line: Packed): Promise<StoredEntry | undefined> {
    const json = await this.#records.unpack(line);
    return json === undefined ? undefined : parseExactJson(json) as StoredEntry;
  }

  async #use(conversation: string): Promise<Head | undefined> {
    const found = await this.#records.get<Head>(this.#records.keys.head(conversation));
    const [head, now] = [found.value, this.#now()];
    if (!isAlive(head, now, this.#limits)) return undefined;
    // A conflict is another use, which has done the same.
    if (now - head.usedAt >= touchEveryMs(this.#limits)) await this.#replace(found, { ...head, usedAt: now });
    this.#renewIfDue(conversation, head);
    return head;
  }

  #replace(found: Deno.KvEntryMaybe<Head>, head: Head): Promise<boolean> {
    const expireIn = leaseMs(this.#limits);
    return this.#records.commit((operation) => operation.check(found).set(found.key, head, { expireIn }));
  }

  #renewIfDue(conversation: string, head: Head): void {
    const writtenAt = this.#now();
    if (!needsRenewal(head, writtenAt, this.#limits)) return;
    this.#chore(head.log, async () => {
      await renewLog(this.#records, head, this.#limits);
      const found = await this.#records.get<Head>(this.#records.keys.head(conversation));
      if (found.value?.log === head.log) await this.#replace(found, { ...found.value, writtenAt });
    });
  }

  /** Work that no caller waits for. If it fails, a later use starts it again or the records expire by themselves. */
  #chore(name: string, work: () => Promise<void>): void {
    if (this.#chores.has(name)) return;
    this.#chores.set(name, work().catch(() => {}).finally(() => this.#chores.delete(name)));
  }
}

/** With no `path` it is the platform's own database: Deploy's, or a file among Deno's data for this project. */
export async function openKvStore(path: string | undefined, now: () => number): Promise<Store> {
  const kv = await whenUnlocked(() => Deno.openKv(path));
  const store = sealedStore((format) => new KvStore(kv, { now, format }), now);
  return { ...store, close: () => store.close().finally(() => kv.close()) };
}
