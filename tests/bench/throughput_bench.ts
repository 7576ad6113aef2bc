/** `deno task bench [--quick]`: what the proxy costs beside relays that do nothing. All of it runs on loopback. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand } from "../../server/cli/run_command.ts";
import { compareRelays, METHOD, type Plan } from "./throughput/compare_relays.ts";
import { compareStdio } from "./throughput/compare_stdio.ts";
import { startModule } from "./throughput/start_server.ts";
import { watchMemory } from "./throughput/watch_memory.ts";
import { percentile } from "./throughput/workload.ts";

const QUICK: Plan = { protocol: "2025-11-25", warmUpSeconds: 10, measuredSeconds: 12, requests: 300 };
const FULL: Plan = { protocol: "2025-11-25", warmUpSeconds: 20, measuredSeconds: 60, requests: 1_000 };

function printRatios(ratios: readonly number[], on = "") {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percentile(ratios, share).toFixed(2));
  console.log(`\nThe middle half of the rounds${on}: ${low} to ${high}`);
  console.log(`The proxy's throughput as a ratio of the SDK relay's${on}, the median round: ${median}`);
}

await runCommand(async (args) => {
  const { quick } = parseArgs({ args, options: { quick: { type: "boolean" } } }).values;
  console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores of ${cpus()[0]?.model}\n`);
  await using standIn = await startModule("stand-in", "stand_in.ts");
  console.log(METHOD);
  const ratios = await compareRelays(standIn, quick ? QUICK : FULL);
  if (!quick) {
    printRatios(await compareRelays(standIn, { ...FULL, protocol: "2026-07-28" }), " on 2026-07-28");
    await watchMemory(standIn);
    await compareStdio(standIn);
  }
  printRatios(ratios, quick ? "" : " on 2025-11-25");
  return 0;
});
