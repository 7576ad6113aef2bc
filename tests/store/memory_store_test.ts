import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import { keptBodies, STORE_LIMITS } from "../../server/store/store_limits.ts";

const entry = (id: string, bytes = 0) => ({ id, bytes });

Deno.test("over the total, the least recently used conversation goes first, with its bodies", async () => {
  const store = new MemoryStore({ now: () => 0, limits: { ...STORE_LIMITS, totalBytes: 25_000 } });
  const add = (name: string) => store.append(name, entry(name, 10_000), "x".repeat(10_000));
  await add("a");
  await add("b");
  await store.read("a");
  await add("c");
  assert.deepEqual([await store.read("b"), await store.readBody("b")], [[], undefined]);
  assert.deepEqual([(await store.read("a")).length, (await store.read("c")).length], [1, 1]);
});

Deno.test("bodies go oldest first, and one too large to keep pushes out none", async () => {
  const store = new MemoryStore({ now: () => 0, limits: { ...STORE_LIMITS, bodyBytes: 10 } });
  const sizes = { a: 4, b: 4, huge: 11, c: 4 };
  for (const [id, bytes] of Object.entries(sizes)) {
    await store.append("log", entry(id, bytes), "x".repeat(bytes));
  }
  const bodies = await Promise.all(Object.keys(sizes).map((id) => store.readBody(id)));
  assert.deepEqual(bodies, [undefined, "xxxx", undefined, "xxxx"]);
  assert.deepEqual([...keptBodies(await store.read("log"), 10)], ["c", "b"]);
});
