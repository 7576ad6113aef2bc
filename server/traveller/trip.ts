/** A conversation is a trip. Following a turn changes a copy of the trip before it, so these are not readonly. */
import { addDays, shifted } from "../language/calendar.ts";
import type { KnownPlace } from "../language/entities/known_place.ts";
import type { Direction } from "../language/entities/place.ts";
import type { Language } from "../language/text/detect_language.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import type { Cue } from "./words/cues.ts";
import type { Figure } from "./words/figures.ts";
import type { Per, Sum } from "./words/sums.ts";
import type { Time } from "./words/times.ts";
import type { Wish } from "./words/wishes.ts";

export interface Trip {
  /** How many turns were read. */
  turn: number;
  language: Language;
  /** Usually one. The one last spoken of is last. */
  journeys: Journey[];
  /** What no rule explained, with the turn that said it. */
  numbers: { value: number; turn: number; corrects: boolean }[];
  words: LooseWord[];
  /** Questions that the traveller answered with «да» or «любой», which leaves the value to the agent. */
  delegated: Partial<Record<Topic, number>>;
  /** Assumptions that the traveller agreed to. */
  confirmed: (Assumption & { turn: number })[];
  /** The turns that opened with a no. */
  declined: number[];
  /** Something was left out as a story about other people. */
  hasAsides?: boolean;
  headcounts: number[];
  rooms: number[];
  sums: number[];
}

export type Topic = "start" | "end" | "event" | "nights" | "guests" | "ages" | "place" | "seat";
export type Way = "out" | "back";
export type Domain = "hotel" | "transport";

export interface LooseWord {
  text: string;
  direction?: Direction;
  turn: number;
  /** Its token's index in that turn. */
  at: number;
}

/** From home through one stop or several, and perhaps back. */
export interface Journey {
  origins: Spot[];
  via: Spot[];
  /** Never empty, though nothing may be known of the first. */
  stops: Stop[];
  /** The stop and the way last spoken of. */
  cursor: number;
  focus?: Way;
  /** The cities were listed with no order, or reordered, so only the first day and the last are sure. */
  anyOrder?: boolean;
  /** The latest turn that had each cue. */
  heard: Partial<Record<Cue, number>>;
  slack: number;
  /** The latest shift, which also moves whatever day was last searched. */
  shift?: Shift;
  /** Days that were said with no sure role. Each may stand for any other day than it was `taken` for, unless that was settled later. */
  loose: (When & { taken?: { stop: number; edge: Edge }; idle?: boolean })[];
  /** The latest turn that counted a day in words that no rule follows. */
  counted?: number;
  party?: Party;
  /** Where other people come back, or stay at the hotel, than went. */
  parts: Partial<Record<"back" | "stay", Party>>;
  /** Those who went on the journey before, while nothing is said of this one. */
  formerParty?: Party;
  wishes: Said<Wish>[];
  budgets: Said<Budget>[];
  figures: Said<Figure>[];
  times: Said<Time>[];
}

export interface Spot {
  name: string;
  known?: KnownPlace;
  /** A region, in which any city will do. */
  wide?: boolean;
  /** The traveller lives there, and may set out from a larger place nearby. */
  lives?: boolean;
  /** Its token's index, where it had no preposition and only the order of the words gives its role. */
  at?: number;
  turn: number;
  /** The turn that put another place for it. After «а если…» it stands again from the next turn. */
  dropped?: { turn: number; forGood: boolean };
}

export interface Stop {
  /** Several are alternatives. */
  places: Spot[];
  /** The days of the legs to it and from it. */
  travel: Span;
  /** The days of a hotel there, where they were given apart. */
  stay: Span;
  event?: When;
}

export type Edge = "start" | "end";
export type Span = Partial<Record<Edge, When>>;

export interface When {
  /** Any of these, the likeliest first. */
  dates: string[];
  /** Or, for an end, so many nights after the start. */
  nights: number[];
  turn: number;
  /** The dates are a period, and no day of it was chosen. */
  vague?: "period" | "weekend";
  /** The traveller must be there that day, so a leg may leave on its eve. */
  arrival?: boolean;
  /** It was said as «на 10-е», which for a hotel is that one night. */
  night?: boolean;
  /** The last day of «5–7 сентября», which may be a choice of days and no stay. */
  through?: string;
  fault?: DateFault;
  /** One message gave several days, and it is not sure that all are of this leg. */
  mixed?: boolean;
  /** Nothing but its being the first day named made it the start. */
  guessed?: boolean;
}

/** With no `edge` the whole stop moves. */
export interface Shift {
  readonly days: readonly number[];
  readonly edge?: Edge;
  readonly turn: number;
}

export type DateFault =
  | { is: "past"; date: string }
  | { is: "impossible"; day: number; month: number }
  | { is: "weekday"; date: string; weekday: number };

export interface Children {
  /** Those known to be children, with the ages that are known. */
  children: number;
  ages: number[];
  infants: number;
  /** So many more may go as children or as adults: «с дочкой». */
  doubtful: number;
  /** The doubtful ones may not be going at all. */
  mayStay?: boolean;
  /** There are children, and how many was not said. */
  uncounted: boolean;
}

export interface Party extends Children {
  /** The numbers of adults that the words give, the likeliest first. Empty when they give none. */
  adults: number[];
  /** Further numbers that would not contradict them. */
  possible: number[];
  members: string[];
  /** Where a search may be for some of them. */
  split?: "hotel" | "all";
  turn: number;
}

export interface Budget extends Sum {
  per: Per[];
  nights?: number;
  /** `trip` is for the road and the hotel together; with none the words do not say. */
  pays?: Domain | "trip";
}

/** Something said, with when and of what. */
export interface Said<T> {
  value: T;
  turn: number;
  /** It stands beside what was said before, and does not replace it. */
  adds: boolean;
  corrects: boolean;
  /** Words that no rule read follow it, and may turn its sense: «самолёты вызывают панику». */
  unsure: boolean;
  way?: Way;
  /** It was said of this stop. If `only`, it holds for no other. */
  stop?: number;
  only?: boolean;
}

/** A proposal that was accepted, or a story, counts as said this long before the traveller's own words. */
export const HALF_TURN = 0.5;
/** Of a journey's loose days only the latest are kept. */
export const MOST_LOOSE = 24;
/** Where a stop's index is asked for, the place that the journey starts from. */
export const HOME = -1;

export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export const NO_CHILDREN: Children = { children: 0, ages: [], infants: 0, doubtful: 0, uncounted: false };
export const NOBODY: Party = { ...NO_CHILDREN, adults: [], possible: [], members: [], turn: 0 };

export const mostChildren = ({ children, doubtful }: Children): number => children + doubtful;

export function newStop(): Stop {
  return { places: [], travel: {}, stay: {} };
}

export function newJourney(): Journey {
  const lists = { origins: [], via: [], loose: [], wishes: [], budgets: [], figures: [], times: [] };
  return { ...lists, stops: [newStop()], cursor: 0, parts: {}, heard: {}, slack: 0 };
}

/** The places that stand in the given turn. */
export function standing(spots: readonly Spot[], turn: number): Spot[] {
  return spots.filter(({ dropped }) => !dropped || (!dropped.forGood && dropped.turn < turn));
}

export function plannedStart({ travel, stay }: Stop): When | undefined {
  return travel.start ?? stay.start;
}

export function startOf(stop: Stop): When | undefined {
  return plannedStart(stop) ?? stop.event;
}

export function endOf(stop: Stop): When | undefined {
  return stop.travel.end ?? stop.stay.end;
}

/** The days that an end comes to, with its nights counted from this start. */
export function endDates(start: When, end: When | undefined): string[] {
  return end ? distinct([...end.dates, ...shifted(start.dates, end.nights)]) : [];
}

/** The first or the last day of an event. Days that do not follow one another are alternatives, and each may be either. */
export function eventDays({ dates, vague }: When, edge: Edge): string[] {
  const isRun = dates.every((date, at) => at === 0 || date === addDays(dates[at - 1]!, 1));
  return vague || !isRun ? dates : edge === "end" ? dates.slice(-1) : dates.slice(0, 1);
}

export function goesBack({ heard, stops }: Journey): boolean {
  const back = Math.max(heard.back ?? 0, heard["round trip"] ?? 0, endOf(stops.at(-1)!)?.turn ?? 0);
  return back > (heard["one way"] ?? 0);
}
