/** Arithmetic on dates written as YYYY-MM-DD, which also sort as text. */

const DAY_MS = 86_400_000;
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;

export interface DateParts {
  readonly year: number;
  readonly month: number;
  readonly day: number;
}

export function daysInMonth(year: number, month: number): number {
  return new Date(Date.UTC(year, month, 0)).getUTCDate();
}

/** The date, or `undefined` when the calendar has no such day. */
export function isoDate(year: number, month: number, day: number): string | undefined {
  if (!dayExists(year, month, day)) return undefined;
  return `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
}

function dayExists(year: number, month: number, day: number): boolean {
  return year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 &&
    (day <= 28 || day <= daysInMonth(year, month));
}

export function isIsoDate(text: string): boolean {
  if (!ISO_DATE.test(text)) return false;
  const { year, month, day } = dateParts(text);
  return dayExists(year, month, day);
}

export function dateParts(date: string): DateParts {
  return { year: Number(date.slice(0, 4)), month: Number(date.slice(5, 7)), day: Number(date.slice(8, 10)) };
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The same day of a later month, or that month's last day. */
export function addMonths(date: string, months: number): string {
  const { year, month, day } = dateParts(date);
  const last = daysInMonth(year, month + months);
  return new Date(Date.UTC(year, month - 1 + months, Math.min(day, last))).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** 1 for Monday to 7 for Sunday. */
export function weekdayOf(date: string): number {
  return new Date(Date.parse(date)).getUTCDay() || 7;
}

/** The first such weekday on or after `from`. */
export function nextWeekday(from: string, weekday: number): string {
  return addDays(from, (weekday - weekdayOf(from) + 7) % 7);
}

export function daysFrom(first: string, count: number): string[] {
  return Array.from({ length: Math.max(0, count) }, (_, days) => addDays(first, days));
}

/** Each date moved by each offset, the first offset first. */
export function shifted(dates: readonly string[], offsets: readonly number[]): string[] {
  return [...new Set(offsets.flatMap((days) => dates.map((date) => addDays(date, days))))];
}
