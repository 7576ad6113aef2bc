/** The dates that a mention names, by the days around it in the message and in the trip. */
import { daysBetween, daysFrom, shifted } from "../../language/calendar.ts";
import { has } from "../message.ts";
import { distinct, endOf, eventDays, startOf, type When } from "../trip.ts";
import { hasMonth, isPeriod } from "../words/days.ts";
import type { PlacedDay } from "./day_role.ts";
import { type Bearings, resolveDay } from "./resolve_day.ts";

const LONGEST_RANGE = 62;
/** How many days «после 10-го» leaves open. */
const OPEN_DAYS = 15;

/** Every day that the mention names. Of a span only the first. */
export function dateDay(placed: PlacedDay): When {
  const { today, turn, form, day, days, isSpan, preposition } = placed;
  const bearings = bearingsOf(placed);
  // In «с 28 по 3 октября» the last day gives the month.
  const [before] = days.length > 1 && hasMonth(days.at(-1)!) ? resolveDay(days.at(-1)!, bearings).dates : [];
  const first = resolveDay(day, before ? { today, before } : bearings);
  const [from] = first.dates;
  if (preposition === "open" && from && day.is === "date") {
    return { dates: daysFrom(from, OPEN_DAYS), vague: "period", nights: [], turn };
  }
  const rest = isSpan
    ? []
    : days.slice(1).flatMap((one) => resolveDay(one, { today, after: first.dates }).dates);
  const between = form === "range" && from && rest[0]
    ? daysFrom(from, Math.min(daysBetween(from, rest[0]) + 1, LONGEST_RANGE))
    : [];
  const when = { ...first, dates: distinct([...first.dates, ...between, ...rest]), nights: [], turn };
  return when.vague ? withOldDays(placed, when) : when;
}

/** «Те же числа в октябре» and «на следующие выходные» keep the days already set, in another month or week. */
function withOldDays({ message, turn, clause, day, stop }: PlacedDay, period: When): When {
  const old = startOf(stop);
  if (!old || old.vague || old.turn === turn) return period;
  const exactly = (dates: string[]): When => dates.length > 0 ? { dates, nights: [], turn } : period;
  // «Останусь на выходные» ends on the Sunday or the Monday.
  if (day.is === "weekend" && has(clause, "end")) return exactly(shifted(period.dates.slice(1, 2), [0, 1]));
  if ((day.is === "week" || day.is === "weekend") && day.week === "next") {
    return { ...exactly(shifted(old.dates, [7])), mixed: true };
  }
  const keepsDays = day.is === "month" && has(message, "same", "mixed up", "declines");
  return exactly(
    period.dates.filter((date) => keepsDays && old.dates.some((one) => one.endsWith(date.slice(-3)))),
  );
}

function bearingsOf(placed: PlacedDay): Bearings {
  const { today, turn, journey, stop, edge } = placed;
  const start = startOf(stop) ?? journey.stops.map(startOf).findLast(Boolean);
  const exact = start && !start.vague ? start.dates : [];
  const known = start?.vague === "weekend" ? start.dates : exact;
  const isNewStart = edge === "start" && start?.turn !== turn;
  const before = laterDate(placed);
  const anchor = [...dateJustNamed(placed, exact[0]), ...oldEnd(placed), ...anchorOf(placed, exact)];
  return {
    today,
    within: start?.vague ? start.dates : isNewStart ? periodNamed(placed, exact[0]) : undefined,
    after: edge === "end" || start !== startOf(stop) ? known : [],
    before,
    near: exact[0] ?? monthOfFault(placed, start),
    anchor: anchor.length > 0 ? anchor : eventAhead(placed, before),
  };
}

/** «Накануне свадьбы, она 22 мая», unless that date may be the trip's last. */
function eventAhead({ message, day }: PlacedDay, date: string | undefined): string[] {
  return date && !day.weak && !has(message, "back", "end", "hotel") ? [date] : [];
}

function periodNamed({ message, today }: PlacedDay, near: string | undefined): string[] | undefined {
  const period = message.days.map(({ value }) => value.day).find((day) =>
    isPeriod(day) && !(near && day.is === "weekend" && !day.week)
  );
  return period && resolveDay(period, { today, near }).dates;
}

/** The next date in the message that has its month, or else the event that it named. */
function laterDate({ message, mention, today, turn, stop: { event } }: PlacedDay): string | undefined {
  const later = message.days.filter(({ first }) => first > mention.first).flatMap(({ value }) => value.days)
    .find(hasMonth);
  return later ? resolveDay(later, { today }).dates[0] : event?.turn === turn ? event.dates[0] : undefined;
}

function monthOfFault({ today }: PlacedDay, start: When | undefined): string | undefined {
  if (start?.fault?.is !== "impossible") return undefined;
  return resolveDay({ is: "date", day: 28, month: start.fault.month }, { today }).dates[0];
}

/** «26-го не могу, значит на следующий день», unless the sentence has an event to count from. */
function dateJustNamed(
  { message, today, turn, mention, clause, stop }: PlacedDay,
  near: string | undefined,
): string[] {
  const before = message.days[message.days.indexOf(mention) - 1];
  const day = before?.clause.sentence === clause.sentence ? before.value.days.at(-1) : undefined;
  return day?.is === "date" && stop.event?.turn !== turn ? resolveDay(day, { today, near }).dates : [];
}

/** «Обратно лучше накануне» may count from the day that it replaces. */
function oldEnd({ turn, clause, day, stop, edge }: PlacedDay): string[] {
  const end = endOf(stop);
  const isBeside = day.is === "beside" && !day.days.includes(0) && !has(clause, "event");
  return edge === "end" && isBeside && end && end.turn < turn ? end.dates : [];
}

function anchorOf({ clause, stop, edge }: PlacedDay, start: readonly string[]): readonly string[] {
  if (stop.event?.dates.length) return eventDays(stop.event, edge);
  // The days of an event may have been given as those of the stay.
  return edge === "end" && has(clause, "event") ? endOf(stop)?.dates.slice(0, 1) ?? start : start;
}
