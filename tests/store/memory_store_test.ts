import { MemoryStore } from "../../server/store/memory_store.ts";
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
