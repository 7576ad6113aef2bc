/** Which day of which stop a mention is about. */
import { addDays, daysBetween } from "../../language/calendar.ts";
import { oneOf } from "../../language/text/readers.ts";
import { has, type Mention } from "../message.ts";
import { type Edge, endOf, type Journey, startOf, type Stop } from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import type { Days } from "../words/day_lists.ts";
import type { DayWords } from "../words/days.ts";
import { lookBack } from "../words/look_back.ts";
import { domainAt, type Following, type Subject } from "./following.ts";
import { resolveDay } from "./resolve_day.ts";

/** `either` is a day of travel whose way the words leave open, and `leaving` one that may also end a stay. */
export type Role = Edge | "event" | "aside" | "arrival" | "leaving" | "either";

const ROLE_OF_CUE: Partial<Record<Cue, Role>> = {
  back: "end",
  end: "end",
  out: "start",
  start: "start",
  aside: "aside",
};
const WEAKER_ROLES: readonly (readonly [Cue, Role])[] = [["leaving", "leaving"], ["arriving", "arrival"], [
  "going",
  "either",
], ["event", "event"]];
export const PREPOSITION = oneOf({
  end: "до|по|until|till the?",
  start: "с|со|from|starting the?",
  arrival: "к|ко",
  open: "после|after",
});
/** The event of «в день игры» is what the day is counted from. */
function roleAmong(cues: readonly Cue[], words: DayWords): Role | undefined {
  const sure = cues.map((cue) => ROLE_OF_CUE[cue]).findLast(Boolean);
  return sure ??
    WEAKER_ROLES.find(([cue]) => cues.includes(cue) && !(cue === "event" && words.is === "beside"))?.[1];
}

/** By the words since the day before it, or else by those that close its clause. */
export function roleOf(
  { message, asked }: Following,
  mention: Mention<Days>,
  { way, journey, stop }: Subject,
): Role | undefined {
  const { clause, first, next, value: { days: [words] } } = mention;
  const at = message.days.indexOf(mention);
  const among = (from: number, to: number): Role | undefined =>
    roleAmong(
      clause.cues.filter((cue) => cue.first >= from && cue.first < to).map((cue) => cue.value),
      words!,
    );
  const isLast = message.days[at + 1]?.clause !== clause;
  const preposition = lookBack(PREPOSITION, message.tokens, first);
  const before = among(message.days[at - 1]?.next ?? 0, next);
  if (words!.ends || (isLast && among(next, next + 1) === "end")) return "end";
  if (preposition === "end" && before !== "aside") return "end";
  // «Еду на выставку, она со 2 по 4 февраля».
  if (!before && ((at === 0 && asked.has("event") && !way) || isOfEvent(mention, journey.stops[stop]!))) {
    return "event";
  }
  // A word of travel before the day outweighs an event or an arrival after it.
  const roles = [
    before === "either" ? undefined : before,
    preposition === "open" ? undefined : preposition,
    before,
  ];
  return onTheWay(
    roles.find(Boolean) ?? (isLast ? among(next, clause.next) : undefined),
    way === "out" && message.days[at - 1]?.clause === clause ? undefined : way,
    before,
  );
}

function isOfEvent({ clause, first, value }: Mention<Days>, { event }: Stop): boolean {
  if (event && has(clause, "was moved") && !has(clause, "hotel", "transport", "whole", "back")) return true;
  const earlier = { cues: clause.sentence.cues.filter((cue) => cue.first < first) };
  return value.form === "range" && has(earlier, "event") &&
    !has(clause.sentence, "hotel", "going", "transport");
}

function onTheWay(role: Role | undefined, way: Subject["way"], before: Role | undefined): Role | undefined {
  if (role === "aside" || role === "event" || before === "start") return role;
  if (way === "back") return "end";
  return way === "out" && (role === undefined || role === "either" || role === "leaving") ? "start" : role;
}

export function isSpan(
  { message, trip }: Following,
  mention: Mention<Days>,
  said: Role | undefined,
  stop: Stop,
): boolean {
  const { form } = mention.value;
  if (form === "night") return domainAt(mention) === "hotel";
  const isLast = message.days.at(-1) === mention;
  if (form === "both") {
    return isLast && !startOf(stop) &&
      (has(message, "back") || domainAt(mention) === "hotel" || message.lengths.length > 0 ||
        trip.journeys.at(-1)!.heard["round trip"] !== undefined);
  }
  // In «вылет 5–7 сентября, обратно 12-го» and «обратно 10–12-го» the range is a choice of days.
  const hasEnd = !isLast &&
    message.cues.some(({ value, first }) => value === "back" && first >= mention.next);
  return form === "range" && said !== "event" && (said !== "end" || !startOf(stop)) &&
    (!hasEnd || domainAt(mention) === "hotel");
}

/** With several stops and none named, a day belongs to the stop whose days it is nearest to. */
export function stopFor(
  following: Following,
  mention: Mention<Days>,
  { journey, stop, named, way }: Subject,
  said: Role | undefined,
): Stop {
  const current = journey.stops[stop]!;
  const [words] = mention.value.days as [DayWords];
  if (named || way === "back" || words.is !== "date" || journey.stops.length === 1) return current;
  const dated = journey.stops.filter((one) => startOf(one)?.dates[0]);
  const [date] =
    resolveDay(words, { today: following.today, near: startOf(dated[0] ?? current)?.dates[0] }).dates;
  if (!date || dated.length === 0) {
    return said === "leaving" && dated.length === 0 ? journey.stops[0]! : current;
  }
  if (!startOf(current) && said !== "end") return current;
  const gap = (one: Stop): number => daysBetween(startOf(one)!.dates[0]!, date);
  if (said === "end") return dated.findLast((one) => gap(one) > 0) ?? current;
  return dated.toSorted((a, b) => Math.abs(gap(a)) - Math.abs(gap(b)))[0]!;
}

export function edgeOf(
  following: Following,
  mention: Mention<Days>,
  said: Role | undefined,
  stop: Stop,
  journey: Journey,
): Edge {
  if (said === "end" && isFromHere(following, mention, stop)) return "start";
  if (said === "start" || said === "end") return said;
  if (said === "arrival" || said === "event") return "start";
  const start = stop.travel.start ?? stop.stay.start;
  if (said === "leaving" && isEndOfStay(following, mention, stop)) return "end";
  if (!start || start.vague || start.fault) return firstEdge(following, stop, journey);
  return start.turn === following.turn
    ? sameTurnEdge(following, mention, stop)
    : laterEdge(following, mention, stop, journey);
}

/** With no day to set out yet, a bare day is that one, unless the way back was asked about. */
function firstEdge({ asked, turn }: Following, { event }: Stop, { focus }: Journey): Edge {
  const isAfterEvent = focus === "back" && event !== undefined && event.turn < turn;
  return isAfterEvent || (asked.has("end") && !asked.has("start")) ? "end" : "start";
}

/** The day that ends a stay where the traveller is now: «я в Сочи до 10-го, потом в Москву», «домой в Москву 10-го». */
function isFromHere({ message, turn }: Following, { clause, first }: Mention<Days>, stop: Stop): boolean {
  const place = message.places.findLast((one) => one.clause === clause && one.first < first);
  const back = clause.cues.findLast(({ value }) => value === "back");
  if (!place || (startOf(stop)?.turn ?? turn) < turn) return false;
  if (!back) return place.value.direction === "home" && !startOf(stop);
  return back.next === place.first && place.value.direction === "to" &&
    stop.places.some(({ known }) => known && known.city === place.value.known?.city);
}

function isEndOfStay({ turn, trip, today }: Following, mention: Mention<Days>, stop: Stop): boolean {
  const { clause, value: { days: [words] } } = mention;
  const start = stop.travel.start ?? stop.stay.start;
  if (domainAt(mention) === "hotel" || has(clause, "hotel")) return true;
  if (words!.is === "beside") return stop.event !== undefined && words!.days.some((days) => days > 0);
  if (!start || start.vague) return false;
  if (trip.journeys.at(-1)!.origins.length === 0 && !has(clause.sentence, "transport")) return true;
  const [date = ""] = resolveDay(words!, { today, near: start.dates[0] }).dates;
  return start.turn === turn && date > start.dates[0]! && !endOf(stop) && !has(clause.sentence, "corrects");
}

/** «Обратно 12-го, нет, 14-го» corrects the day last named. */
function sameTurnEdge({ turn }: Following, { clause, first }: Mention<Days>, stop: Stop): Edge {
  const end = endOf(stop);
  return end?.turn === turn && end.dates.length > 0 &&
      (has(clause.sentence, "corrects") ||
        has({ cues: clause.cues.filter((cue) => cue.first < first) }, "or"))
    ? "end"
    : "start";
}

/** A month is of the whole trip. In «продлили до пятницы, вылет в субботу» the second day is of the end too. */
function plainEdge(
  { clause, value: { days: [words] } }: Mention<Days>,
  followsEnd: boolean,
): Edge | undefined {
  if (followsEnd && words!.is === "weekday") return "end";
  return has(clause.sentence, "event") || words!.is === "month" ? "start" : undefined;
}

/** In a later turn a bare day answers the question asked, or replaces the day that it is nearer to. */
function laterEdge(
  { today, asked, turn }: Following,
  mention: Mention<Days>,
  stop: Stop,
  journey: Journey,
): Edge {
  const [start, end] = [startOf(stop)!.dates[0]!, endOf(stop)];
  const isOfEnd = journey.focus === "back" || (asked.has("end") && !asked.has("start"));
  const plain = plainEdge(mention, end?.turn === turn);
  if (plain) return plain;
  if (!end || end.vague || end.fault || (asked.has("end") && isOfEnd)) {
    return isOfEnd || asked.has("end") ? "end" : "start";
  }
  const [date = start] = resolveDay(mention.value.days[0]!, { today, near: start, anchor: [start] }).dates;
  const last = end.dates[0] ?? addDays(start, end.nights[0] ?? 0);
  const isNearerEnd = Math.abs(daysBetween(date, last)) < daysBetween(start, date);
  return isNearerEnd && (isOfEnd || daysBetween(last, date) <= 2) ? "end" : "start";
}
