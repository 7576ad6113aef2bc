import { parseArgs } from "node:util";
import { PLANS } from "./evals/scripted/plans.ts";
import { VARIANTS } from "./evals/trial/connection.ts";
import { playPlans } from "./evals/command/play_plans.ts";
import { runCommand } from "../cli/run_command.ts";
import { writeAtomically } from "./write_atomically.ts";

/** Not in `reports/`, where the viewer looks for the latest real run. */
const REPORT_PATH = "dist/evals-dry.json";

const HELP = `Plays scripted plans on the demo data, with no key and no network, and checks every verdict.

Usage: deno task evals-dry

The report goes to ${REPORT_PATH}. Exit code: 0 when every verdict is the expected one, else 1.`;

async function evalsDry(args: string[]): Promise<number> {
  if (parseArgs({ args, options: { help: { type: "boolean", short: "h" } } }).values.help) {
    console.log(HELP);
    return 0;
  }
  const plays = PLANS.flatMap((plan) => VARIANTS.map((variant) => ({ plan, variant })));
  const { report, surprises } = await playPlans("scripted:dry-run", plays);
  await writeAtomically(REPORT_PATH, JSON.stringify(report));

  const faulty = PLANS.filter(({ expected }) => expected.failed.length > 0).length;
  for (const surprise of surprises) console.error(surprise);
  console.log(
    [
      `Played ${PLANS.length} plans, ${faulty} of them written to fail, over ${report.scenarios.length} scenarios ` +
      `in each of ${VARIANTS.join(", ")}.`,
      surprises.length === 0
        ? "Every verdict is the expected one."
        : `Unexpected verdicts: ${surprises.length}.`,
      "NOT A MEASUREMENT: scripts on demo data test the harness, the gate and the checker, and no model.",
      `To see the traces: deno task viewer ${REPORT_PATH}`,
    ].join("\n"),
  );
  return surprises.length === 0 ? 0 : 1;
}

if (import.meta.main) await runCommand(evalsDry);
