/** Days that are named in passing, and change none of the trip's. */
import { daysBetween } from "../../language/calendar.ts";
import { anyOf } from "../../language/text/readers.ts";
import { covers, has, inClause } from "../message.ts";
import { endDates, endOf, standing, startOf, type When } from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import { hasMonth, isFirm, isPeriod } from "../words/days.ts";
import type { PlacedDay } from "./day_role.ts";

const OF_TRAVEL: readonly Cue[] = ["back", "end", "hotel", "transport", "going", "leaving", "event"];
const OF_OTHER_THINGS: readonly Cue[] = ["aside", "pastime"];
const FILLER = anyOf(
  "пожалуйста|тогда|может|можно|есть|будет|было|что|как|какие|какой|там|тут|это|уже|еще|именно|просто|число|числа|дату|дата|вариант*, " +
    "хочу|хотим|нуж*|надо|получается|нов~|решил*|ток|значит|наверное|удобнее|будем|буду, please|the|for|make|what|about",
);

export function isIdle(placed: PlacedDay, when: When): boolean {
  const { role, day, stop, edge } = placed;
  if (role === "aside" || isOuting(placed, when)) return true;
  const old = edge === "start" ? startOf(stop) : endOf(stop);
  if (when.vague) return old !== undefined && !isNewPeriod(when, old);
  const set = old?.vague ? undefined : old;
  if (when.fault) {
    return when.fault.is === "past" && (hasOtherDay(placed) || (!!set && day.is === "from today"));
  }
  if (day.weak) return isWeakWord(placed, set);
  return when.dates.length === 0 || (set !== undefined && isPassing(placed, set));
}

/** «Ремонт закончат в феврале»: a period beside unread words or an age may be of anything, so the days that are set stand beside it. */
export function isStrayPeriod(placed: PlacedDay, when: When): boolean {
  const { message, clause, role, stop, edge } = placed;
  const old = edge === "start" ? startOf(stop) : endOf(stop);
  return when.vague !== undefined && old !== undefined && !old.vague && !role &&
    !has(clause, "hotel", "transport", "whole", "corrects", "moves") &&
    (isWordy(placed) || inClause(message.ages, clause).length > 0);
}

/** A day in the middle of a stay, named with one more place: «6-го ещё съездим в Выборг». */
function isOuting({ clause, form, stop, turn }: PlacedDay, { dates: [date = ""] }: When): boolean {
  const turns = standing(stop.places, turn).map((spot) => spot.turn);
  const isAdded = turns.includes(turn) && Math.min(...turns) < turn &&
    !has(clause.sentence, "or", "corrects", "tries");
  const start = startOf(stop);
  return isAdded && form === "one" && start !== undefined && start.turn < turn && start.dates[0]! < date &&
    date < endDates(start, endOf(stop))[0]!;
}

/** A period around the day that is set says nothing new, and of two in one message the narrower stands. */
function isNewPeriod({ dates, turn }: When, old: When): boolean {
  if (dates.length === 0) return false;
  if (old.vague) return old.turn < turn || old.dates.length === 0 || dates.length < old.dates.length;
  return old.turn < turn && old.dates.length > 0 &&
    !old.dates.some((date) => Math.abs(daysBetween(date, dates[0]!)) <= 2 || dates.includes(date));
}

function hasOtherDay({ message, mention }: PlacedDay): boolean {
  return message.days.some((other) => other !== mention && isFirm(other.value.day));
}

/** «С первого куска», «срочно, на завтра». Of a day that is set, such a word can only correct the end. */
function isWeakWord(placed: PlacedDay, set: When | undefined): boolean {
  const { message, mention, clause, day, role, turn } = placed;
  if (set) return !(role === "end" && set.turn < turn && has(clause.sentence, "corrects"));
  const isOfThing = !role || day.is !== "date" || message.words.some(({ first }) => first === mention.next);
  return isOfThing && role !== "end" && hasOtherDay(placed);
}

/** «Сегодня есть скидки?», «сестре 19-го на смену». */
function isPassing(placed: PlacedDay, set: When): boolean {
  const { clause, form, day, role, turn } = placed;
  const isLater = set.turn < turn;
  if (set.guessed && !isLater) return false;
  if (isLater && isOfSeats(placed)) return true;
  if (isPointed(placed)) return false;
  // «Раз приезжаю 21-го» is told as a fact.
  if (role === "arrival") return isLater && day.is === "date";
  const isUntied = role === undefined || (isLater && role === "end" && !has(clause, ...OF_TRAVEL));
  return isUntied && form !== "range" && (isPeriod(day) ? has(clause, ...OF_OTHER_THINGS) : isWordy(placed));
}

/** «Берём пятое и шестое», or «пусть будет 27-е» of a seat that was proposed. */
function isOfSeats({ message, mention, clause, form, days, role, asked }: PlacedDay): boolean {
  const picksTwo = form === "both" && has(clause, "picks") && message.tokens[mention.first]!.kind === "word";
  return (picksTwo || (asked.has("seat") && form === "one" && !role)) &&
    days.every((day) => day.is === "date" && !hasMonth(day));
}

/** The day is corrected, tried or asked about, or, in «ночным поездом, чтобы 8-го быть там», made the day of arrival. */
function isPointed({ clause, day, role }: PlacedDay): boolean {
  return has(clause, "corrects", "tries", "moves") || (clause.sentence.asks && day.is === "date") ||
    (role === "arrival" && has(clause.sentence, "transport"));
}

/** The clause has words of its own that no rule read, so its day may be of something else. */
export function isWordy({ message: { words, places, tokens }, clause }: PlacedDay): boolean {
  const unread = [...words, ...places.filter(({ value }) => value.word)];
  return has(clause, ...OF_OTHER_THINGS) ||
    inClause<unknown>(unread, clause).some(({ next }) =>
      !FILLER(tokens, next - 1) && !clause.cues.some((cue) => covers(cue, next - 1))
    );
}
