import {
  addDays,
  addMonths,
  dateParts,
  daysBetween,
  daysInMonth,
  isoDate,
  nextWeekday,
  weekdayOf,
} from "../../language/calendar.ts";
import type { DateSense, Period, Window } from "./date_phrase.ts";

export interface Anchors {
  /** Every date that today may be, Moscow's first. */
  readonly todays: readonly string[];
  /** The readings of the date said just before, in this message or an earlier one. */
  readonly previous: readonly string[];
  /** The stretch that the request names, such as «в октябре» or «на следующей неделе». */
  readonly window?: Window;
  /** This date ends a trip, so it comes after the previous one. */
  readonly ends: boolean;
}

type Sense<Kind extends DateSense["is"]> = Extract<DateSense, { is: Kind }>;

/** The days on either side of 1 January that «на Новый год» covers. */
const NEW_YEAR_HOLIDAYS = 11;
const SATURDAY = 6;

/** Every day that the words can mean, the likeliest first. None for a period. */
export function resolveSense(sense: DateSense, anchors: Anchors): string[] {
  switch (sense.is) {
    case "day":
      return resolveDay(sense, anchors);
    case "offset":
      return resolveOffset(sense, anchors);
    case "anchored":
      return resolveAnchored(sense, anchors);
    case "weekday":
      return resolveWeekday(sense, anchors);
    case "nth":
      return resolveNth(sense, anchors.todays[0]!);
    case "period":
      return [];
  }
}

function resolveAnchored({ days, anchor }: Sense<"anchored">, anchors: Anchors): string[] {
  const newYear = newYearsDay(anchors.todays[0]!);
  // People count to the New Year as either the 31st or the 1st.
  const bases = anchor.is === "period" ? [newYear, addDays(newYear, -1)] : resolveSense(anchor, anchors);
  return bases.flatMap((base) => days.map((count) => addDays(base, count)));
}

function newYearsDay(after: string): string {
  return `${dateParts(after).year + 1}-01-01`;
}

function earliest(todays: readonly string[]): string {
  return todays.reduce((a, b) => a < b ? a : b);
}

/** The next such day of the year, or none when no year near has it. */
function nextOccurrence(day: number, month: number, todays: readonly string[]): string[] {
  const from = earliest(todays);
  const { year } = dateParts(from);
  const date = [year, year + 1].map((candidate) => isoDate(candidate, month, day)).find((date) =>
    date && date >= from
  );
  return date ? [date] : [];
}

/** That day in the month of `date`, or `months` later. */
export function dayNear(day: number, date: string, months = 0): string[] {
  const { year, month } = dateParts(addMonths(date, months));
  const found = isoDate(year, month, day);
  return found ? [found] : [];
}

/** The first such day of a month on or after `from`. */
function dayFrom(day: number, from: string): string[] {
  return [0, 1, 2].flatMap((months) => dayNear(day, from, months)).filter((date) => date >= from).slice(0, 1);
}

function resolveDay(sense: Sense<"day">, { todays, previous, window, ends }: Anchors): string[] {
  const { day, month, year } = sense;
  if (month !== undefined) {
    const read = (day: number, month: number): string[] =>
      year === undefined ? nextOccurrence(day, month, todays) : [isoDate(year, month, day) ?? []].flat();
    const inYearOfPrevious = year === undefined && previous[0]
      ? isoDate(dateParts(previous[0]).year, month, day)
      : undefined;
    const later = inYearOfPrevious && inYearOfPrevious >= previous[0]! && inYearOfPrevious >= todays[0]!
      ? [inYearOfPrevious]
      : [];
    return [...read(day, month), ...later, ...(sense.swappable ? read(month, day) : [])];
  }
  if (previous[0]) {
    const [same, onward] = [dayNear(day, previous[0]), dayFrom(day, previous[0])];
    const isNear = onward[0] !== undefined && daysBetween(previous[0], onward[0]) <= 20;
    if (ends) return isNear ? onward : [...same, ...onward];
    return [
      ...same.filter((date) => date >= earliest(todays)),
      ...(isNear || same[0]! < todays[0]! ? onward : []),
    ];
  }
  return dayFrom(day, window && window.from > todays[0]! ? window.from : earliest(todays));
}

function resolveOffset({ days, months = 0, from }: Sense<"offset">, anchors: Anchors): string[] {
  const { todays, previous, ends } = anchors;
  const either = ends && previous.length > 0 ? previous : [...todays, ...previous];
  const bases = from === "today" ? todays : from === "either" ? either : previous;
  return bases.flatMap((base) => [
    ...days.map((count) => addDays(addMonths(base, months), count)),
    ...(months > 0 ? [addDays(base, months * 30)] : []),
  ]);
}

function resolveWeekday({ weekday, week }: Sense<"weekday">, anchors: Anchors): string[] {
  const { todays, previous, window, ends } = anchors;
  if (week === "last") return [nextWeekday(addDays(todays[0]!, -7), weekday)];
  const afterPrevious = previous.flatMap((date) => {
    const coming = nextWeekday(addDays(date, 1), weekday);
    return week === "next" ? [coming, addDays(coming, 7)] : [coming];
  });
  if (ends && previous.length > 0) {
    return [
      ...afterPrevious,
      ...previous.filter((date) => weekdayOf(date) === weekday),
    ];
  }
  if (window && daysBetween(window.from, window.to) <= 14) {
    // The Thursday or Friday of a weekend is the one before it.
    const first = nextWeekday(addDays(window.from, weekdayOf(window.from) === SATURDAY ? -2 : 0), weekday);
    return [first, addDays(first, 7)].filter((date, index) => index === 0 || date <= window.to);
  }
  const fromToday = todays.flatMap((today) => {
    const coming = nextWeekday(today, weekday);
    const inNextWeek = addDays(today, 7 - weekdayOf(today) + weekday);
    // On a Wednesday, «в следующую пятницу» is in two days to some people and in nine to others.
    if (week === "next") return coming === today ? [inNextWeek] : [inNextWeek, coming];
    return coming === today ? [coming, addDays(coming, 7)] : [coming];
  });
  const aroundPrevious = previous.map((date) => nextWeekday(addDays(date, -6), weekday));
  return [...fromToday, ...afterPrevious, ...aroundPrevious];
}

function resolveNth({ nth, weekday, month }: Omit<Sense<"nth">, "is">, today: string): string[] {
  const { from, to } = monthWindow(month ?? dateParts(today).month, today);
  if (weekday === undefined) return nth < 0 ? [to] : dayNear(nth, from);
  return [
    nth < 0
      ? nextWeekday(addDays(to, -6), weekday)
      : addDays(nextWeekday(from, weekday), 7 * (Math.min(nth, 5) - 1)),
  ];
}

function monthWindow(month: number, today: string): Window {
  const now = dateParts(today);
  const year = month < now.month ? now.year + 1 : now.year;
  return {
    from: isoDate(year, month, 1) ?? today,
    to: isoDate(year, month, daysInMonth(year, month)) ?? today,
  };
}

export function resolvePeriod(period: Period, today: string): Window | undefined {
  if (period.of === "unknown") return undefined;
  if (period.of === "named month") return monthWindow(period.month, today);
  if (period.of === "nth weekend") {
    const from = resolveNth({ ...period, weekday: SATURDAY }, today)[0]!;
    return { from, to: addDays(from, 1) };
  }
  if (period.of === "new year") {
    const day = newYearsDay(addDays(today, -NEW_YEAR_HOLIDAYS));
    return { from: addDays(day, -NEW_YEAR_HOLIDAYS), to: addDays(day, NEW_YEAR_HOLIDAYS) };
  }
  const ahead = period.ahead ?? 0;
  if (period.of === "month") return monthWindow(dateParts(addMonths(today, ahead)).month, today);
  const monday = addDays(today, 1 - weekdayOf(today) + 7 * ahead);
  return { from: period.of === "week" ? monday : addDays(monday, 5), to: addDays(monday, 6) };
}
