/** The days that the trip gives or implies for each leg and stay. */
import { addDays, daysBetween, daysFrom, shifted, weekdayOf } from "../../language/calendar.ts";
import {
  parseTrainNumber,
  sameVehicleNumber,
  type VehicleNumber,
} from "../../language/entities/vehicle_number.ts";
import { type Edge, endOf, eventDays, goesBack, HOME, startOf, type When } from "../../traveller/trip.ts";
import type { Time } from "../../traveller/words/times.ts";
import type { Offer } from "../../tutu/offer.ts";
import { concerning, type Inquiry, latest, ridesIn, vehiclesNamed, vehiclesUnread } from "../inquiry.ts";

export interface Days {
  /** What was said, or follows from it by counting, the likeliest first. */
  readonly dates: readonly string[];
  /** What else would suit: the eve of an arrival, the morning after a night train. */
  readonly implied: readonly string[];
  /** The words that they rest on. */
  readonly when?: When;
  /** They were given for this very leg, so the first of them may be dictated. */
  readonly given: boolean;
}

const UNKNOWN: Days = { dates: [], implied: [], given: false };
/** An arrival before this hour still needs the room of the night before. */
const DAWN = "04:00";
/** How long a stay with no end is taken to last. */
const OPEN_STAY = 14;
const SATURDAY = 6;
const LATE_MORNING = "11:00";
const LATE_EVENING = "20:00";

function said(when: When, offsets: readonly number[] = [], given = true): Days {
  const dates = when.vague ? [] : when.dates;
  return { dates, implied: shifted(dates, offsets), when, given: given && !when.mixed };
}

const every = ({ dates, implied }: Days): string[] => [...dates, ...implied];

function orAlso(days: Days, ...more: (readonly string[])[]): Days {
  return { ...days, implied: days.implied.concat(...more) };
}

function either(own: Days, other: Days): Days {
  return own.when ? own : other;
}

function timesOf({ search, leg }: Inquiry, way: "out" | "back", stop: number): Time["part"][] {
  const asked = { search: { ...search, kind: "transport" }, leg: { ...leg, way, stop } } as const;
  const { own } = concerning(
    asked,
    leg.journey.times.filter(({ value }) => value.part && value.part !== "any"),
  );
  return latest({ own, elsewhere: [] }).map(({ value }) => value.part);
}

/** A weekend away often begins with Friday's night train. */
function isWeekend({ dates: [first], through }: When): boolean {
  return first !== undefined && weekdayOf(first) === SATURDAY && through === addDays(first, 1);
}

/** The leg that leads to a stop. */
export function leavingFor(inquiry: Inquiry, index: number): Days {
  const { travel: { start }, stay, event } = inquiry.leg.journey.stops[index]!;
  const before = index > 0 ? leaving(inquiry, index - 1, false) : UNKNOWN;
  if (start) {
    const isOvernight = index > 0 || isWeekend(start) || timesOf(inquiry, "out", index).includes("night");
    const own = said(start, start.arrival || (start.through && isOvernight) ? [-1] : []);
    const followsOn = start.through || (before.when?.turn ?? 0) >= start.turn;
    return orAlso(
      own,
      start.mixed ? shifted(event?.dates ?? [], [0, -1]) : [],
      followsOn ? before.dates : [],
    );
  }
  if (stay.start) return orAlso(said(stay.start, [-1]), before.dates);
  const around = atEvent(inquiry, event, "start");
  return either(
    orAlso({ ...before, given: false }, every(around)),
    either(around, countedBack(inquiry, index)),
  );
}

/** «На три ночи, выезд 13-го». */
function countedBack({ leg }: Inquiry, index: number): Days {
  const end = endOf(leg.journey.stops[index]!);
  const dates = end ? shifted(end.dates, end.nights.map((count) => -count)) : [];
  return dates.length > 0 ? { dates, implied: [], when: end, given: true } : UNKNOWN;
}

/** The days that nights are counted from: those said, or where none was, those searched. */
function starts(inquiry: Inquiry, index: number): readonly string[] {
  const { dates } = leavingFor(inquiry, index);
  if (dates.length > 0) return dates;
  return inquiry.others.filter(({ leg }) => leg.stop === index && leg.way !== "back").flatMap(({ search }) =>
    search.start ?? []
  );
}

function trainsOf(offer: Offer): VehicleNumber[] {
  const number = offer.kind === "transport" && parseTrainNumber(offer.identity.number ?? "");
  return number ? [number] : [];
}

/** When the offers found for the way to a stop get there: the one that was chosen, if that is known, or else all. */
export function arrivalTimes(inquiry: Inquiry, index: number): string[] {
  const days = leavingFor(inquiry, index);
  const offers = ridesIn(
    inquiry.results.filter(({ leg, search }) =>
      leg.way === "out"
        ? leg.stop === index && (days.dates.length === 0 || every(days).includes(search.start!))
        : leg.way === "side" && leg.to.index === index && !leg.feeds
    ),
  );

  const meant = [
    ...vehiclesNamed(inquiry, "train"),
    ...vehiclesUnread(inquiry),
    ...inquiry.opened.flatMap(trainsOf),
  ];
  const chosen = offers.filter((offer) =>
    trainsOf(offer).some((train) => meant.some((one) => sameVehicleNumber(one, train)))
  );
  return (chosen.length > 0 ? chosen : offers).flatMap(({ legs }) => legs[0]?.arrival?.value ?? []);
}

/** The days of getting there, as far as the words and the offers show them. */
function arrivals(inquiry: Inquiry, index: number): string[] {
  const { dates, when } = leavingFor(inquiry, index);
  const parts = timesOf(inquiry, "out", index);
  const isSameDay = (time: string): boolean => dates.includes(time.slice(0, 10));
  const found = arrivalTimes(inquiry, index).filter((time) =>
    !isByNight(parts) || !isSameDay(time) || time.slice(11, 16) < LATE_MORNING
  );
  const isByDay = parts.length > 0 && parts.every((part) => part === "day" || part === "morning") &&
    found.some(isSameDay);
  const isPlanned = inquiry.others.some(({ leg, past, search }) =>
    leg.stop === index &&
    (leg.way === "side" || (!past && leg.way === "out" && search.tool !== "search_avia"))
  );
  const isLate = parts.includes("night") || (parts.includes("evening") && found.length === 0) || isPlanned;
  return [
    ...isLate && !when?.arrival ? shifted(dates, [1]) : [],
    ...isByDay ? [] : found.map((time) => time.slice(0, 10)),
  ];
}

/** The day of getting there, where every offer in question takes the whole night. */
function morningAfter(inquiry: Inquiry, index: number): string[] {
  const { dates } = leavingFor(inquiry, index);
  const times = arrivalTimes(inquiry, index);
  const isSure = dates.length > 0 &&
    times.every((time) => !dates.includes(time.slice(0, 10)) && time.slice(11, 16) >= DAWN);
  return isSure ? [...new Set(times.map((time) => time.slice(0, 10)))] : [];
}

const isByNight = (parts: readonly Time["part"][]): boolean =>
  parts.includes("night") && !parts.includes("day");

function counted(end: When, from: readonly string[], also: readonly string[], start: When | undefined): Days {
  const when = { ...end, turn: end.nights.length > 0 ? Math.max(end.turn, start?.turn ?? 0) : end.turn };
  const own = said(when, end.arrival ? [-1] : []);
  return orAlso(
    { ...own, dates: [...own.dates, ...shifted(from, end.nights)], given: true },
    shifted(also, end.nights),
  );
}

/** The leg that leaves a stop. `own` is the day of the way out, where one search holds both. */
export function leaving(inquiry: Inquiry, index: number, looksOn = true, own?: string): Days {
  const { stops } = inquiry.leg.journey;
  const stop = stops[index]!;
  const end = endOf(stop);
  const next = stops[index + 1]?.travel.start;
  if (!end && next && looksOn) return said(next, [-1], false);
  if (!end) {
    return stop.event && !stop.event.vague ? atEvent(inquiry, stop.event, "end") : unsaidEnd(inquiry, index);
  }
  // Nights at a hotel count from the check-in.
  const stayStart = stop.travel.end ? [] : checkingIn(inquiry, index).dates;
  const from = stayStart.length > 0
    ? stayStart
    : own && !startOf(stop)?.arrival
    ? [own]
    : starts(inquiry, index);
  const days = counted(end, from, end.nights.length > 0 ? arrivals(inquiry, index) : [], startOf(stop));
  const byNight = returnsByNight(inquiry, index) ? shifted(days.dates, [1]) : [];
  return { ...orAlso(days, byNight, next?.dates ?? []), given: index === 0 || end.dates.length > 0 };
}

/** A night train that was spoken of before the way back was is the one there. */
function returnsByNight(inquiry: Inquiry, index: number): boolean {
  const { times, heard } = inquiry.leg.journey;
  return timesOf(inquiry, "back", index).includes("night") &&
    times.some(({ value, way, turn }) =>
      value.part === "night" && (way === "back" || turn >= (heard.back ?? 0))
    );
}

/** One who needs «только последние два дня» of an event may come or go on any of its days. */
function atEvent({ leg }: Inquiry, event: When | undefined, edge: Edge): Days {
  if (!event) return UNKNOWN;
  const isPart = (leg.journey.heard.only ?? 0) >= event.turn;
  const dates = isPart ? event.dates : eventDays(event, edge);
  return said({ ...event, dates }, [edge === "end" ? 1 : -1], false);
}

/** An hour for the way back and no day, or a commuter train, is the same day. A period holds both ways. */
function unsaidEnd(inquiry: Inquiry, index: number): Days {
  const { stops, times } = inquiry.leg.journey;
  const start = startOf(stops[index]!);
  if (start?.vague) return { ...UNKNOWN, when: start };
  const isSameDay = inquiry.search.tool === "search_etrain" || times.some(({ way }) => way === "back");
  return { ...UNKNOWN, implied: isSameDay && goesBack(inquiry.leg.journey) ? starts(inquiry, index) : [] };
}

export function checkingIn(inquiry: Inquiry, index: number): Days {
  const { travel: { start, end }, stay, event } = inquiry.leg.journey.stops[index]!;
  if (stay.start) return said(stay.start);
  const road = leavingFor(inquiry, index);
  // One who is there already may need only the night before leaving.
  const nights = stay.end?.nights ?? (road.dates.length === 0 ? [1] : []);
  const lastNights = shifted(end?.dates ?? [], nights.map((count) => -count));
  const implied = [...arrivals(inquiry, index), ...lastNights];
  const overnight = start && !start.arrival && !start.through ? nightOnTheRoad(inquiry, index, road) : [];
  if (overnight.length > 0) return { dates: overnight, implied, when: road.when, given: false };
  const mayComeEarly = (start ? start.arrival : event !== undefined) || index > 0;
  return { ...road, implied: [...mayComeEarly ? road.implied : [], ...implied] };
}

function nightOnTheRoad(inquiry: Inquiry, index: number, road: Days): string[] {
  return isByNight(timesOf(inquiry, "out", index)) ? shifted(road.dates, [1]) : morningAfter(inquiry, index);
}

export function checkingOut(inquiry: Inquiry, index: number, checkIn: string | undefined): Days {
  const stop = inquiry.leg.journey.stops[index]!;
  const from = checkIn ? [checkIn] : checkingIn(inquiry, index).dates;
  if (stop.stay.end) return counted(stop.stay.end, from, [], startOf(stop));
  const road = leaving(inquiry, index);
  if (!stop.travel.end) return road;
  return { ...counted(stop.travel.end, from, [], startOf(stop)), implied: every(road) };
}

/** Every day of the journey, for a leg that is only part of one. */
export function anyDay(inquiry: Inquiry): Days {
  const { stops, anyOrder } = inquiry.leg.journey;
  const all = stops.flatMap((_, index) => [leavingFor(inquiry, index), leaving(inquiry, index)]);
  const dates = [...all.flatMap(every), ...searchedOn(inquiry, "out"), ...searchedOn(inquiry, "back")]
    .toSorted();
  const isOpen = !endOf(stops.at(-1)!)?.dates.length;
  const during = anyOrder && dates[0] ? daysOfStay(dates[0], isOpen ? undefined : dates.at(-1)) : [];
  return { dates: [], implied: shifted([...during, ...dates], [0, 1, -1]), when: all[0]!.when, given: false };
}

function daysOfStay(first: string, last = addDays(first, OPEN_STAY)): string[] {
  return daysFrom(first, Math.min(daysBetween(first, last), 2 * OPEN_STAY) + 1);
}

function searchedOn({ others }: Inquiry, way: "out" | "back"): string[] {
  return others.filter(({ leg }) => leg.way === way).flatMap(({ search }) => search.start ?? []);
}

/** The first short leg from the hub meets the long one, unless the traveller stops there or has named a day since. */
function connection(inquiry: Inquiry, overnight: readonly string[]): string[] {
  const { leg: { journey, stop }, others } = inquiry;
  const { travel, event } = journey.stops[stop]!;
  const searched = others.find(({ leg }) => leg.way === "out")?.turn ?? 0;
  const hasPlans = event !== undefined || (journey.heard.hotel ?? journey.heard.onward) !== undefined ||
    [travel.start, ...journey.loose].some((when) =>
      when && when.turn > searched && Number.isInteger(when.turn)
    );
  if (hasPlans || travel.end || others.some(({ leg, past }) => leg.way === "side" || !past)) return [];
  const times = arrivalTimes(inquiry, stop);
  const next = times.every((time) => time.slice(11, 16) >= LATE_EVENING) ? [0, 1] : [0];
  const days = overnight.length > 0 ? overnight : shifted(times.map((time) => time.slice(0, 10)), next);
  return times.length > 0 ? [...days] : [];
}

/** The days of a short leg to or from a hub. At home it meets the long leg, and at a stop it may be on any day there. */
export function feederDays(inquiry: Inquiry, feeds: "out" | "back"): Days {
  const { journey, stop, from } = inquiry.leg;
  const out = leavingFor(inquiry, stop);
  const back = leaving(inquiry, from.index === HOME ? journey.stops.length - 1 : stop);

  const left = searchedOn(inquiry, "out").length > 0 ? searchedOn(inquiry, "out") : every(out);
  const returns = [...every(back), ...searchedOn(inquiry, "back")];
  const days = { dates: [], when: (feeds === "out" ? out : back).when, given: false };
  if (from.index === HOME) {
    return { ...days, implied: feeds === "out" ? shifted(left, [0, -1]) : shifted(returns, [0, 1]) };
  }
  const overnight = nightOnTheRoad(inquiry, stop, out);
  const onward = feeds === "out" ? connection(inquiry, overnight) : [];
  if (onward.length > 0) return { ...days, implied: onward };
  const [first] = (overnight.length > 0 ? overnight : left).toSorted();
  if (!first) return anyDay(inquiry);
  const stay = daysOfStay(first, returns.toSorted().at(-1));
  return { ...days, implied: feeds === "back" && stay.length > 1 ? stay.slice(1) : stay };
}
