import assert from "node:assert/strict";
import { startRedis } from "../../support/start_redis.ts";
import { tempDir } from "../../support/temp_dir.ts";
import { type BenchServer, startDeployEntry } from "./start_server.ts";
import { inParallel, openChat, payloadOf, post, search, searchArguments } from "./workload.ts";

/** Half as many again as fill the store. */
const CONVERSATIONS = 4_000;
const SEARCHES = 3;

/**
 * Prints the peak memory of the Deploy entry point, run with no flag, under conversations that no client ends.
 * No two searches are the same, so the result cache is full too.
 */
export async function watchMemory(standIn: BenchServer) {
  using folder = tempDir();
  await using redis = await startRedis();
  console.log(
    `\nMemory of server/deploy.ts: ${CONVERSATIONS} lean conversations of a turn, ${SEARCHES} searches and a check.\n`,
  );
  console.log("store     peak MiB   seconds  grounded");
  for (const [name, store] of [["kv", "kv"], ["redis", redis.url], ["memory", "memory"]] as const) {
    await using proxy = await startDeployEntry(standIn.url, {
      TUTU_STORE: store,
      TUTU_KV_PATH: `${folder.path}/kv.db`,
    });
    const url = `${proxy.url}?results=lean`;
    let grounded = 0;
    const startedAt = performance.now();
    const finished = await inParallel(CONVERSATIONS, 600, async (index) => {
      const chat = await openChat(url, "2025-11-25", index);
      let reply;
      for (let page = 0; page < SEARCHES; page++) {
        reply = await search(url, chat, searchArguments(index, index * SEARCHES + page));
      }
      const [price] = JSON.stringify(payloadOf(reply!).offers[0].price).match(/[\d.]+/)!;
      const check = payloadOf(
        await post(url, chat, "check_groundedness", { answer_text: `Есть билет за ${price} ₽.` }),
      );
      // On a busy machine a store may time out, which says nothing about memory unless it is frequent.
      if (check.verdict === "grounded") grounded++;
    });
    assert.equal(finished, CONVERSATIONS);
    const cells = [await proxy.peakMiB(), (performance.now() - startedAt) / 1000, grounded];
    console.log(name.padEnd(8) + cells.map((cell) => cell.toFixed(0).padStart(10)).join(""));
  }
}
