/** What each mention of a day, a length or a shift changes in the trip. */
import { addDays, shifted } from "../../language/calendar.ts";
import { anyOf } from "../../language/text/readers.ts";
import { cuesBetween, has, inClause, isCorrection, type Mention } from "../message.ts";
import { type Edge, endOf, type Journey, MOST_LOOSE, plannedStart, startOf, type When } from "../trip.ts";
import type { Length } from "../words/lengths.ts";
import { lookBack } from "../words/look_back.ts";
import { type Change, keepEnd, shiftDays, writeDay, writeEvent } from "./change_days.ts";
import { keepCounted } from "./counted_days.ts";
import { dateDay } from "./date_day.ts";
import { placeDay, type PlacedDay, type Role } from "./day_role.ts";
import { addsTo, domainAt, type Subject } from "./following.ts";
import { isIdle, isStrayPeriod, isWordy } from "./is_idle.ts";
import { resolveDay } from "./resolve_day.ts";

const FOR = anyOf("на|for");

export function followDays(subject: Subject): void {
  const { message, clause, journey } = subject;
  if (clause.first === 0 && has(message, "same end")) keepEnd(journey.stops.at(-1)!, true);
  const days = inClause(message.days, clause);
  // In «5 сентября обратно 12» and «Москва — Сочи 5-го назад 8-го» the way back is not of the first day.
  const back = clause.cues.find(({ value }) => value === "back");
  const own = back && days.length > 1 && days[0]!.next <= back.first
    ? { ...subject, way: undefined }
    : subject;
  for (const mention of days) followDay(placeDay(own, mention));
  for (const mention of inClause(message.lengths, clause)) followLength(own, mention);
  keepCounted(subject);
}

function followDay(placed: PlacedDay): void {
  const { journey, mention, role, stop, edge, isSpan } = placed;
  const when = dateDay(placed);
  if (isIdle(placed, when)) return keepLoose(placed, when);
  if (isStrayPeriod(placed, when)) return keepLoose(placed, { ...when, vague: undefined });
  if (!isSure(placed)) keepLoose(placed, when, { stop: journey.stops.indexOf(stop), edge });
  const change = changeOf(placed, mention, role);
  if (edge === "start") makeEvent(placed, change);
  if (role === "event") followEvent(placed, when, change);
  else if (isSpan) writeSpan(placed, when, change);
  else writeDay(stop, edge, withSense(placed, when), change);
  if (role === "end" || role === "start") journey.focus = edge === "end" ? "back" : "out";
}

/** The first day named is the start, whatever else it might be. With several stops a day needs its stop named. */
function isSure({ message, turn, journey, named, day, role, stop, isSpan }: PlacedDay): boolean {
  // One who leaves the day after an event may be leaving home.
  if (has(message, "for them") || (role === "leaving" && day.is === "beside")) return false;
  if (journey.stops.length > 1) return named && (role !== undefined || startOf(stop)?.turn !== turn);
  return isSpan || role === "start" || role === "end" || role === "event" || !plannedStart(stop);
}

function keepLoose({ journey, day }: PlacedDay, when: When, taken?: Journey["loose"][number]["taken"]): void {
  if (when.fault || when.vague || (day.weak && day.is === "from today")) return;
  journey.loose = [...journey.loose, { ...when, taken, idle: !taken && !day.weak }].slice(-MOST_LOOSE);
}

/** «Финал 6 февраля, лететь накануне»: the day that a departure or a check-in is counted back from was an event's. */
function makeEvent({ message, turn, stop, day }: PlacedDay, { domain }: Change): void {
  const { start } = stop.travel;
  const isOfRoad = start?.turn !== turn || (!start.guessed && has(message, "going", "transport"));
  if (domain === "hotel" && isOfRoad) return;
  if (day.is !== "beside" || stop.event || day.days.some((days) => days >= 0)) return;
  stop.event = start;
  delete stop.travel.start;
}

/** An event that comes up after the days were set may call for a trip of its own. A reply about it moves nothing. */
function followEvent(placed: PlacedDay, when: When, change: Change): void {
  const { stop, turn, asked } = placed;
  const isLate = !stop.event && (startOf(stop)?.turn ?? turn) < turn;
  if (isLate) keepLoose(placed, { ...when, dates: shifted(when.dates, [0, -1]) });
  writeEvent(stop, when, { ...change, adds: change.adds || asked.has("event") });
}

function writeSpan({ today, turn, form, days, stop }: PlacedDay, start: When, change: Change): void {
  const end = resolveDay(days.at(-1)!, { today, after: start.dates });
  const isRun = form === "range" ||
    (form === "both" && start.dates.some((date) => addDays(date, 1) === end.dates[0]));
  // A hotel «на завтра и послезавтра» may be for both nights.
  const dates = shifted(end.dates, form === "both" && change.domain === "hotel" ? [0, 1] : [0]);
  writeDay(stop, "start", { ...start, through: isRun ? end.dates[0] : undefined }, change);
  writeDay(stop, "end", { ...end, dates, nights: [], turn }, change);
}

function withSense(placed: PlacedDay, when: When): When {
  const { message, mention, day, role, stop, edge } = placed;
  if (edge === "end" && startOf(stop) && day.is === "later") {
    return { ...when, dates: [], nights: [...day.days] };
  }
  return {
    ...when,
    arrival: isDeadline(placed),
    mixed: when.mixed || mayBeOfEvent(placed),
    guessed: day.weak || (!role && !domainAt(mention)),
    night: lookBack(FOR, message.tokens, mention.first),
  };
}

/** «Быть там 7-го», «вернуться до понедельника», or what no list of events names: «регистрация 19-го в 10 утра». */
function isDeadline(placed: PlacedDay): boolean {
  const { message, clause, day, role, preposition } = placed;
  if (role === "end") {
    return has(clause, "arriving") ||
      (has(clause, "back") && (preposition === "end" || preposition === "arrival"));
  }
  if (role) return role === "arrival" && day.is !== "beside";
  const isTimed = inClause(message.times, clause).some(({ value }) => value.bound === "at");
  return (isTimed || day.is === "beside") && isWordy(placed);
}

/** A bare day beside an event's may be of that too, unless it comes with the place to set out from. */
function mayBeOfEvent({ message, turn, clause, day, role, stop }: PlacedDay): boolean {
  return !role && stop.event?.turn === turn && day.is !== "beside" &&
    !inClause(message.places, clause).some(({ value }) => value.known && value.direction === "from");
}

function changeOf(subject: Subject, mention: Mention<unknown>, role?: Role): Change {
  const { message, clause, journey } = subject;
  const earlier = [...message.days, ...message.lengths].map(({ next }) => next).filter((next) =>
    next <= mention.first
  );
  const isStay = role === "start" && has(clause, "start") && !has(clause, "going");
  const isRoad = has(clause, "back", "out") && !has(clause, "hotel");
  return {
    domain: isStay ? "hotel" : isRoad ? "transport" : domainAt(mention),
    adds: addsDay(subject),
    keepsEnd: has(message, "same end"),
    corrects: earlier.length > 0 && isCorrection(cuesBetween(message, Math.max(...earlier), mention.first)),
    tries: clause.sentence.asks ? journey : undefined,
  };
}

/** Somebody else's day stands beside the traveller's own. A day given with its way replaces the old one, even in a question. */
function addsDay(subject: Subject): boolean {
  const { message, clause, journey, proposed } = subject;
  const isOfOthers = has(clause.sentence, "for them") ||
    (has(message, "for them") && !has(clause, "speaks alone", "corrects", "back")) ||
    (has(clause, "apart") && (journey.party?.adults[0] ?? 0) > 1);
  return proposed || isOfOthers || (addsTo(subject) && !has(clause, "back", "out"));
}

function followLength(subject: Subject, mention: Mention<Length>): void {
  const { journey, index, turn, way } = subject;
  const { value } = mention;
  const change = changeOf(subject, mention);
  if (value.is === "slack") journey.slack = value.days;
  else if (value.is === "shift") followShift(subject, value, change);
  else {
    for (const stop of value.each ? journey.stops : [journey.stops[index]!]) {
      const end = endOf(stop);
      // In «обратно погощу неделю и выеду 27-го» the date is the exact one of the two.
      if (way === "back" && change.domain !== "hotel" && end?.turn === turn && end.dates.length > 0) continue;
      const adds = change.adds || (value.weak === true && end !== undefined);
      writeDay(stop, "end", { dates: [], nights: [...value.nights], turn }, { ...change, adds });
    }
  }
}

function followShift(subject: Subject, { days, edge: said }: Length & { is: "shift" }, change: Change): void {
  const { journey, index, named, turn } = subject;
  const edge = said ?? shiftedEdge(subject);
  const stop = journey.stops.at(edge === "end" && !named ? -1 : index)!;
  const [start, end] = [startOf(stop), endOf(stop)];
  if (!said && start && end && mayBeOfEnd(subject)) {
    journey.loose.push({ ...start, turn }, { ...end, dates: shifted(end.dates, days), turn });
  }
  journey.shift = { days, edge, turn };
  const moved = (edge ? [stop] : journey.stops).map((one) => shiftDays(one, journey.shift!, change));
  // «Друг едет 20-го, а я на два дня позже».
  if (start?.turn === turn && !edge) journey.loose.push({ ...start, dates: shifted(start.dates, days) });
  if (!moved.includes(true)) journey.heard.moves = turn;
}

function shiftedEdge({ clause, way, journey }: Subject): Edge | undefined {
  const endsStay = has(clause, "leaving") && (has(clause, "hotel") || journey.origins.length === 0);
  if (way === "back" || has(clause, "end") || endsStay) return "end";
  return way === "out" || has(clause, "start", "arriving", "leaving") ? "start" : undefined;
}

/** Where the words do not say which way moves, the reading that only the way back does stays open. */
function mayBeOfEnd({ clause, way, journey }: Subject): boolean {
  return !way && !has(clause.sentence, "whole", "event", "start", "arriving") &&
    (journey.focus === "back" || has(clause, "leaving"));
}
