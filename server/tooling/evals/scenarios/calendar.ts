/** Dates are `YYYY-MM-DD`, and read as UTC so that the machine's time zone changes nothing. */
import { addDays, nextWeekday, weekdayOf } from "../../../language/calendar.ts";

export function weekdayName(date: string, language: "ru" | "en"): string {
  return new Date(date).toLocaleDateString(language, { weekday: "long", timeZone: "UTC" });
}

/** «25 августа» */
export function dayAndMonth(date: string): string {
  return new Date(date).toLocaleDateString("ru", { day: "numeric", month: "long", timeZone: "UTC" });
}

const ON_WEEKDAY = [
  "в понедельник",
  "во вторник",
  "в среду",
  "в четверг",
  "в пятницу",
  "в субботу",
  "в воскресенье",
];

/** «во вторник» */
export function onWeekday(date: string): string {
  return ON_WEEKDAY[weekdayOf(date) - 1]!;
}

export const TRIP_DAYS_AHEAD = 6;
const SATURDAY = 6;

/** The dates that scenarios speak of. Each lies a fixed number of days ahead, so that recorded runs replay. */
export interface TripDates {
  readonly today: string;
  /** The day of every one-way trip. */
  readonly day: string;
  readonly checkIn: string;
  /** Two nights after `checkIn`. */
  readonly checkOut: string;
  /** The first Saturday after today. */
  readonly saturday: string;
}

export function tripDates(today: string): TripDates {
  return {
    today,
    day: addDays(today, TRIP_DAYS_AHEAD),
    checkIn: addDays(today, 13),
    checkOut: addDays(today, 15),
    saturday: nextWeekday(addDays(today, 1), SATURDAY),
  };
}
