import { type BenchServer, startBenchProxy } from "./start_server.ts";
import { inParallel, openChat, search, searchArguments } from "./workload.ts";

const CONVERSATIONS = 10_000;
const STEP = 1_000;
const SEARCHES = 3;

/** Prints a new proxy's resident memory as conversations pile up that no client ever ends. */
export async function watchMemory(standIn: BenchServer) {
  await using proxy = await startBenchProxy(standIn.url);
  console.log(`\nMemory: conversations of one turn and ${SEARCHES} searches, in the memory store.\n`);
  console.log("conversations   RSS MiB");
  for (let done = 0;;) {
    console.log(String(done).padStart(13) + (await proxy.residentMiB()).toFixed(0).padStart(10));
    if (done >= CONVERSATIONS) return;
    const finished = await inParallel(STEP, 60, async (index) => {
      const chat = await openChat(proxy.url, "2025-11-25", index);
      for (let page = 0; page < SEARCHES; page++) {
        await search(proxy.url, chat, searchArguments(index, page));
      }
    });
    if (finished < STEP) throw new Error(`Only ${finished} conversations in a minute.`);
    done += finished;
  }
}
