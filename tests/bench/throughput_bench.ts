/** `deno task bench [--quick]`: what the proxy costs beside relays that do nothing. All of it runs on loopback. */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand } from "../../server/cli/run_command.ts";
import { compareRelays, type Plan } from "./throughput/compare_relays.ts";
import { compareStdio } from "./throughput/compare_stdio.ts";
import { startModule } from "./throughput/start_server.ts";
import { watchMemory } from "./throughput/watch_memory.ts";
import { percentile } from "./throughput/workload.ts";

const QUICK: Plan = { warmUps: 7, rounds: 9, requests: 600, seconds: 0.3 };
const FULL: Plan = { warmUps: 10, rounds: 31, requests: 1_000, seconds: 2 };

await runCommand(async (args) => {
  const { quick } = parseArgs({ args, options: { quick: { type: "boolean" } } }).values;
  console.log(`Deno ${Deno.version.deno}, ${navigator.hardwareConcurrency} cores of ${cpus()[0]?.model}\n`);
  await using standIn = await startModule("stand-in", "stand_in.ts");
  const ratios = await compareRelays(standIn, quick ? QUICK : FULL);
  if (!quick) {
    await watchMemory(standIn);
    await compareStdio(standIn);
  }
  console.log(
    `\nThe middle half of the rounds: ${
      [0.25, 0.75].map((share) => percentile(ratios, share).toFixed(2)).join(" to ")
    }`,
  );
  console.log(
    `The proxy's throughput as a ratio of the SDK relay's, the median round: ${
      percentile(ratios, 0.5).toFixed(2)
    }`,
  );
  return 0;
});
