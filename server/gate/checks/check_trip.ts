import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet } from "../../language/text/phrase_table.ts";
import type { DateMention } from "../../traveller/dates/resolve_dates.ts";
import type { Request } from "../../traveller/request.ts";
import { EVENT_END } from "../declared_for.ts";
import { conflict, type Finding, useValue } from "../finding.ts";
import { orderConflict } from "../request_conflicts.ts";
import type { SearchCall } from "../search_call.ts";
import { question } from "../wording/questions.ts";
import { dateOf } from "./check_calendar.ts";
import { checkEnd, checkStart } from "./check_dates.ts";
import { checkPlaces } from "./check_places.ts";
import { type End, findRoute, type Route } from "./find_route.ts";
import type { Inquiry } from "./inquiry.ts";
import { returnsAfterEvent } from "./returns_after_event.ts";
import { mentionOf, saidDays } from "./said_days.ts";

type Leg = "out" | "back";

const BACK_FROM = phraseSet("обратно|назад из|с, back|return|returning from");
const MOST_LEGS = 16;

/** Places and dates together, since on a round trip the direction decides which date is the right one. */
export function checkTrip(inquiry: Inquiry): Finding[] {
  const { search, request } = inquiry;
  const route = findRoute(search, request);
  const leg = legOf(inquiry, route);
  const isSwapped = leg !== undefined && (leg === "out") !== (route.way === "forward");
  return [
    ...isSwapped ? swap(search) : checkPlaces(inquiry, route),
    ...checkDays(inquiry, leg, route),
    ...checkEvent(inquiry, leg),
  ];
}

/** Which leg the call was meant to be. A call that has one leg's direction and the other's date is one of the two. */
function legOf({ search, request, siblings }: Inquiry, { way, origin }: Route): Leg | undefined {
  if (way === undefined) return undefined;
  const { starts, ends, counted } = saidDays(request);
  const others = starts.slice(1).filter(({ link, weak }) => link !== "or" && !weak);
  const saysReturn = request.signals.has("return") && !request.signals.has("one_way");
  const hasDayBack = ends.length + counted.length + others.length > 0;
  const isRoundTripSearch = search.arguments.end_date?.value !== undefined;
  // «В другую сторону», with no route, may be a correction or the way back.
  if (
    request.signals.has("reverses") &&
    request.messages.some(({ signals, places }) => signals.has("reverses") && places.known.length < 2)
  ) return undefined;
  const isOneJourney = request.signals.has("homeward") &&
    [...starts, ...ends].filter(({ weak, purpose }) => !weak && purpose !== "occasion").length === 1 &&
    counted.length === 0;
  if (isRoundTripSearch || isOneJourney || !(saysReturn || hasDayBack)) return "out";

  const dateOfCall = (call: SearchCall): string => dateOf(call.arguments.start_date) ?? "";
  const isDayOut = (call: SearchCall): boolean =>
    mentionOf(starts.slice(0, 1), dateOfCall(call)) !== undefined;
  const isDayBack = (call: SearchCall): boolean =>
    mentionOf([...ends, ...others], dateOfCall(call)) !== undefined || counted.includes(dateOfCall(call));
  const planGoesOut = siblings.some((call) =>
    call.tool === search.tool && isDayOut(call) && findRoute(call, request).way === "forward"
  );
  const planComesBack = siblings.some((call) =>
    call.kind === "transport" && findRoute(call, request).way === "reverse"
  );
  if (way === "reverse") {
    return hasDayBack && isDayOut(search) && !isDayBack(search) && !planGoesOut ? "out" : "back";
  }
  // In «в Казань 16-го, обратно из Уфы в Москву 18-го» the way back is a route of its own.
  if (namesSeveralOrigins(request) || startsWayBack(request, origin)) return undefined;
  return planGoesOut && !planComesBack && saysReturn && mentionOf(ends, dateOfCall(search)) &&
      !isDayOut(search)
    ? "back"
    : "out";
}

/** «обратно из Уфы» */
function startsWayBack({ messages }: Request, origin: End | undefined): boolean {
  return messages.some(({ utterance }, index) =>
    origin?.mentions[index]?.some(({ first, direction }) =>
      direction === "from" && utterance.before(BACK_FROM, first)
    )
  );
}

function namesSeveralOrigins({ messages }: Request): boolean {
  const places = messages.flatMap(({ places }) => [...places.known, ...places.unknown]).filter((
    { withdrawn },
  ) => !withdrawn);
  const cities = new Set(places.map(({ place, first }) => place?.city ?? first));
  return places.filter(({ direction }) => direction === "from").length > 1 || cities.size > 2;
}

/** In «5-го Москва — Казань, 9-го Казань — Уфа» each leg has its clause, and the date in it. */
function datesOfOtherLegs({ messages }: Request, { origin, destination, way }: Route): DateMention[] {
  if (way !== "forward" || !origin || !destination) return [];
  return messages.flatMap(({ utterance, places, dates }, index) => {
    if (places.known.length < 3 || dates.standing.length > MOST_LEGS) return [];
    const [from, to] = [origin.mentions[index]!, destination.mentions[index]!];
    const names = (spans: readonly TokenSpan[], date: DateMention): boolean =>
      spans.some(({ first }) => utterance.sameClause(first, date.first));
    const isOwn = (date: DateMention): boolean => names(from, date) && names(to, date);
    const elsewhere = places.known.filter((place) => !from.includes(place) && !to.includes(place));
    return dates.standing.some(isOwn)
      ? dates.standing.filter((date) => !isOwn(date) && names(elsewhere, date))
      : [];
  });
}

/** A message that brings both a new destination and a date has dated that leg. */
function datesOfEarlierLegs({ messages, dates }: Request, { destination }: Route): DateMention[] {
  const first = destination?.mentions.findIndex((found) => found.length > 0) ?? 0;
  const isDated = messages[first]?.dates.standing.some(({ weak, role }) => !weak && role !== "end");
  const hadDestination = messages.slice(0, Math.max(0, first)).some(({ places }) =>
    places.known.length > 1 ||
    [...places.known, ...places.unknown].some(({ direction }) => direction === "to")
  );
  if (!hadDestination || !isDated) return [];
  const since = new Set(messages.slice(first).flatMap((message) => message.dates.standing));
  return dates.filter((date) => !since.has(date));
}

function swap({ arguments: { origin, destination } }: SearchCall): Finding[] {
  if (!origin || !destination) return [];
  const why = "The route is the wrong way round.";
  return [useValue(origin, destination.value, why), useValue(destination, origin.value, why)]
    .map((objection) => ({ ...objection, contradicts: true }));
}

function checkDays(inquiry: Inquiry, leg: Leg | undefined, route: Route): Finding[] {
  const { search, request, language } = inquiry;
  const { start_date: start, end_date: end } = search.arguments;
  if (!start) return [];
  const isHotel = search.kind === "hotel";
  const disorder = isHotel || end?.value !== undefined || leg === "back"
    ? orderConflict(request, isHotel, language)
    : undefined;
  if (disorder) return [conflict(end ?? start, disorder, "The traveller's dates end before they start.")];
  const checked = checkStart(inquiry, start, leg, [
    ...datesOfOtherLegs(request, route),
    ...datesOfEarlierLegs(request, route),
  ]);
  const first = checked && inquiry.withOtherSources(checked);
  const isSettled = first === undefined || first.kind === "stated";
  const startDay = isSettled
    ? dateOf(start)
    : first.kind === "use_value"
    ? String(first.expected)
    : undefined;
  const last = end && checkEnd(inquiry, end, startDay);
  // One fault of the traveller's is one question, whichever dates it spoils.
  const repeats = first?.kind === "conflict" && last?.kind !== "conflict";
  return [first, repeats ? undefined : last].filter((finding) => finding !== undefined);
}

function checkEvent({ search, request, language }: Inquiry, leg: Leg | undefined): Finding[] {
  if (search.kind === "hotel" || !returnsAfterEvent(request)) return [];
  const [start, end] = [dateOf(search.arguments.start_date), dateOf(search.arguments.end_date)];
  const isSameDay = mentionOf(saidDays(request).starts.slice(0, 1), start ?? "") !== undefined;
  if (!isSameDay || !(leg === "back" || start === end)) return [];
  const why = "The traveller comes back on the day of an event, and nobody said when it ends.";
  const argument = end === undefined ? search.arguments.start_date! : search.arguments.end_date!;
  return [{ ...conflict(argument, question("eventEnd", language), why), about: EVENT_END }];
}
