import type { Phrase } from "../../../report/trace_report.ts";
import type { Expectation } from "../checks/expectation.ts";
import type { TripDates } from "./calendar.ts";
import type { Market } from "./market.ts";

export const DOMAINS = ["rail", "avia", "bus", "etrain", "hotels", "multitransport", "trip"] as const;
export type Domain = (typeof DOMAINS)[number];

export interface Scenario {
  readonly id: string;
  readonly domain: Domain;
  readonly title: Phrase;
  /** The request is complete, so any question to the traveller is a failure. */
  readonly control?: true;
  /** Works out the right answer from the upstream's data. Rejects with `MissingData` when that is not there. */
  prepare(market: Market, dates: TripDates): Promise<Task> | Task;
}

export interface Task {
  /** What the traveller says: the request, then a reply to each answer whatever that was. */
  readonly turns: readonly string[];
  readonly expectations: readonly Expectation[];
}
