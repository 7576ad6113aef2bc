/** `deno task bench [--quick] [--only PART]`: what the proxy costs in time and memory. All of it runs on loopback. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../../server/cli/run_command.ts";
import { addedTime } from "./throughput/added_time.ts";
import { compareRelays, METHOD, type Plan } from "./throughput/compare_relays.ts";
import { compareStdio } from "./throughput/compare_stdio.ts";
import { stalls } from "./throughput/stalls.ts";
import { type BenchServer, startModule } from "./throughput/start_server.ts";
import { watchMemory } from "./throughput/watch_memory.ts";
import { percentile } from "./throughput/workload.ts";

const QUICK: Plan = { protocol: "2025-11-25", warmUpSeconds: 10, measuredSeconds: 12, requests: 300 };
const FULL: Plan = { protocol: "2025-11-25", warmUpSeconds: 20, measuredSeconds: 60, requests: 1_000 };

function printRatios(ratios: readonly number[], on = "") {
  const [low, median, high] = [0.25, 0.5, 0.75].map((share) => percentile(ratios, share).toFixed(2));
  console.log(`\nThe middle half of the rounds${on}: ${low} to ${high}`);
  console.log(`The proxy's throughput as a ratio of the SDK relay's${on}, the median round: ${median}`);
}

async function throughput(standIn: BenchServer, quick: boolean) {
  console.log(`\n${METHOD}`);
  const ratios = await compareRelays(standIn, quick ? QUICK : FULL);
  if (!quick) {
    printRatios(await compareRelays(standIn, { ...FULL, protocol: "2026-07-28" }), " on 2026-07-28");
  }
  printRatios(ratios, quick ? "" : " on 2025-11-25");
}

const PARTS: Record<string, typeof throughput> = {
  time: addedTime,
  memory: watchMemory,
  stalls,
  stdio: compareStdio,
  throughput,
};

await runCommand(async (args) => {
  const { quick = false, only } =
    parseArgs({ args, options: { quick: { type: "boolean" }, only: { type: "string" } } }).values;
  if (only && !Object.hasOwn(PARTS, only)) {
    throw new UsageError(`--only takes one of ${Object.keys(PARTS).join(", ")}.`);
  }
  console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores of ${cpus()[0]?.model}`);
  await using standIn = await startModule("stand-in", "stand_in.ts");
  for (const part of only ? [only] : quick ? ["time", "throughput"] : Object.keys(PARTS)) {
    await PARTS[part]!(standIn, quick);
  }
  return 0;
});
