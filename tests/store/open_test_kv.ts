import { KvStore } from "../../server/store/kv/kv_store.ts";
import type { StoreLimits } from "../../server/store/store_limits.ts";

/** Two stores on one real KV, whose keys expire by the test's clock. */
export async function openTestKv(limits: StoreLimits) {
  const kv = await Deno.openKv(":memory:");
  const expiries = new Map<string, number>();
  let now = 0;

  function atomic() {
    const operation = kv.atomic();
    const set = operation.set.bind(operation);
    operation.set = (key, value, options) => {
      expiries.set(JSON.stringify(key), now + (options?.expireIn ?? Infinity));
      return set(key, value, options);
    };
    return operation;
  }
  const watched = { atomic, get: kv.get.bind(kv), getMany: kv.getMany.bind(kv), list: kv.list.bind(kv) };
  const open = () => new KvStore(watched as unknown as Deno.Kv, { now: () => now, format: 2, limits });
  const [store, twin] = [open(), open()];

  async function pass(ms: number) {
    await Promise.all([store.close(), twin.close()]);
    now += ms;
    for (const [key, at] of expiries) if (at <= now) await kv.delete(JSON.parse(key));
  }
  return { kv, store, twin, pass, [Symbol.asyncDispose]: () => pass(0).then(() => kv.close()) };
}
