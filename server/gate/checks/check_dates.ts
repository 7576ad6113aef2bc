import { addDays, daysBetween } from "../../language/calendar.ts";
import type { Window } from "../../traveller/dates/date_phrase.ts";
import type { DateMention } from "../../traveller/dates/resolve_dates.ts";
import { askUser, conflict, dropFilter, type Finding, stated, useValue } from "../finding.ts";
import type { Argument } from "../search_call.ts";
import { faultQuestion, type Question, question } from "../wording/questions.ts";
import { dateOf } from "./check_calendar.ts";
import type { Inquiry } from "./inquiry.ts";
import { isLastNight, mayBeMeant } from "./may_be_meant.ts";
import { faultNear, mentionOf, saidDays } from "./said_days.ts";

const RECENT_DAYS = 90;
const AFTER: readonly string[] = ["после", "after"];

/** The day of departure or check-in. `leg` says which way of a round trip the call is, where that is known. */
export function checkStart(
  inquiry: Inquiry,
  argument: Argument,
  leg: "out" | "back" | undefined,
  ofOtherLegs: readonly DateMention[],
): Finding | undefined {
  const { request, search } = inquiry;
  const days = saidDays(request);
  const date = dateOf(argument);
  const isHotel = search.kind === "hotel";
  const starts = isHotel
    ? forHotel(days.starts)
    : days.starts.filter((mention) => !ofOtherLegs.includes(mention));
  const laterStarts = starts.slice(1).filter(({ link, weak }) => link !== "or" && !weak);
  const hasWayBack = days.ends.length + days.counted.length + laterStarts.length > 0;
  const goesOn = request.signals.has("onward") || days.ends.length > 1 ||
    request.stays.length > (days.ends.length > 0 ? 0 : 1);
  const goesHome = request.signals.has("homeward") && starts.every(({ purpose }) => purpose === "occasion");
  const mayEnd = isHotel ? goesOn : leg !== "out" || starts.length === 0 || goesHome;
  const own = leg === "back" && hasWayBack
    ? [...laterStarts, ...days.ends]
    : mayEnd
    ? [...starts, ...days.ends]
    : starts;

  if (date !== undefined) {
    const mention = mentionOf(own.filter(({ fault }) => !fault), date, request.slackDays);
    if (mention) {
      return mention.dates.length === 1 && mention.dates[0] === date ? stated(argument) : undefined;
    }
    if ((mayEnd && days.counted.includes(date)) || days.countedBack.includes(date)) return stated(argument);
    // A night train reaches the hotel on its check-in day.
    const isEve = !isHotel && leg !== "back" && starts.every(({ scope }) =>
      scope.sure && scope.domain === "hotel"
    ) && mentionOf(starts, addDays(date, 1));
    if (isEve || mayBeMeant(inquiry, date, false)) return undefined;
  }
  const faulty = faultNear(days, date, leg === "back" && days.faulty.some(({ role }) => role === "end"));
  if (faulty) return faultConflict(inquiry, argument, faulty);
  const sure = (leg === "back" ? [...days.ends, ...laterStarts] : own).filter(({ weak, role }) =>
    !weak && !(isHotel && role === "end")
  );
  const expected = leg === "back" && sure.length === 0
    ? days.counted[0]
    : nearest(isHotel ? sure : ofTravel(sure), date) ?? days.countedBack[0];
  const asks: Question = isHotel
    ? (hasWayBack ? "checkIn" : "stay")
    : leg === "back"
    ? "return"
    : days.periods.length > 0
    ? "exactDeparture"
    : "departure";
  return object(inquiry, argument, expected, asks);
}

/** The day of check-out, or of the return flight. `start` is the day that the trip really starts on. */
export function checkEnd(
  inquiry: Inquiry,
  argument: Argument,
  start: string | undefined,
): Finding | undefined {
  const { request, search } = inquiry;
  const days = saidDays(request);
  const date = dateOf(argument);
  const isHotel = search.kind === "hotel";
  if (!isHotel && argument.value === undefined) return undefined;
  const isAfterStart = ({ dates }: DateMention): boolean =>
    dates.some((day) => start === undefined || day > start || (!isHotel && day === start));
  const opening = days.starts.find(({ weak }) => !weak) ?? days.starts[0];
  // The day of the occasion may be named first and still be the day to come back on.
  const isNotStart = (mention: DateMention): boolean =>
    mention !== opening || (start !== undefined && days.starts.length > 1 && !mention.dates.includes(start));
  const saysReturn = request.signals.has("return") && !request.signals.has("one_way");
  // The day of an occasion may end the trip only when an end is called for and nothing else gives it.
  const lacksEnd = (isHotel || saysReturn) && days.ends.every(({ weak }) => weak);
  const later = days.starts.filter((mention) =>
    mention.link !== "or" && isAfterStart(mention) && isNotStart(mention) &&
    (lacksEnd || mention.purpose !== "occasion")
  );
  const ends = !isHotel && request.signals.has("one_way")
    ? days.ends.filter(({ purpose }) => purpose !== "occasion")
    : days.ends;
  const own = [...ends, ...later];
  const counted = start === undefined
    ? []
    : request.stays.flatMap(({ nights }) => nights.map((count) => addDays(start, count)));

  if (date !== undefined) {
    const mention = mentionOf(own.filter(({ fault }) => !fault), date, request.slackDays);
    if (mention) return mention.dates.length === 1 ? stated(argument) : undefined;
    if (counted.includes(date) || days.counted.includes(date)) return stated(argument);
    if (isLastNight(inquiry, date) || mayBeMeant(inquiry, date, true, start)) return undefined;
  }
  const faulty = days.faulty.length > 0 &&
    faultNear(
      {
        ...days,
        faulty: days.faulty.filter((mention) => own.includes(mention) || mention.role === "end"),
      },
      date,
      true,
    );
  if (faulty) return faultConflict(inquiry, argument, faulty);
  const sure = (isHotel ? forHotel(own) : own).filter((mention) => !mention.weak && isAfterStart(mention));
  const expected = counted[0] ?? nearest(sure, date);
  const { stays } = request;
  const comesBack = saysReturn || stays.length > 0 ||
    days.periods.some(({ role }) => role === "end");
  if (!isHotel && expected === undefined && !comesBack) {
    return dropFilter(argument, "The traveller did not ask for a return flight.");
  }
  // With no day to count from, the question about the start settles this one too.
  if (expected === undefined && start === undefined && stays.length > 0) return undefined;
  return object(
    inquiry,
    argument,
    expected,
    isHotel ? (start === undefined ? "stay" : "checkOut") : "return",
  );
}

/** When the hotel has dates of its own, those of the journey are not its dates. */
function forHotel(mentions: readonly DateMention[]): readonly DateMention[] {
  const hasOwn = mentions.some(({ scope, role, weak }) =>
    scope.sure && scope.domain === "hotel" && role !== undefined && !weak
  );
  const ofJourney = mentions.filter(({ scope }) => scope.sure && scope.domain === "transport");
  return hasOwn && ofJourney.length === 1 && mentions.length === 2
    ? mentions.filter((mention) => mention !== ofJourney[0])
    : mentions;
}

/** «Выписка 25-го, быть там хочу 24-го»: the days that are said to be for the journey, if any are. */
function ofTravel(mentions: readonly DateMention[]): readonly DateMention[] {
  const marked = mentions.filter(({ purpose, reach, role }) => purpose === "travel" || reach || role);
  return marked.length > 0 ? marked : mentions;
}

function nearest(mentions: readonly DateMention[], date: string | undefined): string | undefined {
  const days = mentions.map(({ dates }) => dates[0]!);
  if (date === undefined) return days[0];
  // A date with the wrong year is still the day that was said.
  const distance = (day: string): number =>
    day.slice(5) === date.slice(5) ? 0 : Math.abs(daysBetween(day, date));
  return days.toSorted((a, b) => distance(a) - distance(b))[0];
}

function object(
  inquiry: Inquiry,
  argument: Argument,
  expected: string | undefined,
  asks: Question,
): Finding | undefined {
  const date = dateOf(argument);
  const { periods, starts, ends } = saidDays(inquiry.request);
  const { date: today } = inquiry.today;
  // A day that passed a month ago is likelier a slip than a plan for next year. The calendar's check will ask.
  if (
    date && expected?.slice(5) === date.slice(5) && date < today && daysBetween(date, today) <= RECENT_DAYS
  ) return undefined;
  const isOpenEnded = date !== undefined &&
    starts.some(({ preposition, dates }) => AFTER.includes(preposition) && dates[0]! < date);
  const isInPeriod = date !== undefined &&
    periods.some(({ window, role }) =>
      window ? covers(window, date) && !covers(window, expected ?? "") : role === "end" && ends.length === 0
    );
  if (expected !== undefined && expected >= today && !isInPeriod && !isOpenEnded) {
    return useValue(argument, expected, `The traveller's words give ${expected}.`);
  }
  const why = periods.length > 0
    ? "The traveller named a period, not a day."
    : "The traveller did not give this date.";
  return askUser(argument, question(asks, inquiry.language), why);
}

function covers({ from, to }: Window, date: string): boolean {
  return from <= date && date <= to;
}

function faultConflict({ language, today }: Inquiry, argument: Argument, { fault }: DateMention): Finding {
  return conflict(
    argument,
    faultQuestion(fault!, language, today.date),
    "The traveller's own date is at fault.",
  );
}
