/** Dates are `YYYY-MM-DD`, and read as UTC so that the machine's time zone changes nothing. */

const DAY_MS = 86_400_000;

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** 0 is Sunday. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay();
}

export function weekdayName(date: string, language: "ru" | "en"): string {
  return new Date(date).toLocaleDateString(language, { weekday: "long", timeZone: "UTC" });
}

/** «25 августа» */
export function dayAndMonth(date: string): string {
  return new Date(date).toLocaleDateString("ru", { day: "numeric", month: "long", timeZone: "UTC" });
}

const ON_WEEKDAY = [
  "в воскресенье",
  "в понедельник",
  "во вторник",
  "в среду",
  "в четверг",
  "в пятницу",
  "в субботу",
];

/** «во вторник» */
export function onWeekday(date: string): string {
  return ON_WEEKDAY[weekdayOf(date)]!;
}

export const TRIP_DAYS_AHEAD = 6;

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
    saturday: addDays(today, 6 - weekdayOf(today) || 7),
  };
}
