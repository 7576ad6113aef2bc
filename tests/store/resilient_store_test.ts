import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import type { Store } from "../../server/store/port.ts";
import { resilientStore, StoreTimeout } from "../../server/store/resilient_store.ts";

/** A store behind connections that the test can refuse, silence and cut. */
function flakyStore(initial: "up" | "refusing" = "up") {
  const data = new MemoryStore({ now: () => 0 });
  const world = { state: initial as "up" | "refusing" | "silent", open: 0, reads: 0, cut() {} };
  const changes: string[] = [];
  let recovered = Promise.withResolvers<void>();

  function connect(lost: () => void): Promise<Store> {
    if (world.state === "refusing") return Promise.reject(new Error("refused"));
    world.open++;
    world.cut = lost;
    let dead = false;
    // A connection that has once gone silent never answers again.
    const ask = <Value>(work: () => Promise<Value>) => {
      dead ||= world.state === "silent";
      return dead ? new Promise<never>(() => {}) : work();
    };
    return Promise.resolve({
      append: (...args) =>
        args[0] === "bad" ? Promise.reject(new Error("full")) : ask(() => data.append(...args)),
      read: (conversation) => (world.reads++, ask(() => data.read(conversation))),
      readBody: (id) => ask(() => data.readBody(id)),
      setValue: (...args) => ask(() => data.setValue(...args)),
      getValue: (key) => ask(() => data.getValue(key)),
      close: () => Promise.resolve(void world.open--),
    });
  }
  const store = resilientStore(connect, {
    timeoutMs: 20,
    probeEveryMs: 1,
    onChange(state, cause) {
      changes.push(cause ? `${state}: ${cause}` : state);
      if (state === "up") setTimeout(recovered.resolve);
      else recovered = Promise.withResolvers();
    },
  });
  return { store, world, changes, recovered: () => recovered.promise, [Symbol.asyncDispose]: store.close };
}

Deno.test("a store that is down at the start is used once it is up, and the log hears of each change once", async () => {
  await using flaky = flakyStore("refusing");
  await assert.rejects(flaky.store.read("log"), /refused/);
  await assert.rejects(flaky.store.read("log"), /refused/);
  flaky.world.state = "up";
  assert.deepEqual(await flaky.store.read("log"), []);
  await flaky.recovered();
  assert.deepEqual(flaky.changes, ["down: refused", "up"]);
});

Deno.test("a store that hangs is waited for once, and comes back on a new connection", async () => {
  await using flaky = flakyStore();
  const { store, world } = flaky;
  await store.append("log", { id: "a", bytes: 0 });
  world.state = "silent";
  for (let step = 0; step < 5; step++) await assert.rejects(store.read("log"), StoreTimeout);
  assert.equal(world.reads, 1);
  world.state = "up";
  await flaky.recovered();
  assert.deepEqual([await store.read("log"), world.open], [[{ id: "a", bytes: 0 }], 1]);
});

Deno.test("a refused write is logged with its cause and stops no read, and a lost connection is replaced", async () => {
  await using flaky = flakyStore();
  await assert.rejects(flaky.store.append("bad", { id: "a", bytes: 0 }), /full/);
  assert.deepEqual(await flaky.store.read("log"), []);
  await flaky.recovered();
  flaky.world.cut();
  assert.deepEqual([await flaky.store.read("log"), flaky.world.open], [[], 1]);
  assert.deepEqual(flaky.changes, ["down: full", "up"]);
});
