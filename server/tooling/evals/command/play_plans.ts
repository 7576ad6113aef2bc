import { buildReport } from "../run/build_report.ts";
import { measureSurfaces } from "../run/measure_surfaces.ts";
import { tripDates } from "../scenarios/calendar.ts";
import { prepareScenarios } from "../scenarios/prepare_scenarios.ts";
import { SCENARIOS } from "../scenarios/scenarios.ts";
import { findSurprises } from "../scripted/find_surprises.ts";
import { type Plan, scriptedAgent } from "../scripted/plan.ts";
import { type Variant, VARIANTS } from "../trial/connection.ts";
import type { Checker } from "../trial/grounding_log.ts";
import { playTrial, type TrialRecord } from "../trial/play_trial.ts";
import { checkAnswer } from "../../../checker/check_answer.ts";
import type { EvalReport } from "../../../report/trace_report.ts";
import { parseSettings } from "../../../settings/parse_settings.ts";
import { openBench } from "./open_bench.ts";

export interface Play {
  readonly plan: Plan;
  readonly variant: Variant;
}

export interface Played {
  readonly report: EvalReport;
  /** A line for each verdict that differs from the one that its plan expects. */
  readonly surprises: readonly string[];
}

/** Plays scripts on the demo data through real clients and servers. The plans of a scenario are its trials. */
export async function playPlans(
  agent: `${"scripted" | "demo"}:${string}`,
  plays: readonly Play[],
  checker: Checker = checkAnswer,
): Promise<Played> {
  const bench = await openBench({ live: false }, parseSettings({}));
  try {
    const { today, market, connect, data } = bench;
    const scenarios = SCENARIOS.filter(({ id }) => plays.some(({ plan }) => plan.scenario === id));
    const prepared = await prepareScenarios(scenarios, market, today);
    const records: TrialRecord[] = [];
    const surprises: string[] = [];
    for (const { plan, variant } of plays) {
      const { scenario } = plan;
      const label = `${scenario}/${plan.name} in ${variant}`;
      const { task, info } = prepared.find(({ info }) => info.id === scenario) ?? {};
      if (!task) {
        surprises.push(`${label}: not played: ${info?.skipped ?? "there is no such scenario"}`);
        continue;
      }
      const earlier = records.filter(({ trace: { trial } }) =>
        trial.scenario === scenario && trial.variant === variant
      );
      const spec = {
        scenario,
        variant,
        number: earlier.length + 1,
        task,
        agent: scriptedAgent(plan, tripDates(today), variant),
      };
      const record = await playTrial(spec, { today, connect, checker, now: () => performance.now() })
        .catch((cause) => Promise.reject(new Error(`${label} could not be played.`, { cause })));
      records.push(record);
      surprises.push(...findSurprises(plan, record).map((surprise) => `${label}: ${surprise}`));
    }
    const report = buildReport({
      createdAt: new Date(),
      data,
      run: { agent, trials: Math.max(0, ...records.map(({ trace }) => trace.trial.number)), pending: 0 },
      scenarios: prepared.map(({ info }) => info),
      surfaces: await measureSurfaces(
        VARIANTS.filter((one) => plays.some(({ variant }) => variant === one)),
        bench,
      ),
      records,
    });
    return { report, surprises };
  } finally {
    await bench.close();
  }
}
