import { type BenchServer, startBenchProxy } from "./start_server.ts";
import { openChat, percentile, search, searchArguments, SEARCHES_A_CONVERSATION } from "./workload.ts";

const WARM_UPS = 30;
const ROUNDS = 60;

/** Prints how much longer one search takes through the proxy than straight from the stand-in. */
export async function addedTime(standIn: BenchServer) {
  await using proxy = await startBenchProxy(standIn.url);
  const paths = [
    { name: "no proxy", url: standIn.url },
    { name: "/mcp", url: proxy.url },
    { name: "/mcp?results=lean", url: `${proxy.url}?results=lean` },
  ].map((path) => ({ ...path, times: [] as number[] }));

  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    for (const { url, times } of paths) {
      const chat = await openChat(proxy.url, "2025-11-25", round);
      for (let page = 0; page < SEARCHES_A_CONVERSATION; page++) {
        const sentAt = performance.now();
        await search(url, chat, searchArguments(round, page));
        if (round >= WARM_UPS) times.push(performance.now() - sentAt);
      }
    }
  }

  console.log(
    `\nAdded time: ${
      ROUNDS * SEARCHES_A_CONVERSATION
    } searches of 30 KB on each path, one at a time and interleaved.\n`,
  );
  console.log(`${"".padEnd(20)}    p50 ms    p99 ms  added ms`);
  const direct = percentile(paths[0]!.times, 0.5);
  for (const { name, times } of paths) {
    const cells = [percentile(times, 0.5), percentile(times, 0.99), percentile(times, 0.5) - direct];
    console.log(name.padEnd(20) + cells.map((ms) => ms.toFixed(1).padStart(10)).join(""));
  }
}
