import type { Store } from "../port.ts";
import { whenUnlocked } from "./kv_records.ts";
import { KvStore } from "./kv_store.ts";

/** With no `path` it is the platform's own database: Deploy's, or a file among Deno's data for this project. */
export async function openKvStore(path: string | undefined, now: () => number): Promise<Store> {
  return new KvStore(await whenUnlocked(() => Deno.openKv(path)), { now });
}
