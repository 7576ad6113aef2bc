import { daysBetween, isIsoDate } from "../../language/calendar.ts";
import { at, objects, text } from "../node.ts";
import type { SearchContext } from "./note_context.ts";
import { listed } from "./phrases.ts";

/** Tutu does not say when sales open. Past this many days ahead, many carriers and hotels are not selling yet. */
const SURELY_ON_SALE_DAYS = { rail: 45, bus: 30, etrain: 30, multitransport: 45, avia: 300, hotels: 300 };

const ADVICE = "say that sales may not have opened and to look again later, never that it is sold out or " +
  "that nothing runs.";

/** The cause of an empty list, where every mode was searched. */
export function beyondSales(context: SearchContext): string | undefined {
  const { search: { date, unavailable }, today } = context;
  if (!isFarAhead(date, context) || unavailable.length > 0) return undefined;
  return `Nothing is on sale yet for ${date}, which is ${daysBetween(today, date!)} days ahead: ${ADVICE}`;
}

/** A range of days may cross the end of the window, so that only its later days are empty. */
export function unopenedDayNotes(context: SearchContext): string[] {
  if (context.search.returned === 0) return [];
  const days = objects(at(context.payload, "by_date")).filter((day) => at(day, "scanned").value === 0)
    .flatMap((day) => text(at(day, "date"))?.value ?? []).filter((date) => isFarAhead(date, context));
  return days.length > 0 ? [`Nothing is on sale yet for ${listed(days, days.length)}: ${ADVICE}`] : [];
}

function isFarAhead(date: string | undefined, { search, today }: SearchContext): boolean {
  return date !== undefined && isIsoDate(date) &&
    daysBetween(today, date) > SURELY_ON_SALE_DAYS[search.domain];
}
