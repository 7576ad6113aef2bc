import { distinct, type Paging } from "../page_list.ts";
import { byRank, type Page } from "../query.ts";
import type { Day } from "./read_days.ts";
import { type DayScan, identityOf, scanDay, type TripMatch, type Wish } from "./scan_day.ts";

export interface TransportPlan extends Wish {
  readonly days: readonly Day[];
  readonly paging: Paging;
  /** The answer also gives each day's lowest price. */
  readonly byDate: boolean;
}

/** All days together: the best offers so far, and what could still change them. */
export interface Survey {
  readonly scans: readonly DayScan[];
  /** Ties keep the order of the days and then Tutu's, so that the pages of an answer never overlap. */
  readonly ranked: readonly TripMatch[];
  /** Whether an unseen offer of this day, ranked `from` or worse, could be among the rows asked for. */
  movesRows(scan: DayScan, from: number | undefined): boolean;
  /** Whether such an offer could be the day's cheapest. */
  movesPrice(scan: DayScan, from: number | undefined): boolean;
}

export function survey(plan: TransportPlan, pages: readonly Page[]): Survey {
  const scans = plan.days.map((day) => scanDay(day, pages, plan));
  const ranked = distinct(scans.flatMap(({ matches }) => matches), ({ row }) => identityOf(row)).sort(byRank);
  const lastShown = ranked[plan.paging.page * plan.paging.size - 1];
  return {
    scans,
    ranked,
    movesRows: ({ day }, from) =>
      from !== undefined &&
      (!lastShown || from < lastShown.rank ||
        (from === lastShown.rank && day.departure_date < lastShown.date)),
    movesPrice: (scan, from) =>
      from !== undefined && plan.byDate && (plan.sort !== "price_asc" || from < lowestCost(scan)),
  };
}

export function lowestCost({ matches }: DayScan): number {
  return Math.min(...matches.map(({ cost }) => cost));
}
