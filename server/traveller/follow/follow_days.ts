/** Which day of which stop each mention of a day, a length or a shift is about. */
import { addDays, daysBetween } from "../../language/calendar.ts";
import { anyOf, oneOf } from "../../language/text/readers.ts";
import { type Clause, has, type Mention, type Message } from "../message.ts";
import { type Domain, type Edge, endOf, type Journey, startOf, type Stop, type When } from "../trip.ts";
import type { Cue } from "../words/cues.ts";
import type { Days, DayWords } from "../words/days.ts";
import type { Length } from "../words/lengths.ts";
import { type Change, shiftDays, writeDay, writeEvent } from "./change_days.ts";
import { addsTo, distinct, domainAt, type Following, inClause, type Subject } from "./following.ts";
import { type Bearings, daysFrom, resolveDay, shifted } from "./resolve_day.ts";
import { lookBack } from "../words/look_back.ts";

/** `either` is a day of travel whose way the words leave open, and `leaving` one that may also end a stay. */
type Role = Edge | "event" | "aside" | "arrival" | "leaving" | "either";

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
const PREPOSITION = oneOf({
  end: "до|по|until|till the?",
  start: "с|со|from|starting the?",
  arrival: "к|ко",
  open: "после|after",
});
const FOR = anyOf("на|for");
const MOST_LOOSE = 24;

export function followDays(following: Following, clause: Clause, subject: Subject): void {
  const { days, lengths } = following.message;
  for (const mention of inClause(days, clause)) followDay(following, mention, subject);
  for (const mention of inClause(lengths, clause)) followLength(following, mention, subject);
}

/** The event of «в день игры» is what the day is counted from. */
function roleAmong(cues: readonly Cue[], words: DayWords): Role | undefined {
  const sure = cues.map((cue) => ROLE_OF_CUE[cue]).findLast(Boolean);
  return sure ??
    WEAKER_ROLES.find(([cue]) => cues.includes(cue) && !(cue === "event" && words.is === "beside"))?.[1];
}

/** By the words since the day before it, or else by those that close its clause. */
function roleOf({ message }: Following, mention: Mention<Days>, { way }: Subject): Role | undefined {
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
  // A word of travel before the day outweighs an event or an arrival after it.
  const roles = [
    before === "either" ? undefined : before,
    preposition === "open" ? undefined : preposition,
    before,
  ];
  return onTheWay(roles.find(Boolean) ?? (isLast ? among(next, clause.next) : undefined), way, before);
}

function onTheWay(role: Role | undefined, way: Subject["way"], before: Role | undefined): Role | undefined {
  if (role === "aside" || role === "event" || before === "start") return role;
  if (way === "back") return "end";
  return way === "out" && (role === undefined || role === "either") ? "start" : role;
}

function followDay(following: Following, mention: Mention<Days>, subject: Subject): void {
  const { journey } = subject;
  const said = roleOf(following, mention, subject);
  const stop = stopFor(following, mention, subject, said);
  const isRange = isSpan(following, mention, said, stop);
  const edge = isRange ? "start" : edgeOf(following, mention, said, stop, journey);
  const when = resolveAll(following, mention, bearingsOf(following, mention, stop, edge), isRange);
  const isIdle = said === "aside" ||
    changesNothing(following, mention, when, edge === "start" ? startOf(stop) : endOf(stop), said);
  if (isIdle || !isSure(following, subject, said, stop, isRange)) {
    keepLoose(journey, mention, when, isIdle ? undefined : { stop: journey.stops.indexOf(stop), edge });
  }
  if (isIdle) return;
  const change = changeOf(following, mention, said);
  if (edge === "start" && change.domain !== "hotel") makeEvent(stop, mention.value.days[0]!);
  if (said === "event") writeEvent(stop, when, change);
  else if (isRange) writeRange(following, mention, stop, when, change);
  else {writeDay(
      stop,
      edge,
      withSense(following, mention, when, said, edge === "end" && startOf(stop) !== undefined),
      change,
    );}
  if (said === "end" || said === "start") journey.focus = edge === "end" ? "back" : "out";
}

/** «Финал 6 февраля, лететь накануне»: the day that a departure is counted back from was an event's. */
function makeEvent(stop: Stop, words: DayWords): void {
  if (words.is !== "beside" || stop.event || words.days.some((days) => days >= 0)) return;
  stop.event = stop.travel.start;
  delete stop.travel.start;
}

/** The first day named is the start, whatever else it might be. With several stops a day needs its stop named. */
function isSure(
  { turn }: Following,
  { journey, named }: Subject,
  said: Role | undefined,
  stop: Stop,
  isRange: boolean,
): boolean {
  if (journey.stops.length > 1) return named && (said !== undefined || startOf(stop)?.turn !== turn);
  return isRange || said === "start" || said === "end" || said === "event" ||
    (stop.travel.start ?? stop.stay.start) === undefined;
}

function withSense(
  { message }: Following,
  mention: Mention<Days>,
  when: When,
  said: Role | undefined,
  followsStart: boolean,
): When {
  const [words] = mention.value.days as [DayWords];
  if (followsStart && words.is === "later") return { ...when, dates: [], nights: [...words.days] };
  const arrival = (said === "arrival" && words.is !== "beside") ||
    (said === "end" && has(mention.clause, "arriving"));
  return { ...when, arrival, night: lookBack(FOR, message.tokens, mention.first) };
}

/** A period is kept only for «те же числа в октябре». */
function keepLoose(
  journey: Journey,
  { clause, value }: Mention<Days>,
  when: When,
  taken: Journey["loose"][number]["taken"],
): void {
  const [words] = value.days as [DayWords];
  if (when.fault || (when.vague && !has(clause, "same")) || (words.weak && words.is === "from today")) return;
  journey.loose = [...journey.loose, { ...when, taken: when.vague ? undefined : taken }].slice(-MOST_LOOSE);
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
    return said === "end" ? old?.turn === turn : isSet || hasOtherDay && isOfThing(message, mention, said);
  }
  return when.dates.length === 0 || (isSet && isPassing(mention, said));
}

/** «С первого куска», «срочно, на завтра». */
function isOfThing({ words }: Message, { value, next }: Mention<Days>, said: Role | undefined): boolean {
  return said === undefined || value.days[0]!.is !== "date" || words.some(({ first }) => first === next);
}

const isFirm = ({ is, weak }: DayWords): boolean =>
  !weak && (is === "date" || is === "weekday" || is === "from today");

/** «Сегодня есть скидки?» */
function isPassing({ value, clause }: Mention<Days>, said: Role | undefined): boolean {
  const { sentence } = clause;
  return value.days[0]!.is === "from today" && said === undefined && !has(sentence, "corrects", "tries") &&
    sentence.next - sentence.first > 3;
}

function isNewPeriod(period: When, old: When, turn: number): boolean {
  if (period.dates.length === 0) return false;
  if (old.vague) return old.turn < turn || old.dates.length === 0 || period.dates.length < old.dates.length;
  return old.turn < turn && old.dates.length > 0 &&
    !old.dates.some((date) =>
      Math.abs(daysBetween(date, period.dates[0]!)) <= 2 || period.dates.includes(date)
    );
}

function isSpan(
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
      (has(message, "back") || trip.journeys.at(-1)!.heard["round trip"] !== undefined);
  }
  // In «вылет 5–7 сентября, обратно 12-го» and «обратно 10–12-го» the range is a choice of days.
  const hasEnd = !isLast &&
    message.cues.some(({ value, first }) => value === "back" && first >= mention.next);
  return form === "range" && said !== "event" && (said !== "end" || !startOf(stop)) &&
    (!hasEnd || domainAt(mention) === "hotel");
}

/** With several stops and none named, a day belongs to the stop whose days it is nearest to. */
function stopFor(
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

function edgeOf(
  following: Following,
  mention: Mention<Days>,
  said: Role | undefined,
  stop: Stop,
  journey: Journey,
): Edge {
  if (said === "start" || said === "end") return said;
  if (said === "arrival" || said === "event") return "start";
  const start = stop.travel.start ?? stop.stay.start;
  if (said === "leaving" && isEndOfStay(following, mention, stop)) return "end";
  if (!start || start.vague || start.fault) {
    return following.asked.has("end") && !following.asked.has("start") ? "end" : "start";
  }
  return start.turn === following.turn
    ? sameTurnEdge(following, stop)
    : laterEdge(following, mention, stop, journey);
}

function isEndOfStay({ turn, trip }: Following, mention: Mention<Days>, stop: Stop): boolean {
  const start = stop.travel.start ?? stop.stay.start;
  if (domainAt(mention) === "hotel" || has(mention.clause, "hotel")) return true;
  if (start && trip.journeys.at(-1)!.origins.length === 0 && !has(mention.clause.sentence, "transport")) {
    return true;
  }
  return start?.turn === turn && !start.vague && !has(mention.clause.sentence, "corrects") &&
    mention.value.days[0]!.is !== "beside";
}

/** «Обратно 12-го, нет, 14-го» corrects the day last named. */
function sameTurnEdge({ turn }: Following, stop: Stop): Edge {
  return endOf(stop)?.turn === turn && endOf(stop)!.dates.length > 0 ? "end" : "start";
}

/** In a later turn a bare day answers the question asked, or replaces the day that it is nearer to. */
function laterEdge({ today, asked }: Following, mention: Mention<Days>, stop: Stop, journey: Journey): Edge {
  const [start, end] = [startOf(stop)!.dates[0]!, endOf(stop)];
  const isOfEnd = journey.focus === "back" || (asked.has("end") && !asked.has("start"));
  if (has(mention.clause.sentence, "event")) return "start";
  if (!end || end.vague || end.fault || (asked.has("end") && isOfEnd)) return isOfEnd ? "end" : "start";
  const [date = start] = resolveDay(mention.value.days[0]!, { today, near: start, anchor: [start] }).dates;
  const last = end.dates[0] ?? addDays(start, end.nights[0] ?? 0);
  const isNearerEnd = Math.abs(daysBetween(date, last)) < daysBetween(start, date);
  return isNearerEnd && (isOfEnd || daysBetween(last, date) <= 2) ? "end" : "start";
}

function bearingsOf(following: Following, mention: Mention<Days>, stop: Stop, edge: Edge): Bearings {
  const { today, message, turn, trip } = following;
  const { stops } = trip.journeys.at(-1)!;
  const start = startOf(stop) ?? stops.map(startOf).findLast(Boolean);
  const exact = start && !start.vague ? start.dates : [];
  const later = message.days.filter(({ first }) => first > mention.first).flatMap(({ value }) => value.days)
    .find((day) => day.is === "date" && day.month !== undefined);
  const period =
    message.days.flatMap(({ value }) => value.days).filter(({ is }) =>
      is === "month" || is === "week" || is === "weekend" || is === "new year"
    )
      .map((day) => resolveDay(day, { today }).dates)[0];
  const event = stop.event?.dates ?? [];
  const isOnward = start !== startOf(stop);
  return {
    today,
    within: (start?.vague ? start.dates : undefined) ?? (edge === "start" ? period : undefined),
    after: edge === "end" || isOnward ? exact[0] : undefined,
    before: (later && resolveDay(later, { today }).dates[0]) ??
      (stop.event?.turn === turn ? event[0] : undefined),
    near: exact[0] ?? monthOfFault(start, today.date),
    anchor: anchorOf(mention, stop, edge, exact),
  };
}

function anchorOf(
  { clause }: Mention<Days>,
  stop: Stop,
  edge: Edge,
  start: readonly string[],
): readonly string[] {
  const event = stop.event?.dates ?? [];
  if (event.length > 0) return edge === "end" ? event.slice(-1) : event.slice(0, 1);
  // The days of an event may have been given as those of the stay.
  return edge === "end" && has(clause, "event") ? [...endOf(stop)?.dates ?? [], ...start] : start;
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
  writeDay(
    stop,
    "start",
    { ...start, through: mention.value.form === "range" ? end.dates[0] : undefined },
    change,
  );
  writeDay(stop, "end", { ...end, nights: [], turn }, change);
}

function changeOf(following: Following, mention: Mention<unknown>, said: Role | undefined): Change {
  const { message } = following;
  const previous = [...message.days, ...message.lengths].filter(({ next }) => next <= mention.first).sort((
    a,
    b,
  ) => a.next - b.next).at(-1);
  const between = {
    cues: message.cues.filter(({ first }) => first >= (previous?.next ?? 0) && first < mention.first),
  };
  const isStay = has(mention.clause, "start") && said === "start" && !has(mention.clause, "going");
  const domain: Domain | undefined = isStay
    ? "hotel"
    : has(mention.clause, "back", "out") && !has(mention.clause, "hotel")
    ? "transport"
    : domainAt(mention);
  return {
    domain,
    adds: addsTo(following, mention.clause) && !(has(mention.clause, "back", "out") && !following.proposed),
    corrects: previous !== undefined && has(between, "corrects") && !has(between, "adds", "or"),
    tries: mention.clause.sentence.asks ? following.trip.journeys.at(-1)! : undefined,
  };
}

function followLength(following: Following, mention: Mention<Length>, subject: Subject): void {
  const { value } = mention;
  const { journey } = subject;
  const change = changeOf(following, mention, undefined);
  if (value.is === "slack") journey.slack = value.days;
  else if (value.is === "shift") followShift(following, mention.clause, value, subject, change);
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
  const moved = (edge ? [stop] : journey.stops).map((one) => shiftDays(one, shift.days, edge, turn, change));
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
