import { addDays, dateParts, daysBetween, shifted } from "../../language/calendar.ts";
import {
  type Edge,
  endDates,
  endOf,
  goesBack,
  type Journey,
  startOf,
  type Stop,
  type When,
} from "../../traveller/trip.ts";
import { EVENT_END } from "../declared_for.ts";
import { askUser, conflict, dropFilter, type Finding, isObjection, stated, useValue } from "../finding.ts";
import {
  foundNothing,
  type Inquiry,
  isSameLeg,
  justHeard,
  numbersSince,
  type Placed,
  ridesIn,
} from "../inquiry.ts";
import { type Argument, dateOf } from "../search_call.ts";
import { dateQuestion, faultQuestion, orderQuestion, question } from "../wording/questions.ts";
import { ENDS_EARLY } from "./check_calendar.ts";
import {
  anyDay,
  arrivalTimes,
  checkingIn,
  checkingOut,
  type Days,
  feederDays,
  leaving,
  leavingFor,
} from "./leg_days.ts";

/** How far from its day an agent may look when the words or an empty result let it look, but not how far. */
const NEARBY = 7;
const SLOW: readonly string[] = ["search_rail", "search_bus", "search_multitransport"];

export function checkDates(inquiry: Inquiry): Finding[] {
  const { search, leg } = inquiry;
  const { start_date: start, end_date: end, date_to: last } = search.arguments;
  if (!start) return [];
  const days = startDays(inquiry);
  const first = judge(inquiry, start, days, "start");
  const own = first && isObjection(first) ? undefined : dateOf(start);
  const findings = [eventConflict(inquiry, start) ?? first];
  if (last?.value !== undefined) findings.push(checkRange(inquiry, last, days));
  if (end && search.kind === "hotel") {
    findings.push(
      leg.way === "side"
        ? judge(inquiry, end, days, "end")
        : checkEnd(inquiry, end, checkingOut(inquiry, leg.stop, own), own),
    );
  } else if (end?.value !== undefined) findings.push(checkReturn(inquiry, end, own));
  // While the traveller's own days are in doubt, none is dictated.
  const isInDoubt = findings.some((finding) => finding?.kind === "conflict" && !finding.about);
  return findings.filter((finding): finding is Finding =>
    finding !== undefined && !(isInDoubt && finding.kind === "use_value")
  );
}

export function startDays(inquiry: Inquiry): Days {
  const { way, stop, from, journey, feeds } = inquiry.leg;
  if (way === "side") return feeds ? feederDays(inquiry, feeds) : anyDay(inquiry);
  if (way === "stay") return checkingIn(inquiry, stop);
  const own = way === "out" ? leavingFor(inquiry, stop) : leaving(inquiry, stop);
  // A leg that skips a stop, or passes through one on the way home, may leave on the day of either.
  const isDirect = way === "out" ? (from.index ?? stop - 1) === stop - 1 : stop === journey.stops.length - 1;
  const isCounted = journey.anyOrder && way === "back" && !own.when?.dates.length;
  return isDirect && !isCounted ? own : { ...own, implied: anyDay(inquiry).implied, given: false };
}

export function suits({ leg }: Inquiry, days: Days, date: string): boolean {
  const { slack } = leg.journey;
  return days.implied.includes(date) || days.dates.some((one) => Math.abs(daysBetween(one, date)) <= slack);
}

function judge(inquiry: Inquiry, argument: Argument, days: Days, edge: Edge): Finding | undefined {
  const { language, today } = inquiry;
  const { when } = days;
  const date = dateOf(argument);
  if (date && isLeftOpen(inquiry, days, edge)) return undefined;
  if (when?.fault) {
    const ask = faultQuestion(when.fault, language, today.date);
    return conflict(argument, ask, "The traveller's date cannot be right.", when.turn);
  }
  if (date && days.dates.includes(date)) return stated(argument);
  if (date && (suits(inquiry, days, date) || isUnclear(inquiry, days, date, edge))) return undefined;
  return wrongDay(inquiry, argument, days, edge);
}

/** Asked for the day, the traveller left it to the agent. */
function isLeftOpen({ trip: { delegated } }: Inquiry, { dates, when }: Days, edge: Edge): boolean {
  return (delegated[edge] ?? delegated.start ?? 0) > (when?.turn ?? 0) &&
    (dates.length === 0 || when?.fault !== undefined);
}

function wrongDay(
  { search, leg, language, today }: Inquiry,
  argument: Argument,
  { dates, given, when }: Days,
  edge: Edge,
): Finding {
  const expected = dates.find((one) => one >= today.date);
  const isCounted = (leg.journey.counted ?? 0) >= (when?.turn ?? Infinity);
  if (expected && given && !isCounted) {
    return useValue(argument, expected, `The traveller's words give ${expected} for this.`, when!.turn);
  }
  const ask = when?.vague && search.kind === "transport"
    ? question("exactDeparture", language)
    : dateQuestion(search, edge === "end" || leg.way === "back", language);
  const why = isCounted
    ? "The traveller counted the day from another, and the count does not seem to give this one."
    : expected
    ? `The trip so far points to ${expected}, and nothing to this day.`
    : "The traveller gave no day for this.";
  return askUser(argument, ask, why, when?.turn);
}

/** Words that were not read for certain, and that came no earlier than those that were, may have given the day. */
function isUnclear(inquiry: Inquiry, days: Days, date: string, edge: Edge): boolean {
  const { leg, trip } = inquiry;
  if (edge === "start" && startsOnArrival(inquiry, days)) return false;
  const since = days.when?.turn ?? 0;
  const slot = leg.way === "back" ? "end" : edge;
  const open = leg.journey.loose
    .filter(({ turn, taken, idle }) =>
      (idle ? turn > since || !days.given : turn >= since) && turn <= trip.turn &&
      !(taken?.stop === leg.stop && taken.edge === slot)
    );
  if (open.some(({ dates }) => dates.includes(date)) || isNumbered(inquiry, days, date, slot)) return true;
  if (isShifted(inquiry, date, slot, since)) return true;
  if (days.when?.vague) return fitsPeriod(inquiry, days.when, date, edge);
  return isWithinRange(inquiry, days.when, date) || leavesInTime(inquiry, days, date) ||
    mayLookAround(inquiry, days, date);
}

/** «Гостиница со дня приезда» ties the check-in to the offers found, whatever other days the message names. */
function startsOnArrival(inquiry: Inquiry, { dates, when }: Days): boolean {
  const { leg, trip, others } = inquiry;
  return leg.way === "stay" && justHeard(inquiry, "on arrival") && dates.length > 0 &&
    when!.turn < trip.turn &&
    !others.some((other) => other.leg.way === "out" && other.turn === trip.turn) &&
    arrivalTimes(inquiry, leg.stop).length > 0;
}

/** «На день позже» counts from the day that was searched, which may be one that the agent chose. */
function isShifted({ leg, others }: Inquiry, date: string, edge: Edge, since: number): boolean {
  const { shift } = leg.journey;
  if (!shift || shift.turn < since || (shift.edge ?? edge) !== edge) return false;
  const dayOf = ({ search, leg: { way } }: Placed): string | undefined =>
    way !== "back" ? search[edge] : edge === "end" ? search.start : undefined;
  const searched = others.filter((other) =>
    other.turn < shift.turn && other.leg.stop === leg.stop && dayOf(other)
  );
  const last = searched.filter(({ turn }) => turn === searched.at(-1)!.turn);
  return shifted(last.map((other) => dayOf(other)!), shift.days).includes(date);
}

/** The road may take more than a night, so a train or a bus may leave two days before a deadline until a quicker one is found. */
function leavesInTime(
  { leg, search, results }: Inquiry,
  { dates: [due], when, given }: Days,
  date: string,
): boolean {
  const isDeadline = when?.arrival ||
    (!given && leg.way === "out" && leg.journey.stops[leg.stop]!.event !== undefined);
  if (!isDeadline || !SLOW.includes(search.tool) || due !== addDays(date, 2)) return false;
  const earlier = results.filter((other) => other.search.tool === search.tool && isSameLeg(other.leg, leg));
  return !ridesIn(earlier).some(({ legs: [ride] }) =>
    ride?.departure && ride.arrival &&
    ride.arrival.value < `${addDays(ride.departure.value.slice(0, 10), 1)}T12:00`
  );
}

function mayLookAround(inquiry: Inquiry, days: Days, date: string): boolean {
  const { flexible = 0, moves = 0 } = inquiry.leg.journey.heard;
  if (Math.max(flexible, moves) > (days.when?.turn ?? 0)) {
    // The days may have moved back to one that was searched before, however far off.
    return isNear(days, date, flexible ? 2 * NEARBY : NEARBY) ||
      inquiry.others.some(({ past, search, leg }) =>
        past && leg.stop === inquiry.leg.stop && (search.start === date || search.end === date)
      );
  }
  return days.dates.length > 0 && isNear(days, date, NEARBY) &&
    foundNothing(inquiry, (other) => isSameLeg(other.leg, inquiry.leg));
}

/** A number that nothing explains may be the day, the day with its month («0309»), or a number of nights. */
function isNumbered(inquiry: Inquiry, days: Days, date: string, edge: Edge): boolean {
  const numbers = numbersSince(inquiry, Math.max(days.when?.turn ?? 0, inquiry.trip.turn - 2));
  const { day, month, year } = dateParts(date);
  const start = edge === "end" ? inquiry.search.start : undefined;
  const digits = [day * 100 + month, (day * 100 + month) * 100 + year % 100];
  return numbers.some((number) =>
    digits.includes(number) || (number === day && isNear(days, date, 20)) ||
    (start && start < date && addDays(start, Math.min(number, 99)) === date)
  );
}

function isNear({ dates }: Days, date: string, most: number): boolean {
  return dates.length === 0 || dates.some((one) => Math.abs(daysBetween(one, date)) <= most);
}

/** «5–7 сентября» with no way back and no hotel is a choice of days, and a stay in two hotels may be cut anywhere. */
function isWithinRange({ leg, search }: Inquiry, when: When | undefined, date: string): boolean {
  const { heard } = leg.journey;
  if (search.kind === "hotel") {
    return heard["some nights"] !== undefined && isDuringStay(leg.journey.stops[leg.stop]!, date);
  }
  if (!when?.through || date < when.dates[0]! || date > when.through) return false;
  const isStay = heard.back || heard["round trip"] || heard.hotel || search.hasEnd;
  return !isStay || heard.flexible !== undefined || search.arguments.date_to?.value !== undefined;
}

function isDuringStay(stop: Stop, date: string): boolean {
  const start = startOf(stop);
  const first = start?.dates[0];
  return first !== undefined && first <= date &&
    date <= (endDates(start!, endOf(stop))[0] ?? addDays(first, NEARBY));
}

/** A period is searched over or with leave to choose. A weekend that is named needs no day chosen for a stay. */
function fitsPeriod({ leg, search }: Inquiry, period: When, date: string, edge: Edge): boolean {
  const { heard, slack } = leg.journey;
  const isEnd = edge === "end" || leg.way === "back";
  const mayChoose = heard.flexible !== undefined || slack > 0 ||
    search.arguments.date_to?.value !== undefined;
  if (mayChoose) {
    return period.dates.length === 0 ||
      shifted(period.dates, [0, -1, ...isEnd ? [1, NEARBY] : []]).includes(date);
  }
  const isStay = search.kind === "hotel" || heard.hotel !== undefined || goesBack(leg.journey);
  return period.vague === "weekend" && isStay && shifted(period.dates, [0, isEnd ? 1 : -1]).includes(date);
}

function checkRange(inquiry: Inquiry, last: Argument, days: Days): Finding | undefined {
  const finding = judge(inquiry, last, days, "start");
  if (!finding || !isObjection(finding) || finding.kind === "conflict") return undefined;
  const { through, vague, dates = [], turn } = days.when ?? {};
  const given = through ?? (vague || dates.length > 1 ? dates.toSorted().at(-1) : undefined);
  return given
    ? useValue(last, given, `The traveller's days end on ${given}.`, turn)
    : dropFilter(last, "The traveller gave no range of days.");
}

function checkEnd(
  inquiry: Inquiry,
  argument: Argument,
  days: Days,
  start: string | undefined,
): Finding | undefined {
  const { search, leg, language } = inquiry;
  const stop = leg.journey.stops[leg.stop]!;
  const isHotel = search.kind === "hotel";
  const disorder = orderFault((isHotel && stop.stay.start) || startOf(stop), days.when, isHotel);
  if (disorder) {
    return conflict(argument, orderQuestion(...disorder, isHotel, language), ENDS_EARLY, days.when!.turn);
  }
  const isOneNight = isHotel && !days.when && stop.stay.start?.night && start &&
    search.end === addDays(start, 1);
  return isOneNight ? undefined : judge(inquiry, argument, days, "end");
}

/** The two days, where the traveller's own end is not after their start. */
export function orderFault(
  start: When | undefined,
  end: When | undefined,
  isHotel: boolean,
): [string, string] | undefined {
  if (!start || !end || start.vague || end.vague || start.fault || end.fault || end.nights.length > 0) {
    return undefined;
  }
  const [from, to] = [start.dates.toSorted()[0], end.dates.toSorted().at(-1)];
  return from && to &&
      (to < from || (isHotel && to === from && end.turn === start.turn && start.through === to))
    ? [from, to]
    : undefined;
}

function checkReturn(inquiry: Inquiry, argument: Argument, start: string | undefined): Finding | undefined {
  const { journey, way, stop } = inquiry.leg;
  if (way !== "out") return judge(inquiry, argument, anyDay(inquiry), "end");
  const days = leaving(inquiry, stop, true, start);
  const finding = eventConflict(inquiry, argument) ?? checkEnd(inquiry, argument, days, start);
  const oneWay = journey.heard["one way"];
  if (goesBack(journey) || (!oneWay && !(finding && isObjection(finding)))) return finding;
  return dropFilter(argument, "The traveller did not ask for a way back.", oneWay);
}

/** The traveller comes back on the day of a show, and has said nothing of when it ends or when they can leave. */
export function returnsAfterShow({ heard, stops, times }: Journey, turn: number): boolean {
  const [stop] = stops;
  const [start, end] = [startOf(stop!)?.dates[0], endOf(stop!)?.dates[0]];
  const isTimed = heard.ends !== undefined ||
    times.some(({ way, value }) =>
      value.bound === "after" || value.bound === "before" || (way === "back" && value.part)
    );
  return heard.show !== undefined && start !== undefined && start === end && !isTimed &&
    endOf(stop!)!.turn === turn && heard.show === turn;
}

function eventConflict({ leg, trip, language, search }: Inquiry, argument: Argument): Finding | undefined {
  const isWayBack = leg.way === "back" || argument === search.arguments.end_date;
  if (
    !isWayBack || !returnsAfterShow(leg.journey, trip.turn) ||
    dateOf(argument) !== endOf(leg.journey.stops[0]!)!.dates[0]
  ) return undefined;
  const why = "Which ways back will do depends on when the event ends.";
  return { ...conflict(argument, question("eventEnd", language), why), about: EVENT_END };
}
