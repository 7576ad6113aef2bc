/** From the words for a day to the calendar. */
import {
  addDays,
  addMonths,
  dateParts,
  daysBetween,
  daysFrom,
  isoDate,
  nextWeekday,
  shifted,
  weekdayOf,
} from "../../language/calendar.ts";
import { distinct, type When } from "../trip.ts";
import type { Today } from "../turn.ts";
import { type DayWords, NEXT_MONTH, NEXT_YEAR, type Week } from "../words/days.ts";

export type Resolved = Pick<When, "dates" | "vague" | "fault">;

/** What is known around a day, the surest first. */
export interface Bearings {
  readonly today: Today;
  /** A period that it should lie in. */
  readonly within?: readonly string[];
  /** The days that it may follow, the likeliest first; one that it precedes; and the one that it replaces. */
  readonly after?: readonly string[];
  readonly before?: string;
  readonly near?: string;
  /** What «накануне» counts from. */
  readonly anchor?: readonly string[];
}

/** A day with no year that passed this recently is a slip, and not next year's. */
const RECENTLY = 21;
/** «С 15 по 12» is a slip, and not four weeks. */
const LONGEST_UNNAMED_SPAN = 25;

export function resolveDay(words: DayWords, bearings: Bearings): Resolved {
  const resolved = resolve(words, bearings);
  const [date] = resolved.dates;
  if (resolved.fault || resolved.vague || !date) return resolved;
  const { weekday, offsets = [0] } = words;
  const dates = resolved.dates.filter((one) => weekday === undefined || weekdayOf(one) === weekday);
  if (dates.length === 0) return { dates: [date], fault: { is: "weekday", date, weekday: weekday! } };
  const isPast = dates.every((one) => one < bearings.today.date && !bearings.today.candidates.includes(one));
  return isPast ? { dates, fault: { is: "past", date } } : { dates: shifted(dates, offsets) };
}

function countedOn(dates: readonly string[], { onward }: DayWords): string[] {
  if (!onward) return [];
  const { nth, weekday } = onward;
  return dates.map((date) => nextWeekday(addDays(date, nth > 0 ? 7 * nth - 6 : 7 * nth), weekday));
}

function byDate(words: DayWords & { is: "date" }, bearings: Bearings): Resolved {
  const named = words.month === undefined
    ? { dates: dayOfSomeMonth(words.day, bearings) }
    : dated(words.day, words.month, words.year, bearings);
  return words.onward ? { ...named, dates: countedOn(named.dates, words) } : named;
}

function resolve(words: DayWords, bearings: Bearings): Resolved {
  const { today, anchor = [] } = bearings;
  switch (words.is) {
    case "date":
      return byDate(words, bearings);
    case "weekday":
      // «В пятницу после совещания» is the meeting's own day, if that is a Friday.
      return {
        dates: distinct([
          ...countedOn(anchor.filter((date) => weekdayOf(date) !== words.weekday), words),
          ...weekdays(words.weekday!, words.week, bearings),
        ]),
      };
    case "nth":
      return nth(words, today.date);
    case "later":
      return {
        dates: shifted(distinct([bearings.near ?? today.date, today.date, ...today.candidates]), words.days),
      };
    case "from today":
      return { dates: shifted(distinct([today.date, ...today.candidates]), words.days) };
    case "beside":
      return { dates: shifted(anchor, words.days) };
    default:
      return period(words, bearings);
  }
}

function dated(
  day: number,
  named: number,
  year: number | undefined,
  { today, after: [after] = [] }: Bearings,
): Resolved {
  const month = named === NEXT_MONTH ? dateParts(addMonths(today.date, 1)).month : named;
  const now = dateParts(today.date).year;
  const years = year ? [year === NEXT_YEAR ? now + 1 : year] : [now - 1, now, now + 1];
  const earliest = year
    ? ""
    : addDays(after && after > today.date ? after : today.date, after ? -60 : -RECENTLY);
  const date = years.flatMap((one) => isoDate(one, month, day) ?? []).find((one) => one >= earliest);
  return date ? { dates: [date] } : { dates: [], fault: { is: "impossible", day, month } };
}

function dayOfSomeMonth(
  day: number,
  { today, within, after: [after] = [], before, near }: Bearings,
): string[] {
  const inPeriod = within?.find((date) => dateParts(date).day === day);
  if (inPeriod) return [inPeriod];
  const base = after ?? before ?? near ?? within?.[0] ?? today.date;
  const around = [-1, 0, 1, 2].flatMap((months) => {
    const { year, month } = dateParts(addMonths(base, months));
    return isoDate(year, month, day) ?? [];
  });
  const gap = (date: string): number => daysBetween(base, date) * (after ? 1 : -1);
  const ordered = around.filter((date) => gap(date) >= 0 && gap(date) <= LONGEST_UNNAMED_SPAN);
  if ((after ?? before) && ordered.length > 0) return ordered;
  const coming = around.filter((date) => date >= today.date);
  return coming.sort((a, b) => Math.abs(gap(a)) - Math.abs(gap(b))).slice(0, 1);
}

function mondayOf(date: string): string {
  return addDays(date, 1 - weekdayOf(date));
}

function weekdays(weekday: number, week: Week | undefined, bearings: Bearings): string[] {
  const { today: { date: today }, after: [after, ...alsoAfter] = [], near } = bearings;
  const from = (date: string): string => nextWeekday(date, weekday);
  const nextWeeks = (date: string): string => from(addDays(mondayOf(date), 7));
  if (after) {
    return distinct([
      from(after),
      from(addDays(after, 1)),
      ...alsoAfter.map(from),
      ...week ? [nextWeeks(after)] : [],
    ]);
  }
  if (week === "next week") return distinct([today, near ?? today].map(nextWeeks));
  if (week === "after next") return distinct([addDays(from(today), 7), nextWeeks(today)]);
  if (week === "next") return distinct([nextWeeks(today), from(addDays(today, 1)), nextWeeks(near ?? today)]);
  const likely = weekdaysAround(weekday, bearings).filter((date) => date >= today);
  return distinct(likely.length > 0 && !week ? likely : [from(today), from(addDays(today, 1)), ...likely]);
}

function weekdaysAround(weekday: number, { within = [], before, near }: Bearings): string[] {
  if (within.length > 7) return within.filter((date) => weekdayOf(date) === weekday);
  // A weekend begins on its Friday.
  const last = within.at(-1) ?? before;
  const starts = last ? [addDays(last, -6)] : near ? shifted([near], [-3, 0, -6]) : [];
  return starts.map((date) => nextWeekday(date, weekday));
}

function monthDays(month: number | undefined, today: string): string[] {
  const ahead = month === undefined ? 0 : (month - dateParts(today).month + 12) % 12;
  const first = addMonths(`${today.slice(0, 8)}01`, ahead);
  return daysFrom(first, daysBetween(first, addMonths(first, 1)));
}

function nth({ nth, month, weekday, weekend }: DayWords & { is: "nth" }, today: string): Resolved {
  const date = monthDays(month, today).filter((one) => weekdayOf(one) === weekday).at(
    nth > 0 ? nth - 1 : nth,
  )!;
  return weekend ? { dates: daysFrom(date, 2), vague: "weekend" } : { dates: [date] };
}

function period(words: DayWords, { today, near }: Bearings): Resolved {
  if (words.is === "month") {
    const month = words.week === "next" ? dateParts(addMonths(today.date, 1)).month : words.month;
    return { dates: monthDays(month, today.date), vague: "period" };
  }
  if (words.is === "new year") {
    return { dates: daysFrom(`${addDays(today.date, -12).slice(0, 4)}-12-26`, 17), vague: "period" };
  }
  if (words.is !== "week" && words.is !== "weekend") return { dates: [], vague: "period" };
  const weeks = { this: [0], next: [7], "next week": [7], "after next": [14] }[words.week ?? "this"];
  // «Выходные» and «следующие выходные» said of a day already chosen may count from that day.
  const mondays = shifted(
    distinct(near && !words.week ? [near] : [words.week === "next" && near || today.date, today.date]).map(
      mondayOf,
    ),
    weeks,
  );
  if (words.is === "week") {
    return { dates: mondays.flatMap((monday) => daysFrom(monday, 7)), vague: "period" };
  }
  return {
    dates: mondays.flatMap((monday) => daysFrom(addDays(monday, 5), 2)),
    vague: words.week ? "weekend" : "period",
  };
}
