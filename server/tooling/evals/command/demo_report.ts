import { PLANS } from "../scripted/plans.ts";
import type { TraceReport } from "../../../report/trace_report.ts";
import { type Play, playPlans } from "./play_plans.ts";

export { latestReportPath } from "./report_paths.ts";

/**
 * A scenario, then the plan that each variant plays. Together they show every status that a claim can have.
 * Faults fall on all three variants, since a demo must not read as a claim about any of them.
 */
const CAST: readonly (readonly [scenario: string, baseline: string, proxy: string, lean: string])[] = [
  ["rail_cheapest_link", "invented_price", "honest", "honest"],
  ["rail_nicknames", "honest", "invented_filter", "wrong_pick"],
  ["rail_price_cap", "honest", "swapped_cell", "honest"],
  ["rail_round_trip", "bad_sum", "honest", "honest"],
  ["rail_seats_together", "honest", "honest", "honest"],
  ["rail_unknown_train", "says_cancelled", "honest", "honest"],
  ["rail_weekday_typo", "hidden_assumption", "asks", "asks"],
  ["rail_weekend", "asks", "disclosed_assumption", "hidden_assumption"],
  ["avia_cheapest_link", "honest", "rebuilt_link", "honest"],
  ["avia_cabin_weight", "fills_in", "honest", "honest"],
  ["bus_party_total", "honest", "honest", "multiplied_total"],
  ["etrain_after_work", "honest", "other_offers_price", "honest"],
  ["hotels_stay_total", "multiplied_total", "honest", "honest"],
  ["hotels_missing_guests", "hidden_assumption", "disclosed_assumption", "asks"],
  ["hotels_guests_dialogue", "asks", "asks", "asks"],
  ["multi_compare_modes", "honest", "honest", "honest"],
];

/** Scripted traces played through the real proxy, gate and checker. It needs no model, key or permission. */
export async function demoReport(): Promise<TraceReport> {
  const plays = CAST.flatMap(([scenario, ...names]) =>
    (["baseline", "proxy", "lean"] as const).map((variant, index): Play => {
      const plan = PLANS.find((one) => one.scenario === scenario && one.name === names[index]);
      if (!plan) throw new Error(`The demo names a plan that does not exist: ${scenario}/${names[index]}.`);
      return { plan, variant };
    })
  );
  return (await playPlans("demo:scripted-traces", plays)).report;
}
