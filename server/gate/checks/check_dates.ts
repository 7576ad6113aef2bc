import { addDays, dateParts, daysBetween } from "../../language/calendar.ts";
import type { DateMention } from "../../language/request/dates/resolve_dates.ts";
import { askUser, conflict, dropFilter, type Finding, stated, useValue } from "../finding.ts";
import type { Argument } from "../search_call.ts";
import { faultQuestion, type Question, question } from "../wording/questions.ts";
import { dateOf } from "./check_calendar.ts";
import type { Inquiry } from "./inquiry.ts";
import { faultNear, mentionOf, saidDays } from "./said_days.ts";

/** «на весь сентябрь» */
const WHOLE: readonly string[] = ["весь", "целый", "всю", "целую", "whole", "entire"];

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
  const goesOn = days.ends.length > 1 || request.stays.length > (days.ends.length > 0 ? 0 : 1);
  const mayEnd = isHotel ? goesOn : leg !== "out" || starts.length === 0;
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
    if (mayBeMeant(inquiry, date, false)) return undefined;
  }
  const faulty = faultNear(days, date, leg === "back" && days.faulty.some(({ role }) => role === "end"));
  if (faulty) return faultConflict(inquiry, argument, faulty);
  const sure = (leg === "back" ? [...days.ends, ...laterStarts] : own).filter(({ weak, role }) =>
    !weak && !(isHotel && role === "end")
  );
  const expected = leg === "back" && sure.length === 0
    ? days.counted[0]
    : nearest(sure, date) ?? days.countedBack[0];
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
  const later = days.starts.slice(1).filter((mention) => mention.link !== "or" && isAfterStart(mention));
  const own = [...days.ends, ...later];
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
  const { signals, stays } = request;
  const comesBack = (signals.has("return") && !signals.has("one_way")) || stays.length > 0 ||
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

function nearest(mentions: readonly DateMention[], date: string | undefined): string | undefined {
  const days = mentions.map(({ dates }) => dates[0]!);
  if (date === undefined) return days[0];
  // A date with the wrong year is still the day that was said.
  const distance = (day: string): number =>
    day.slice(5) === date.slice(5) ? 0 : Math.abs(daysBetween(day, date));
  return days.toSorted((a, b) => distance(a) - distance(b))[0];
}

function object(inquiry: Inquiry, argument: Argument, expected: string | undefined, asks: Question): Finding {
  const date = dateOf(argument);
  const { periods } = saidDays(inquiry.request);
  const isInPeriod = date !== undefined &&
    periods.some(({ window, role }) =>
      role === "end" && (!window || (window.from <= date && date <= window.to))
    );
  if (expected !== undefined && expected >= inquiry.today.date && !isInPeriod) {
    return useValue(argument, expected, `The traveller's words give ${expected}.`);
  }
  const why = periods.length > 0
    ? "The traveller named a period, not a day."
    : "The traveller did not give this date.";
  return askUser(argument, question(asks, inquiry.language), why);
}

function faultConflict({ language, today }: Inquiry, argument: Argument, { fault }: DateMention): Finding {
  return conflict(
    argument,
    faultQuestion(fault!, language, today.date),
    "The traveller's own date is at fault.",
  );
}

/** «Отель на 12 сентября» and «на 10 и 11 мая» name nights, and check-out is the morning after. */
function isLastNight({ request, search }: Inquiry, date: string): boolean {
  const { starts, ends } = saidDays(request);
  if (search.kind !== "hotel" || ends.length + request.stays.length > 0) return false;
  const namesNight = ({ preposition, link, sense }: DateMention): boolean =>
    link === "and" || ["на", "for", "on", "ночь"].includes(preposition) ||
    (sense.is === "offset" && preposition !== "с" && preposition !== "from");
  return mentionOf(starts.filter(namesNight), addDays(date, -1)) !== undefined;
}

/** The words leave room for this day without naming it. */
function mayBeMeant({ request, search }: Inquiry, date: string, isEnd: boolean, start?: string): boolean {
  const { periods, ranges, starts, ends } = saidDays(request);
  if (request.looseNumbers.includes(dateParts(date).day)) return true;
  if (
    isEnd && start !== undefined && request.looseNumbers.includes(daysBetween(start, date)) &&
    request.messages.length + request.stays.length > 1
  ) return true;
  const isFlexible = request.signals.has("flexible");
  const isWithin = (from: string | undefined, to: string | undefined): boolean =>
    (from ?? date) <= date && date <= (to ?? date);
  const inRange = ranges.some(([from, to]) =>
    from.dates.length > 0 && to.dates.length > 0 && isWithin(from.dates[0], to.dates[0])
  );
  if (isFlexible && (!isEnd || search.kind === "hotel" || request.signals.has("return"))) {
    if (isEnd && request.stays.length > 0) return false;
    return periods.length + ranges.length === 0 || inRange ||
      periods.some(({ window }) => isWithin(window?.from, window?.to));
  }
  if (search.kind === "hotel") {
    // «На эти выходные» is a stay from Friday or Saturday to Sunday or Monday.
    return starts.length + ends.length === 0 && periods.some(({ sense, window, preposition }) => {
      if (window && WHOLE.includes(preposition)) {
        return isEnd ? isWithin(window.to, addDays(window.to, 1)) : date === window.from;
      }
      if (
        sense.is !== "period" || sense.period.of !== "weekend" || sense.period.ahead === undefined || !window
      ) return false;
      return isEnd
        ? isWithin(window.to, addDays(window.to, 1))
        : isWithin(addDays(window.from, -1), window.from);
    });
  }
  // «Поезд 15-17 мая», with no way back and no stay, offers a choice of days.
  const isChoice = !request.signals.has("return") && search.arguments.end_date?.value === undefined &&
    ranges.some(([from]) =>
      from.scope.domain !== "hotel" && !["с", "со", "from"].includes(from.preposition)
    ) &&
    !request.messages.some(({ scopes }) => scopes.domains.has("hotel"));
  return isChoice && inRange;
}
