import { FairShares } from "../fair_shares.ts";
import type { StoreLimits } from "../store_limits.ts";
import { bytesOf, type Head, isAlive, leaseMs } from "./head.ts";
import type { KvRecords, Packed } from "./kv_records.ts";

/** KV cannot add up sizes, so they are counted each time that this share of the total has been written. */
const SWEEP_SHARE = 1 / 16;
const HEADS_AT_ONCE = 500;

export function entriesOf(records: KvRecords, { log, first, next }: Head): Promise<Deno.KvEntry<Packed>[]> {
  return records.list<Packed>({ start: records.keys.entry(log, first), end: records.keys.entry(log, next) });
}

async function* recordsOf(records: KvRecords, head: Head): AsyncGenerator<Deno.KvEntryMaybe<Packed>> {
  yield* await entriesOf(records, head);
  for (const { id } of head.held) yield await records.get<Packed>(records.keys.body(id));
}

export async function renewLog(records: KvRecords, head: Head, limits: StoreLimits): Promise<void> {
  for await (const record of recordsOf(records, head)) await records.renew(record, leaseMs(limits));
}

export async function removeLog(records: KvRecords, head: Head): Promise<void> {
  for await (const record of recordsOf(records, head)) await records.remove(record);
}

/** When it is due, removes expired conversations, and those beyond the total. */
export async function sweep(records: KvRecords, now: number, limits: StoreLimits): Promise<void> {
  const written = await records.get<Deno.KvU64>(records.keys.written);
  if (Number(written.value?.value ?? 0) < limits.totalBytes * SWEEP_SHARE) return;
  await records.commit((operation) => operation.delete(records.keys.written));

  const listed = await listHeads(records, now, limits);
  const shares = new FairShares();
  for (const [name, { owner, bytes, alive }] of [...listed].sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
    if (alive) shares.use(owner, name, bytes);
  }
  const expired = listed.keys().filter((name) => !listed.get(name)!.alive);
  for (const name of [...shares.evict(limits.totalBytes), ...expired]) {
    const found = await records.get<Head>(records.keys.head(name));
    // A conversation that has been used since it was listed is spared.
    if (found.value === null || found.value.usedAt !== listed.get(name)!.usedAt) continue;
    if (await records.commit((operation) => operation.check(found).delete(found.key))) {
      await removeLog(records, found.value);
    }
  }
}

interface Listed extends Pick<Head, "owner" | "usedAt"> {
  readonly bytes: number;
  readonly alive: boolean;
}

/** A page at a time, since all the heads together would take many times the room of what is needed of them. */
async function listHeads(records: KvRecords, now: number, limits: StoreLimits): Promise<Map<string, Listed>> {
  const listed = new Map<string, Listed>();
  const prefix = records.keys.heads;
  for (let start = records.keys.head("");;) {
    const page = await records.list<Head>({ prefix, start }, HEADS_AT_ONCE);
    for (const { key, value: head } of page) {
      const { owner, usedAt } = head;
      listed.set(String(key.at(-1)), {
        owner,
        usedAt,
        bytes: bytesOf(head),
        alive: isAlive(head, now, limits),
      });
    }
    if (page.length < HEADS_AT_ONCE) return listed;
    start = page.at(-1)!.key;
  }
}
