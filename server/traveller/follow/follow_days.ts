/** What each mention of a day, a length or a shift changes in the trip. */
import { daysBetween } from "../../language/calendar.ts";
import { anyOf } from "../../language/text/readers.ts";
import { type Clause, has, type Mention, type Message } from "../message.ts";
import {
  type Edge,
  endOf,
  eventDays,
  type Journey,
  standing,
  startOf,
  type Stop,
  type When,
} from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import type { Days } from "../words/day_lists.ts";
import { type DayWords, isFirm } from "../words/days.ts";
import type { Length } from "../words/lengths.ts";
import { lookBack } from "../words/look_back.ts";
import { type Change, keepEnd, shiftDays, writeDay, writeEvent } from "./change_days.ts";
import { edgeOf, isSpan, PREPOSITION, type Role, roleOf, stopFor } from "./day_role.ts";
import { addsTo, distinct, domainAt, type Following, inClause, type Subject } from "./following.ts";
import { type Bearings, daysFrom, resolveDay, shifted } from "./resolve_day.ts";

const FOR = anyOf("на|for");
const MOST_LOOSE = 24;

export function followDays(following: Following, clause: Clause, subject: Subject): void {
  const { days, lengths } = following.message;
  if (clause.first === 0 && has(following.message, "same end")) keepEnd(subject.journey.stops.at(-1)!, true);
  for (const mention of inClause(days, clause)) followDay(following, mention, subject);
  for (const mention of inClause(lengths, clause)) followLength(following, mention, subject);
}

function followDay(following: Following, mention: Mention<Days>, subject: Subject): void {
  const { journey } = subject;
  const said = roleOf(following, mention, subject);
  const stop = stopFor(following, mention, subject, said);
  const isRange = isSpan(following, mention, said, stop);
  const edge = isRange ? "start" : edgeOf(following, mention, said, stop, journey);
  const when = withOldDays(
    following,
    mention,
    resolveAll(following, mention, bearingsOf(following, mention, stop, edge), isRange),
    stop,
  );
  const isIdle = said === "aside" || isOuting(mention, stop, when) ||
    changesNothing(following, mention, when, edge === "start" ? startOf(stop) : endOf(stop), said);
  if (isIdle || !isSure(following, subject, said, stop, isRange)) {
    keepLoose(journey, mention, when, isIdle ? undefined : { stop: journey.stops.indexOf(stop), edge });
  }
  if (isIdle) return;
  const change = changeOf(following, mention, said);
  if (edge === "start") makeEvent(stop, mention.value.days[0]!, change);
  if (said === "event") followEvent(journey, mention, stop, when, change);
  else if (isRange) writeRange(following, mention, stop, when, change);
  else writeDay(stop, edge, withSense(following, mention, when, said, stop, edge), change);
  if (said === "end" || said === "start") journey.focus = edge === "end" ? "back" : "out";
}

/** A day in the middle of a stay, named with one more place: «6-го ещё съездим в Выборг». */
function isOuting({ clause, value }: Mention<Days>, stop: Stop, { dates: [date], turn }: When): boolean {
  const [start, end] = [startOf(stop), endOf(stop)];
  const places = standing(stop.places, turn);
  if (!date || !start || !end || start.turn === turn || value.form !== "one") return false;
  const last = [...end.dates, ...shifted(start.dates, end.nights)][0];
  return places.some((spot) => spot.turn === turn) && places.some((spot) => spot.turn < turn) &&
    !has(clause.sentence, "or", "corrects", "tries") && start.dates[0]! < date && date < last!;
}

/** «Те же числа в октябре» and «на следующие выходные» keep the days already set, in another month or week. */
function withOldDays(
  { message, turn }: Following,
  { value, clause }: Mention<Days>,
  when: When,
  stop: Stop,
): When {
  const [words] = value.days as [DayWords];
  const old = startOf(stop);
  if (!when.vague || !old || old.vague || old.turn === turn) return when;
  // «Останусь на выходные».
  if (words.is === "weekend" && has(clause, "end")) {
    return { ...when, vague: undefined, dates: shifted(when.dates.slice(1, 2), [0, 1]) };
  }
  const isNext = (words.is === "week" || words.is === "weekend") && words.week === "next";
  const keepsDays = has(message, "same", "mixed up") || message.days.length > 1 && has(message, "declines");
  const same = isNext
    ? shifted(old.dates, [7])
    : when.dates.filter((date) => keepsDays && old.dates.some((one) => one.endsWith(date.slice(-3))));
  return same.length > 0 && (isNext || words.is === "month")
    ? { ...when, vague: undefined, dates: same, mixed: isNext }
    : when;
}

/** An event that comes up after the days were set may call for a trip of its own. */
function followEvent(journey: Journey, mention: Mention<Days>, stop: Stop, when: When, change: Change): void {
  const isLate = !stop.event && (startOf(stop)?.turn ?? when.turn) < when.turn;
  if (isLate) keepLoose(journey, mention, { ...when, dates: shifted(when.dates, [0, -1]) }, undefined);
  writeEvent(stop, when, change);
}

/** «Финал 6 февраля, лететь накануне»: the day that a departure is counted back from was an event's. */
function makeEvent(stop: Stop, words: DayWords, { domain }: Change): void {
  if (words.is !== "beside" || domain === "hotel" || stop.event || words.days.some((days) => days >= 0)) {
    return;
  }
  stop.event = stop.travel.start;
  delete stop.travel.start;
}

/** The first day named is the start, whatever else it might be. With several stops a day needs its stop named. */
function isSure(
  { turn, message }: Following,
  { journey, named }: Subject,
  said: Role | undefined,
  stop: Stop,
  isRange: boolean,
): boolean {
  if (has(message, "for them")) return false;
  if (journey.stops.length > 1) return named && (said !== undefined || startOf(stop)?.turn !== turn);
  return isRange || said === "start" || said === "end" || said === "event" ||
    (stop.travel.start ?? stop.stay.start) === undefined;
}

/** «Вернуться до понедельника», «быть дома 7-го». */
function isDeadline({ tokens }: Message, { clause, first }: Mention<Days>): boolean {
  return has(clause, "arriving") ||
    (has(clause, "back") && ["end", "arrival"].includes(lookBack(PREPOSITION, tokens, first)!));
}

/** «Присяга 19-го в 10 утра», «регистрация за день»: something that no list names, and that one must be there for. */
function isAppointment(message: Message, mention: Mention<Days>): boolean {
  const isTimed = inClause(message.times, mention.clause).some(({ value }) => value.bound === "at");
  return (isTimed || mention.value.days[0]!.is === "beside") && isWordy(message, mention);
}

/** A bare day beside an event's may be of that too, unless it comes with the place to set out from. */
function mayBeOfEvent(
  { places }: Message,
  { clause, value }: Mention<Days>,
  when: When,
  { event }: Stop,
): boolean {
  return event?.turn === when.turn && value.days[0]!.is !== "beside" &&
    !inClause(places, clause).some(({ value }) => value.known && value.direction === "from");
}

function withSense(
  { message }: Following,
  mention: Mention<Days>,
  when: When,
  said: Role | undefined,
  stop: Stop,
  edge: Edge,
): When {
  const [words] = mention.value.days as [DayWords];
  if (edge === "end" && startOf(stop) && words.is === "later") {
    return { ...when, dates: [], nights: [...words.days] };
  }
  const arrival =
    (said === undefined ? isAppointment(message, mention) : said === "arrival" && words.is !== "beside") ||
    (said === "end" && isDeadline(message, mention));
  const mixed = when.mixed || (said === undefined && mayBeOfEvent(message, mention, when, stop));
  const guessed = words.weak || (said === undefined && domainAt(mention) === undefined);
  return { ...when, arrival, mixed, guessed, night: lookBack(FOR, message.tokens, mention.first) };
}

function keepLoose(
  journey: Journey,
  { value }: Mention<Days>,
  when: When,
  taken: Journey["loose"][number]["taken"],
): void {
  const [words] = value.days as [DayWords];
  if (when.fault || when.vague || (words.weak && words.is === "from today")) return;
  journey.loose = [...journey.loose, { ...when, taken, idle: !taken && !words.weak }].slice(-MOST_LOOSE);
}

/** Words that change nothing: a period around a day that is set, a passing «сегодня», an unsure word. */
function changesNothing(
  { message, turn }: Following,
  mention: Mention<Days>,
  when: When,
  old: When | undefined,
  said: Role | undefined,
): boolean {
  const [words] = mention.value.days as [DayWords];
  if (when.vague) return old !== undefined && !isNewPeriod(when, old, turn);
  const isSet = old !== undefined && !old.vague;
  const hasOtherDay = message.days.some((other) => other !== mention && isFirm(other.value.days[0]!));
  if (when.fault) return when.fault.is === "past" && (hasOtherDay || (isSet && words.is === "from today"));
  if (words.weak) {
    return isSet ? !mayReplace(mention, said, old, turn) : hasOtherDay && isOfThing(message, mention, said);
  }
  return when.dates.length === 0 || (isSet && isPassing(message, mention, said, old, turn));
}

function mayReplace({ clause }: Mention<Days>, said: Role | undefined, old: When, turn: number): boolean {
  return said === "end" && old.turn < turn && has(clause.sentence, "corrects");
}

/** «С первого куска», «срочно, на завтра». */
function isOfThing({ words }: Message, { value, next }: Mention<Days>, said: Role | undefined): boolean {
  if (said === "end") return false;
  return said === undefined || value.days[0]!.is !== "date" || words.some(({ first }) => first === next);
}

/** «Сегодня есть скидки?», «сестре 19-го на смену». */
function isPassing(
  message: Message,
  mention: Mention<Days>,
  said: Role | undefined,
  old: When,
  turn: number,
): boolean {
  const { value, clause } = mention;
  const isLater = old.turn < turn;
  if (old.guessed && !isLater) return false;
  if (isLater && isOfSeats(message, mention)) return true;
  if (isPointed(mention, said)) return false;
  if (isGiven(clause, said)) return isLater && value.days[0]!.is === "date";
  const isUntied = said === undefined || (isLater && said === "end" && !has(clause, ...OF_TRAVEL));
  return isUntied && value.form !== "range" && isOfSomethingElse(message, mention, said);
}

/** The day is corrected, tried or asked about, or, in «ночным поездом, чтобы 8-го быть там», made the day of arrival. */
function isPointed({ value, clause }: Mention<Days>, said: Role | undefined): boolean {
  return has(clause, "corrects", "tries", "moves") ||
    (clause.sentence.asks && value.days[0]!.is === "date") ||
    (said === "arrival" && has(clause.sentence, "transport"));
}

function isOfSomethingElse(message: Message, mention: Mention<Days>, said: Role | undefined): boolean {
  const { value: { days: [words] }, clause } = mention;
  if (PERIODS.includes(words!.is)) return has(clause, ...OF_OTHER_THINGS);
  const isToday = words!.is === "from today" && !has(clause.sentence, "corrects") &&
    clause.sentence.next - clause.sentence.first > 3;
  return (isToday && !said) || isWordy(message, mention);
}

/** A day that is told as a fact: «раз приезжаю 21-го», «отпуск у меня до 20-го». */
function isGiven(clause: Clause, said: Role | undefined): boolean {
  return said === "arrival" ||
    (said === "end" && has(clause, "whole") && !has(clause, "back", "end", "hotel", "leaving"));
}

/** «Берём пятое и шестое». */
function isOfSeats({ tokens }: Message, { clause, value, first }: Mention<Days>): boolean {
  return value.form === "both" && has(clause, "picks") && tokens[first]!.kind === "word" &&
    value.days.every((day) => day.is === "date" && day.month === undefined);
}

const OF_TRAVEL: readonly Cue[] = ["back", "end", "hotel", "transport", "going", "leaving", "event"];
const OF_OTHER_THINGS: readonly Cue[] = ["aside", "pastime"];
const FILLER = anyOf(
  "пожалуйста|тогда|может|можно|есть|будет|было|что|как|какие|какой|там|тут|это|уже|еще|именно|просто|число|числа|дату|дата|вариант*, " +
    "хочу|хотим|нуж*|надо|получается|нов~|решил*|ток|значит|наверное|удобнее|будем|буду, please|the|for|make|what|about",
);

/** The clause has words of its own that no rule read, so its day may be of something else: «сестре 19-го на смену». */
function isWordy({ words, places, tokens }: Message, { clause }: Mention<Days>): boolean {
  const unread = [...inClause(words, clause), ...inClause(places, clause).filter(({ value }) => value.word)];
  return has(clause, ...OF_OTHER_THINGS) ||
    unread.some(({ next }) =>
      !FILLER(tokens, next - 1) && !clause.cues.some((cue) => cue.first < next && next <= cue.next)
    );
}

function isNewPeriod(period: When, old: When, turn: number): boolean {
  if (period.dates.length === 0) return false;
  if (old.vague) return old.turn < turn || old.dates.length === 0 || period.dates.length < old.dates.length;
  return old.turn < turn && old.dates.length > 0 &&
    !old.dates.some((date) =>
      Math.abs(daysBetween(date, period.dates[0]!)) <= 2 || period.dates.includes(date)
    );
}

function bearingsOf(following: Following, mention: Mention<Days>, stop: Stop, edge: Edge): Bearings {
  const { today, turn, trip } = following;
  const start = startOf(stop) ?? trip.journeys.at(-1)!.stops.map(startOf).findLast(Boolean);
  const exact = start && !start.vague ? start.dates : [];
  const known = start?.vague === "weekend" ? start.dates : exact;
  const { period, later } = daysAround(following, mention, exact[0]);
  return {
    today,
    within: start?.vague ? start.dates : edge === "start" && start?.turn !== turn ? period : undefined,
    after: edge === "end" || start !== startOf(stop) ? known[0] : undefined,
    alsoAfter: edge === "end" ? exact.slice(1) : [],
    before: later ?? (stop.event?.turn === turn ? stop.event.dates[0] : undefined),
    near: exact[0] ?? monthOfFault(start, today.date),
    anchor: [
      ...dayBefore(following, mention, stop, exact[0]),
      ...oldEnd(following, mention, stop, edge),
      ...anchorOf(mention, stop, edge, exact),
    ],
  };
}

const PERIODS: readonly DayWords["is"][] = ["month", "week", "weekend", "new year"];

/** The message's period, and the next date in it that has its month. */
function daysAround(
  { message, today }: Following,
  mention: Mention<Days>,
  near: string | undefined,
): { period?: readonly string[]; later?: string } {
  const period = message.days.flatMap(({ value }) => value.days).find((words) =>
    PERIODS.includes(words.is) && !(near && words.is === "weekend" && !words.week)
  );
  const later = message.days.filter(({ first }) => first > mention.first).flatMap(({ value }) => value.days)
    .find((day) => day.is === "date" && day.month !== undefined);
  return {
    period: period && resolveDay(period, { today, near }).dates,
    later: later && resolveDay(later, { today }).dates[0],
  };
}

/** «26-го не могу, значит на следующий день»: the day just named, unless it is one that an event's day comes before. */
function dayBefore(
  { message, today, turn }: Following,
  mention: Mention<Days>,
  stop: Stop,
  near: string | undefined,
): string[] {
  const before = message.days[message.days.indexOf(mention) - 1];
  const words = before?.value.days.at(-1);
  if (
    words?.is !== "date" || before!.clause.sentence !== mention.clause.sentence || stop.event?.turn === turn
  ) return [];
  return resolveDay(words, { today, near }).dates;
}

/** «Обратно лучше накануне» may count from the day that it replaces. */
function oldEnd({ turn }: Following, { clause, value }: Mention<Days>, stop: Stop, edge: Edge): string[] {
  const [end, words] = [endOf(stop), value.days[0]!];
  const isBeside = words.is === "beside" && !words.days.includes(0) && !has(clause, "event");
  return edge === "end" && isBeside && end && end.turn < turn ? end.dates : [];
}

function anchorOf(
  { clause }: Mention<Days>,
  stop: Stop,
  edge: Edge,
  start: readonly string[],
): readonly string[] {
  if (stop.event?.dates.length) return eventDays(stop.event, edge);
  // The days of an event may have been given as those of the stay.
  return edge === "end" && has(clause, "event") ? endOf(stop)?.dates.slice(0, 1) ?? start : start;
}

function monthOfFault(when: When | undefined, today: string): string | undefined {
  if (when?.fault?.is !== "impossible") return undefined;
  return resolveDay({ is: "date", day: 28, month: when.fault.month }, {
    today: { date: today, candidates: [] },
  }).dates[0];
}

/** Every day that the mention names. Of a span only the first. */
function resolveAll(
  { turn, message }: Following,
  mention: Mention<Days>,
  bearings: Bearings,
  isRange: boolean,
): When {
  const { form, days } = mention.value;
  const last = resolveDay(days.at(-1)!, bearings);
  const isLastDated = days.length > 1 && days.at(-1)!.is === "date" && "month" in days.at(-1)! &&
    last.dates.length > 0;
  const first = resolveDay(
    days[0]!,
    isLastDated ? { today: bearings.today, before: last.dates[0] } : bearings,
  );
  const rest = days.slice(1).map((day) => resolveDay(day, { today: bearings.today, after: first.dates[0] }));
  const [from, to] = [first.dates[0], rest.at(-1)?.dates[0]];
  const between = form === "range" && from && to
    ? daysFrom(from, Math.min(daysBetween(from, to) + 1, 62))
    : [];
  const dates = isRange
    ? first.dates
    : distinct([...first.dates, ...between, ...rest.flatMap((one) => one.dates)]);
  const isOpen = lookBack(PREPOSITION, message.tokens, mention.first) === "open" &&
    from !== undefined && days[0]!.is === "date";
  return isOpen
    ? { dates: daysFrom(from, 15), vague: "period", nights: [], turn }
    : { ...first, dates, nights: [], turn };
}

function writeRange(
  following: Following,
  mention: Mention<Days>,
  stop: Stop,
  start: When,
  change: Change,
): void {
  const { today, turn } = following;
  const end = resolveDay(mention.value.days.at(-1)!, { today, after: start.dates[0] });
  // A hotel «на завтра и послезавтра» may be for both nights.
  const isListed = mention.value.form === "both";
  const dates = shifted(end.dates, isListed && change.domain === "hotel" ? [0, 1] : [0]);
  writeDay(
    stop,
    "start",
    {
      ...start,
      through: mention.value.form === "range" || (isListed && shifted(start.dates, [1])[0] === end.dates[0])
        ? end.dates[0]
        : undefined,
    },
    change,
  );
  writeDay(stop, "end", { ...end, dates, nights: [], turn }, change);
}

function changeOf(following: Following, mention: Mention<unknown>, said: Role | undefined): Change {
  const { message } = following;
  const { clause } = mention;
  const previous = [...message.days, ...message.lengths].filter(({ next }) => next <= mention.first).sort((
    a,
    b,
  ) => a.next - b.next).at(-1);
  const between = {
    cues: message.cues.filter(({ first }) => first >= (previous?.next ?? 0) && first < mention.first),
  };
  const isStay = has(clause, "start") && said === "start" && !has(clause, "going");
  const isRoad = has(clause, "back", "out") && !has(clause, "hotel");
  return {
    domain: isStay ? "hotel" : isRoad ? "transport" : domainAt(mention),
    adds: addsDay(following, clause) || (said === "event" && following.asked.has("event")),
    keepsEnd: has(message, "same end"),
    corrects: previous !== undefined && has(between, "corrects") && !has(between, "adds", "or"),
    tries: clause.sentence.asks ? following.trip.journeys.at(-1)! : undefined,
  };
}

/** Somebody else's day stands beside the traveller's own. A day given with its way replaces the old one, even in a question. */
function addsDay(following: Following, clause: Clause): boolean {
  const { message, turn, proposed } = following;
  if (proposed || has(clause.sentence, "for them")) return true;
  if (has(clause, "apart") && (following.trip.journeys.at(-1)!.party?.adults[0] ?? 0) > 1) return true;
  if (turn > 1 && has(message, "for them") && !has(clause, "speaks alone", "corrects", "back")) return true;
  return addsTo(following, clause) && !has(clause, "back", "out");
}

function followLength(following: Following, mention: Mention<Length>, subject: Subject): void {
  const { value } = mention;
  const { journey } = subject;
  const change = changeOf(following, mention, undefined);
  if (value.is === "slack") journey.slack = value.days;
  else if (value.is === "shift" && isFirstLength(following, value, journey.stops[subject.stop]!)) {
    const end = { dates: [], nights: [...value.days], turn: following.turn };
    writeDay(journey.stops[subject.stop]!, "end", end, change);
  } else if (value.is === "shift") followShift(following, mention.clause, value, subject, change);
  else {
    for (const stop of value.each ? journey.stops : [journey.stops[subject.stop]!]) {
      const isSet = value.weak === true && endOf(stop) !== undefined;
      writeDay(stop, "end", { dates: [], nights: [...value.nights], turn: following.turn }, {
        ...change,
        adds: change.adds || isSet,
      });
    }
  }
}

/** «Потом в Питер, там ещё два дня» extends no stay, since the stop is new. */
function isFirstLength({ turn }: Following, { days, edge }: Length & { is: "shift" }, stop: Stop): boolean {
  return edge === "end" && days[0]! > 0 && !endOf(stop) && stop.places[0]?.turn === turn;
}

function followShift(
  { turn }: Following,
  clause: Clause,
  shift: Length & { is: "shift" },
  subject: Subject,
  change: Change,
): void {
  const { journey } = subject;
  const edge = shift.edge ?? shiftedEdge(clause, subject);
  const stop = journey.stops[edge === "end" && !subject.named ? journey.stops.length - 1 : subject.stop]!;
  const [start, end] = [startOf(stop), endOf(stop)];
  // Where the words do not say which way moves, the other reading stays open.
  const isUnsure = !shift.edge && !subject.way &&
    !has(clause.sentence, "whole", "event", "start", "arriving");
  if (isUnsure && start && end && (journey.focus === "back" || has(clause, "leaving"))) {
    journey.loose.push({ ...start, turn }, { ...end, dates: shifted(end.dates, shift.days), turn });
  }
  const moved = (edge ? [stop] : journey.stops).map((one) =>
    shiftDays(one, { days: shift.days, edge, turn }, change)
  );
  journey.shift = { days: shift.days, edge, turn };
  // «Друг едет 20-го, а я на два дня позже».
  if (start?.turn === turn && !edge) {
    journey.loose.push({ ...start, dates: shifted(start.dates, shift.days) });
  }
  if (!moved.includes(true)) journey.heard.moves = turn;
}

function shiftedEdge(clause: Clause, { way, journey }: Subject): Edge | undefined {
  if (
    way === "back" || has(clause, "end") ||
    (has(clause, "leaving") && (has(clause, "hotel") || journey.origins.length === 0))
  ) return "end";
  if (way === "out" || has(clause, "start", "arriving", "leaving")) return "start";
  return journey.focus === "back" && !has(clause, "event") && (journey.heard.back ?? 0) % 1 !== 0
    ? "end"
    : undefined;
}
