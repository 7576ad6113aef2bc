/** How a stop's days change when one of them is said again, or moved. */
import { daysBetween, shifted } from "../../language/calendar.ts";
import {
  distinct,
  type Domain,
  type Edge,
  endDates,
  type Journey,
  plannedStart,
  type Shift,
  type Span,
  type Stop,
  type When,
} from "../trip.ts";

export interface Change {
  /** With none it is said of the road and the hotel alike. */
  readonly domain: Domain | undefined;
  readonly adds: boolean;
  /** It takes back what the same message said before it. */
  readonly corrects: boolean;
  /** The same message says that the end stays. */
  readonly keepsEnd: boolean;
  /** It is only tried, so from the next turn this journey has the old days again. */
  readonly tries?: Journey;
}

const MOST_DATES = 64;

function merged(old: When | undefined, said: When): When {
  if (!old || old.vague || (old.fault && old.turn < said.turn)) return said;
  if (said.vague) return old;
  return {
    ...said,
    dates: distinct([...old.dates, ...said.dates]).slice(-MOST_DATES),
    nights: distinct([...old.nights, ...said.nights]),
    arrival: old.arrival || said.arrival,
    through: old.through ?? said.through,
    fault: old.fault ?? said.fault,
    mixed: old.mixed || old.turn === said.turn && old.dates.length > 0 &&
        said.dates.some((date) => !old.dates.includes(date)),
  };
}

function put(span: Span, edge: Edge, said: When, change: Change): void {
  const old = span[edge];
  const keeps = old?.turn === said.turn
    ? !change.corrects && !(old.guessed && !said.guessed && said.dates.length > 0)
    : change.adds;
  span[edge] = keeps ? merged(old, said) : said;
  if (old && edge === "start" && (!keeps || old.turn < said.turn)) {
    carryEnd(span, old, said, { ...change, adds: keeps });
  }
  if (old && !keeps) change.tries?.loose.push({ ...old, turn: said.turn + 1 });
}

/** When only the start moves, the end may stay or move with it. */
function carryEnd(span: Span, old: When, said: When, change: Change): void {
  const [from, to] = [old.dates[0], said.dates[0]];
  if (!span.end || !from || !to || old.vague || said.vague) return;
  if (change.keepsEnd && span.end.dates[0]! > to) return;
  const kept = [...span.end.dates, ...shifted([from], span.end.nights)].filter((date) =>
    change.adds || date >= to
  );
  const turn = kept.length > 0 ? span.end.turn : said.turn;
  span.end = {
    ...span.end,
    turn,
    dates: distinct([...kept, ...shifted(span.end.dates, [daysBetween(from, to)])]),
  };
}

export function writeDay(stop: Stop, edge: Edge, said: When, change: Change): void {
  const isHotel = change.domain === "hotel";
  const [own, other] = isHotel ? [stop.stay, stop.travel] : [stop.travel, stop.stay];
  if (isHotel && change.adds) own[edge] ??= other[edge];
  put(own, edge, said, change);
  const before = other[edge];
  if (before?.vague && !said.vague) return void delete other[edge];
  if (!before || (before.turn === said.turn && !change.corrects && change.domain !== undefined)) return;
  // The other follows for certain only where the words are of both.
  put(other, edge, said, { ...change, adds: change.adds || change.domain !== undefined });
}

/** The days that were chosen around an event move with it. */
export function writeEvent(stop: Stop, said: When, change: Change): void {
  const old = stop.event;
  const isMoved = old !== undefined && !old.vague && (old.turn < said.turn ? !change.adds : change.corrects);
  const [from, to] = [old?.dates[0], said.dates[0]];
  if (isMoved && from && to && from !== to && !said.vague) {
    const shift = { days: [daysBetween(from, to)], turn: said.turn };
    shiftDays({ ...stop, event: undefined }, shift, { ...change, domain: undefined });
  }
  stop.event = isMoved ? said : merged(old, said);
}

function moved(when: When, { days, edge, turn }: Shift): When {
  const nights = edge === "end"
    ? when.nights.flatMap((count) => days.map((more) => count + more))
    : when.nights;
  const dates = shifted(when.dates, days);
  return {
    ...when,
    dates,
    nights: nights.filter((count) => count >= 0),
    through: undefined,
    guessed: false,
    turn,
  };
}

/** A day that this turn named or moved already stays. Says whether there was a day to move. */
export function shiftDays(stop: Stop, shift: Shift, change: Change): boolean {
  const { edge, turn } = shift;
  if (change.domain === "hotel") stop.stay = { ...stop.travel, ...stop.stay };
  // To leave a day earlier need not bring the end nearer.
  if (edge === "start") keepEnd(stop);
  const hadDay = [stop.travel, stop.stay].some((span) => span[edge ?? "start"] !== undefined);
  shiftSpan(stop.travel, shift, { ...change, adds: change.adds || change.domain === "hotel" });
  shiftSpan(stop.stay, shift, { ...change, adds: change.adds || change.domain === "transport" });
  if (edge || !stop.event) return hadDay;
  if (stop.event.turn < turn) stop.event = moved(stop.event, shift);
  return true;
}

/** Adds to an end that was given in nights the day that they now come to. If it is `pinned`, only that day stands. */
export function keepEnd(stop: Stop, pinned = false): void {
  for (const span of [stop.travel, stop.stay]) {
    const [start, end] = [span.start ?? plannedStart(stop), span.end];
    if (start && end) span.end = { ...end, dates: endDates(start, end), nights: pinned ? [] : end.nights };
  }
}

function shiftSpan(span: Span, shift: Shift, change: Change): void {
  for (const edge of shift.edge ? [shift.edge] : ["start", "end"] as const) {
    const old = span[edge];
    if (!old || old.turn === shift.turn) continue;
    span[edge] = change.adds ? merged(old, moved(old, shift)) : moved(old, shift);
    change.tries?.loose.push({ ...old, turn: shift.turn + 1 });
  }
}
