import assert from "node:assert/strict";
import { MemoryStore } from "../../server/store/memory_store.ts";
import { STORE_LIMITS } from "../../server/store/store_limits.ts";
import { asWireText } from "../support/as_wire_text.ts";
import { storeContract } from "./store_contract.ts";

storeContract("memory", (limits) => {
  let now = 0;
  const store = new MemoryStore({ now: () => now, limits });
  return Promise.resolve({
    store,
    twin: store,
    pass: (ms) => Promise.resolve(void (now += ms)),
    [Symbol.asyncDispose]: () => store.close(),
  });
});

Deno.test("memory: a body given as wire text reads back as text, and its escapes count in the total", async () => {
  const store = new MemoryStore({
    now: () => 0,
    limits: { ...STORE_LIMITS, totalBytes: 35_000, entries: 1 },
  });
  const text = `\uFEFFя${'"'.repeat(9_993)}{}`;
  const add = (conversation: string, id: string) =>
    store.append(conversation, { id, bytes: 10_000 }, asWireText("{}").withStart(text.slice(0, -2)));
  for (const id of ["1", "2", "3"]) await add("a", id);
  assert.equal(await store.readBody("3"), text);
  await add("b", "4");
  assert.deepEqual([await store.readBody("3"), await store.readBody("4")], [undefined, text]);
});
