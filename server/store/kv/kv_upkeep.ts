import type { StoreLimits } from "../store_limits.ts";
import { bytesOf, type Head, isAlive, leaseMs } from "./head.ts";
import { KV_KEYS } from "./kv_keys.ts";
import type { KvRecords, Packed } from "./kv_records.ts";

/** KV cannot add up sizes, so they are counted each time that this share of the total has been written. */
const SWEEP_SHARE = 1 / 16;

export function entriesOf(records: KvRecords, { log, first, next }: Head): Promise<Deno.KvEntry<Packed>[]> {
  return records.list<Packed>({ start: KV_KEYS.entry(log, first), end: KV_KEYS.entry(log, next) });
}

async function* recordsOf(records: KvRecords, head: Head): AsyncGenerator<Deno.KvEntryMaybe<Packed>> {
  yield* await entriesOf(records, head);
  for (const { id } of head.held) yield await records.get<Packed>(KV_KEYS.body(id));
}

export async function renewLog(records: KvRecords, head: Head, limits: StoreLimits): Promise<void> {
  for await (const record of recordsOf(records, head)) await records.renew(record, leaseMs(limits));
}

export async function removeLog(records: KvRecords, head: Head): Promise<void> {
  for await (const record of recordsOf(records, head)) await records.remove(record);
}

/** When it is due, removes expired conversations, and the least recently used of those beyond the total. */
export async function sweep(records: KvRecords, now: number, limits: StoreLimits): Promise<void> {
  const written = await records.get<Deno.KvU64>(KV_KEYS.written);
  if (Number(written.value?.value ?? 0) < limits.totalBytes * SWEEP_SHARE) return;
  await records.commit((operation) => operation.delete(KV_KEYS.written));

  const heads = await records.list<Head>({ prefix: KV_KEYS.heads });
  let room = limits.totalBytes;
  for (const found of heads.sort((a, b) => b.value.usedAt - a.value.usedAt)) {
    const { key, value: head } = found;
    room -= bytesOf(head);
    if (room >= 0 && isAlive(head, now, limits)) continue;
    // The check spares a conversation that has been used since it was listed.
    if (await records.commit((operation) => operation.check(found).delete(key))) {
      await removeLog(records, head);
    }
  }
}
