import { daysBetween, isIsoDate } from "../../language/calendar.ts";
import type { Recording } from "./recording.ts";

const YEAR_DAYS = 366;

/** The "today" on which every recorded trip still lies ahead: the first day of recording, or else the first date asked for. */
export function dayOfRecording(recordings: readonly Recording[]): string | undefined {
  const stamped = recordings.flatMap(({ recordedOn }) => recordedOn ?? []);
  const asked = recordings.filter(({ recordedOn, result }) => !recordedOn && !result.isError).flatMap(datesIn)
    .sort();
  // Nothing is on sale over a year ahead, so a date that long before the others was a past one even then.
  const median = asked[Math.floor(asked.length / 2)] ?? "";
  return [...stamped, ...asked.filter((date) => daysBetween(date, median) < YEAR_DAYS)].sort()[0];
}

/** Nested values are left out: a ref may hold the date of a review. */
function datesIn({ call }: Recording): string[] {
  return Object.values(call.arguments).flatMap((value) => typeof value === "string" ? value.slice(0, 10) : [])
    .filter(isIsoDate);
}
