import { TRIP_DAYS_AHEAD } from "../scenarios/calendar.ts";
import type { Market } from "../scenarios/market.ts";
import { prepareScenarios } from "../scenarios/prepare_scenarios.ts";
import { SCENARIOS } from "../scenarios/scenarios.ts";
import { addDays } from "../../../language/calendar.ts";
import { moscowDate } from "../../../language/russian_dates.ts";
import { DAYS_AHEAD as RECORDED_DAYS_AHEAD } from "../../record/default_plan.ts";
import { UsageError } from "../../../cli/run_command.ts";

/**
 * How far the recorded trip may lie from a folder's own date: the evals recorded it, or `deno task record` did,
 * or it has no stamps and is dated by its first trip.
 */
const TRIP_OFFSETS = [TRIP_DAYS_AHEAD, RECORDED_DAYS_AHEAD, 0];

/** The "today" on which the most scenarios find their data in a folder of recordings. */
export async function replayToday(recordedOn: string, market: Market): Promise<string> {
  let best = { today: recordedOn, playable: 0 };
  for (const offset of TRIP_OFFSETS) {
    const today = addDays(recordedOn, offset - TRIP_DAYS_AHEAD);
    const playable = (await prepareScenarios(SCENARIOS, market, today)).filter(({ task }) => task).length;
    if (playable > best.playable) best = { today, playable };
  }
  return best.today;
}

/** Tutu answers a past date with an empty list, which would be saved beside the real ones. */
export function liveToday(recordedOn: string | undefined, now: string = moscowDate(Date.now())): string {
  if (recordedOn === undefined || addDays(recordedOn, TRIP_DAYS_AHEAD) > now) return recordedOn ?? now;
  throw new UsageError(
    `The recordings date from ${recordedOn}, and their trip has left. ` +
      "Replay them without --live, or record into another --fixtures folder.",
  );
}
