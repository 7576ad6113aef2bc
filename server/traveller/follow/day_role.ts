/** Which day of which stop a mention is about. */
import { addDays, daysBetween } from "../../language/calendar.ts";
import { oneOf } from "../../language/text/readers.ts";
import { cuesBetween, has, inClause, type Mention } from "../message.ts";
import { type Edge, endOf, plannedStart, startOf, type Stop } from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import type { Days } from "../words/day_lists.ts";
import { lookBack } from "../words/look_back.ts";
import { domainAt, type Subject } from "./following.ts";
import { resolveDay } from "./resolve_day.ts";

/** `either` is a day of travel whose way the words leave open, and `leaving` one that may also end a stay. */
export type Role = Edge | "event" | "aside" | "arrival" | "leaving" | "either";

interface Spoken extends Subject, Days {
  readonly mention: Mention<Days>;
  readonly preposition?: Edge | "arrival" | "open";
}

interface AtStop extends Spoken {
  /** What the words say that the day is for. */
  readonly role: Role | undefined;
  readonly stop: Stop;
}

/** A mention of a day, and its place in the trip. */
export interface PlacedDay extends AtStop {
  readonly edge: Edge;
  /** It gives both the start and the end. */
  readonly isSpan: boolean;
}

const SURE_ROLES: Partial<Record<Cue, Role>> = {
  back: "end",
  end: "end",
  out: "start",
  start: "start",
  aside: "aside",
};
/** The strongest first. */
const WEAKER_ROLES = { leaving: "leaving", arriving: "arrival", going: "either", event: "event" } as const;
const PREPOSITION = oneOf({
  end: "до|по|until|till the?",
  start: "с|со|from|starting the?",
  arrival: "к|ко, добраться|доехать|успеть|попасть до",
  open: "после|after",
});

export function placeDay(subject: Subject, mention: Mention<Days>): PlacedDay {
  const preposition = lookBack(PREPOSITION, subject.message.tokens, mention.first);
  const spoken = { ...subject, ...mention.value, mention, preposition };
  const role = roleOf(spoken);
  const atStop = { ...spoken, role, stop: stopFor(spoken, role) };
  const isSpan = givesBothEdges(atStop);
  return { ...atStop, isSpan, edge: isSpan ? "start" : edgeOf(atStop) };
}

/** The event of «в день игры» is what the day is counted from. */
function roleBetween({ clause, day }: Spoken, first: number, next: number): Role | undefined {
  const cues = cuesBetween(clause, first, next).cues.map(({ value }) => value)
    .filter((cue) => cue !== "event" || day.is !== "beside");
  return cues.map((cue) => SURE_ROLES[cue]).findLast(Boolean) ??
    Object.entries(WEAKER_ROLES).find(([cue]) => cues.includes(cue as Cue))?.[1];
}

/** By the words since the day before it, or else by those that close its clause. */
function roleOf(spoken: Spoken): Role | undefined {
  const { message: { days }, mention, clause, day, preposition } = spoken;
  const [previous, following] = [days[days.indexOf(mention) - 1], days[days.indexOf(mention) + 1]];
  const closing = (next: number) =>
    following?.clause === clause ? undefined : roleBetween(spoken, mention.next, next);
  const before = roleBetween(spoken, previous?.next ?? 0, mention.next);
  if (day.ends || closing(mention.next + 1) === "end") return "end";
  if (preposition === "end" && before !== "aside") return "end";
  if (!before && isOfEvent(spoken)) return "event";
  // A word of travel before the day outweighs an event or an arrival after it.
  const roles = [before !== "either" && before, preposition !== "open" && preposition, before];
  const role = roles.find(Boolean) || closing(clause.next);
  return before === "start"
    ? before
    : onTheWay(role, spoken.way, previous?.clause === clause && !opensRoute(spoken));
}

/** In «экзамен 22-го и на следующий день из Москвы в Питер» the route goes with the second day. */
function opensRoute({ message, mention, clause, day }: Spoken): boolean {
  return day.is === "beside" && inClause(message.places, clause).every(({ first }) => first >= mention.next);
}

/** A reply about its day, «перенесли на 12-е», or «еду на выставку, она со 2 по 4 февраля». */
function isOfEvent({ message, mention, clause, form, asked, way, journey, index }: Spoken): boolean {
  if (asked.has("event") && message.days[0] === mention && !way) return true;
  const isMoved = has(clause, "was moved") && !has(clause, "hotel", "transport", "whole", "back");
  if (isMoved && journey.stops[index]!.event) return true;
  return form === "range" && has(cuesBetween(clause.sentence, 0, mention.first), "event") &&
    !has(clause.sentence, "hotel", "going", "transport");
}

/** Only the first day of a clause is that of its way out. */
function onTheWay(role: Role | undefined, way: Subject["way"], isSecond: boolean): Role | undefined {
  if (role === "aside" || role === "event") return role;
  if (way === "back") return "end";
  const isOpen = role === undefined || role === "either" || role === "leaving";
  return way === "out" && isOpen && !isSecond ? "start" : role;
}

function givesBothEdges({ message, journey, mention, form, role, stop }: AtStop): boolean {
  const isHotel = domainAt(mention) === "hotel";
  if (form === "night") return isHotel;
  const isLast = message.days.at(-1) === mention;
  if (form === "both") {
    return isLast && !startOf(stop) &&
      (isHotel || has(message, "back") || message.lengths.length > 0 || "round trip" in journey.heard);
  }
  // In «вылет 5–7 сентября, обратно 12-го» and «обратно 10–12-го» the range is a choice of days.
  const hasEnd = !isLast && has(cuesBetween(message, mention.next, Infinity), "back");
  return form === "range" && role !== "event" && (role !== "end" || !startOf(stop)) && (isHotel || !hasEnd);
}

/** With several stops and none named, a date belongs to the stop whose days it is nearest to. */
function stopFor(
  { journey: { stops }, index, named, way, day, today }: Spoken,
  role: Role | undefined,
): Stop {
  const current = stops[index]!;
  if (named || way === "back" || day.is !== "date") return current;
  const dated = stops.filter((one) => startOf(one)?.dates[0]);
  if (dated.length === 0) return role === "leaving" ? stops[0]! : current;
  const [date] = resolveDay(day, { today, near: startOf(dated[0]!)!.dates[0] }).dates;
  if (!date || (!startOf(current) && role !== "end")) return current;
  const gap = (one: Stop): number => daysBetween(startOf(one)!.dates[0]!, date);
  if (role === "end") return dated.findLast((one) => gap(one) > 0) ?? current;
  return dated.toSorted((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)))[0]!;
}

function edgeOf(atStop: AtStop): Edge {
  const { role, stop, turn } = atStop;
  if (role === "end") return isFromHere(atStop) ? "start" : "end";
  if (role === "start" || role === "arrival" || role === "event") return "start";
  if (role === "leaving" && isEndOfStay(atStop)) return "end";
  const start = plannedStart(stop);
  if (!start || start.vague || start.fault) return firstEdge(atStop);
  return start.turn === turn ? sameTurnEdge(atStop) : laterEdge(atStop);
}

/** The day that ends a stay where the traveller is now: «я в Сочи до 10-го, потом в Москву», «домой в Москву 10-го». */
function isFromHere({ message, turn, clause, mention, stop }: AtStop): boolean {
  const place = message.places.findLast((one) => one.clause === clause && one.first < mention.first);
  const back = clause.cues.findLast(({ value }) => value === "back");
  if (!place || (startOf(stop)?.turn ?? turn) < turn) return false;
  if (!back) return place.value.direction === "home" && !startOf(stop);
  return back.next === place.first && place.value.direction === "to" &&
    stop.places.some(({ known }) => known && known.city === place.value.known?.city);
}

function isEndOfStay({ turn, journey, today, mention, clause, day, stop }: AtStop): boolean {
  const start = plannedStart(stop);
  if (domainAt(mention) === "hotel" || has(clause, "hotel")) return true;
  if (day.is === "beside") return stop.event !== undefined && day.days.some((days) => days > 0);
  if (!start || start.vague) return false;
  if (journey.origins.length === 0 && !has(clause.sentence, "transport")) return true;
  const [date = ""] = resolveDay(day, { today, near: start.dates[0] }).dates;
  return start.turn === turn && date > start.dates[0]! && !endOf(stop) && !has(clause.sentence, "corrects");
}

const answersEnd = ({ asked }: AtStop): boolean => asked.has("end") && !asked.has("start");

/** With no day to set out yet, a bare day is that one, unless the way back was asked about. */
function firstEdge(atStop: AtStop): Edge {
  const { journey, stop: { event }, turn } = atStop;
  return answersEnd(atStop) || (journey.focus === "back" && event && event.turn < turn) ? "end" : "start";
}

/** «Обратно 12-го, нет, 14-го» corrects the day last named. */
function sameTurnEdge({ turn, clause, mention, stop }: AtStop): Edge {
  const end = endOf(stop);
  const isAnother = has(clause.sentence, "corrects") || has(cuesBetween(clause, 0, mention.first), "or");
  return isAnother && end?.turn === turn && end.dates.length > 0 ? "end" : "start";
}

/** In a later turn a bare day answers the question asked, or replaces the day that it is nearer to. */
function laterEdge(atStop: AtStop): Edge {
  const { today, turn, journey, clause, day, stop } = atStop;
  const [start, end] = [startOf(stop)!.dates[0]!, endOf(stop)];
  // In «продлили до пятницы, вылет в субботу» the second day is of the end too.
  if (end?.turn === turn && (day.is === "weekday" || day.is === "beside")) return "end";
  if (has(clause.sentence, "event") || day.is === "month") return "start";
  if (answersEnd(atStop)) return "end";
  const [date = start] = resolveDay(day, { today, near: start, anchor: [start] }).dates;
  // Nobody comes back before setting out.
  const isBack = journey.focus === "back" && date >= start;
  if (!end || end.vague || end.fault) return isBack ? "end" : "start";
  return nearerEdge(date, start, end.dates[0] ?? addDays(start, end.nights[0] ?? 0), isBack);
}

function nearerEdge(date: string, start: string, last: string, isBack: boolean): Edge {
  const isNearerEnd = Math.abs(daysBetween(date, last)) < daysBetween(start, date);
  return isNearerEnd && (isBack || daysBetween(last, date) <= 2) ? "end" : "start";
}
