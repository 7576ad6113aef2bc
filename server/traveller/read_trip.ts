/** The traveller's turns, read once into one Trip. */
import { ADULT_AGE } from "../language/entities/party.ts";
import { detectLanguage } from "../language/text/detect_language.ts";
import { anyOf } from "../language/text/readers.ts";
import { withoutAsides } from "./asides.ts";
import { chooseJourney, turnTo } from "./follow/choose_journey.ts";
import { followDays } from "./follow/follow_days.ts";
import { followLimits } from "./follow/follow_limits.ts";
import { followParty } from "./follow/follow_party.ts";
import { followRoute } from "./follow/follow_route.ts";
import { distinct, type Following, inClause, type Subject } from "./follow/following.ts";
import { type Clause, has, type Message, readMessage } from "./message.ts";
import { replyOf, TOPIC_OF_FIELD, topicsOf, withAnswer } from "./reply.ts";
import { newJourney, startOf, type Trip, type Way } from "./trip.ts";
import type { Turn } from "./turn.ts";

const NO_TRIP: Trip = {
  turn: 0,
  language: "ru",
  journeys: [newJourney()],
  numbers: [],
  words: [],
  delegated: {},
  confirmed: [],
  declined: [],
  headcounts: [],
  rooms: [],
  sums: [],
};

/** Of each list only the latest are kept, so that a late turn costs what an early one does. */
const MOST = {
  journeys: 6,
  numbers: 48,
  words: 400,
  confirmed: 64,
  declined: 32,
  headcounts: 32,
  rooms: 16,
  sums: 64,
} as const;
const LANGUAGE_TURNS = 5;
const LONGEST_AGREEMENT = 12;

/** A Trip may take 80 KB, so only this many of the latest turns keep theirs. Parallel calls may be a turn behind. */
const TRIPS_KEPT = 4;

interface Reading {
  /** The `id` of the reading that it was built on. */
  readonly basis: symbol | undefined;
  readonly id: symbol;
  trip: Trip | undefined;
}

const readings = new WeakMap<Turn, Reading>();

/**
 * A turn's reading is kept for as long as it and the turn before it are the same objects. The first turn given keeps
 * a reading that knew earlier ones, so a conversation whose oldest turns are no longer passed is not read again.
 */
export function readTrip(turns: readonly Turn[]): Trip {
  const steps = readTripInSteps(turns);
  for (let step = steps.next();; step = steps.next()) if (step.done) return step.value;
}

/** The same, pausing after each turn that it has to read. */
export function* readTripInSteps(turns: readonly Turn[]): Generator<undefined, Trip> {
  const known = turns.map((turn) => readings.get(turn));
  const broken = known.findIndex((reading, at) =>
    !reading || (at > 0 && reading.basis !== known[at - 1]!.id)
  );
  const last = known.slice(0, broken < 0 ? undefined : broken).findLastIndex((reading) => reading!.trip);
  let trip = known[last]?.trip ?? NO_TRIP;
  for (let at = last + 1; at < turns.length; at++) {
    trip = readTurn(trip, turns[at]!, turns, at);
    readings.set(turns[at]!, known[at] = { basis: known[at - 1]?.id, id: Symbol(), trip });
    if (at >= TRIPS_KEPT) known[at - TRIPS_KEPT]!.trip = undefined;
    yield;
  }
  return trip;
}

function readTurn(before: Trip, turn: Turn, turns: readonly Turn[], at: number): Trip {
  const trip = structuredClone(before);
  trip.turn++;
  trip.language = detectLanguage(
    turns.slice(Math.max(0, at - LANGUAGE_TURNS), at + 1).map(({ text }) => text),
  );
  turnTo(trip, turn.searched ?? []);
  const { assumed = [], today } = turn;
  const [message, offer] = [ownWords(trip, turn.text), readMessage(turn.offered ?? "")];
  const ours = turn.asked.filter((field) => !assumed.some((one) => one.field === field)).flatMap((field) =>
    TOPIC_OF_FIELD.get(field) ?? []
  );
  const asked = new Set([...ours, ...topicsOf(offer)]);
  const reply = replyOf(message);
  const isShort = message.tokens.length <= LONGEST_AGREEMENT;
  followOffer(
    { trip, message: offer, turn: trip.turn - 0.5, today, asked: new Set(), proposed: true },
    reply,
    isShort,
  );
  follow({ trip, message: withAnswer(message, asked), turn: trip.turn, today, asked, proposed: false });

  const onlyAgrees = reply === "agrees" && isShort &&
    message.sums.length + message.days.length + message.people.length === 0;
  if (reply === "declines") trip.declined.push(trip.turn);
  if (onlyAgrees) trip.confirmed.push(...assumed.map((one) => ({ ...one, turn: trip.turn })));
  for (const topic of has(message, "delegates") ? asked : onlyAgrees ? ours : []) {
    trip.delegated[topic] = trip.turn;
  }
  for (const list of Object.keys(MOST) as (keyof typeof MOST)[]) {
    trip[list].splice(0, trip[list].length - MOST[list]);
  }
  return trip;
}

/** The message without its stories, of which the trip keeps only what they say of its filters. */
function ownWords(trip: Trip, text: string): Message {
  const journey = trip.journeys.at(-1)!;
  const isOpening = journey.stops.every((stop) => !startOf(stop));
  const whole = readMessage(text, isOpening);
  const own = withoutAsides(whole, journey);
  if (own.text === undefined) return whole;
  trip.hasAsides = true;
  journey.wishes.push(
    ...own.wishes.map((value) => ({
      value,
      turn: trip.turn - 0.5,
      adds: true,
      corrects: false,
      unsure: false,
    })),
  );
  return readMessage(own.text, isOpening);
}

/** A proposal that is accepted is followed whole. A short reply such as «желательно» takes up the features asked about. */
function followOffer(following: Following, reply: ReturnType<typeof replyOf>, isShort: boolean): void {
  const { message, trip } = following;
  if (message.tokens.length === 0) return;
  trip.journeys.at(-1)!.focus = has(message, "back") ? "back" : undefined;
  if (reply === "agrees") follow(following);
  else if (isShort) {
    follow({
      ...following,
      message: {
        ...message,
        wishes: message.wishes.filter(({ value }) => value[0]?.stance !== "waived"),
        days: [],
        lengths: [],
        places: [],
        sums: [],
        words: [],
        numbers: [],
      },
    });
  }
}

function follow(following: Following): void {
  const { message, trip, turn, proposed } = following;
  const subjects = new Map<Clause, Subject>();
  let way: Way | undefined;
  for (const clause of message.clauses) {
    if (clause.first === clause.sentence.first) {
      chooseJourney(following, clause.sentence);
      way = undefined;
    }
    const subject = followRoute(following, clause, wayOf(clause, way));
    subjects.set(clause, subject);
    hear(following, clause, subject);
    followDays(following, clause, { ...subject, way: dayWay(following, clause, subject) });
    way = subject.way === "back" && !message.days.some((day) =>
        day.clause === clause && day.value.days[0]!.is !== "sometime"
      )
      ? "back"
      : undefined;
  }
  followLimits(following, subjects);
  if (!proposed) {
    const groups = Map.groupBy(message.people, ({ clause }) => subjects.get(clause)!.journey);
    for (const [journey, mentions] of groups.size > 0 ? groups : [[trip.journeys.at(-1)!, []] as const]) {
      followParty(following, journey, mentions);
    }
    remember(following);
  }
  const directions = new Map(message.places.map(({ next, value }) => [next - 1, value.direction]));
  const unknown = message.places.flatMap(({ value, next }) =>
    value.word ? [{ value: value.word, first: next - 1 }] : []
  );
  const words = [...unknown, ...message.words].sort((a, b) => a.first - b.first);
  trip.words.push(
    ...words.map(({ value, first }) => ({ text: value, direction: directions.get(first), turn, at: first })),
  );
  trip.numbers.push(
    ...message.ages.flatMap(({ value }) => value.ofChild ? [] : value.ages.filter((age) => age < ADULT_AGE))
      .map((value) => ({ value, turn })),
  );
  trip.numbers.push(
    ...message.numbers.map(({ value, clause }) => ({
      value,
      turn: has(clause.sentence, "corrects", "or") && has(clause, "corrects", "or") ||
          clause.next - clause.first <= 3 && has(clause.sentence, "corrects")
        ? turn
        : turn - 0.25,
    })),
  );
}

/** A clause with both ways in it has none of its own, and each of its days goes by the word beside it. */
function wayOf(clause: Clause, inherited: Way | undefined): Way | undefined {
  if (has(clause, "out")) return has(clause, "back") ? undefined : "out";
  return has(clause, "back") ? "back" : inherited;
}

/** In «5 сентября обратно 12» and «Москва — Сочи 5-го назад 8-го» the way back is not of the first day. */
function dayWay({ message }: Following, clause: Clause, { way }: Subject): Way | undefined {
  const back = clause.cues.find(({ value }) => value === "back");
  const days = inClause(message.days, clause);
  return back && days.length > 1 && days[0]!.next <= back.first ? undefined : way;
}

const DAY_WORD = anyOf("день|дня|дней|денек, ночь|ночи|ночей|сутки, недел~, числ~, day|days|night|nights");

function hear({ message, turn }: Following, clause: Clause, { journey }: Subject): void {
  const isDated = message.days.length + message.lengths.length > 0 || journey.shift?.turn === turn - 0.5;
  for (const { value } of clause.cues) {
    if (!(value === "moves" && isDated) && !(value === "one way" && clause.sentence.asks)) {
      journey.heard[value] = turn;
    }
  }
  const isOfPrice = (index: number): boolean =>
    message.sums.length > 0 && message.bases.some(({ first, next }) => first <= index && index < next);
  // A correction that speaks of days in words that no rule read may have moved them.
  const isUnread =
    inClause(message.words, clause).some(({ first }) =>
      DAY_WORD(message.tokens, first) && !isOfPrice(first)
    ) &&
    !has(clause, "same", "unrelated", "picks");
  if (
    isUnread && !clause.sentence.asks && (has(clause.sentence, "corrects") || replyOf(message) === "declines")
  ) journey.heard.moves = turn + 0.1;
  if (has(clause, "back")) journey.focus = "back";
  else if (has(clause, "out", "hotel")) journey.focus = undefined;
}

function remember({ trip, message }: Following): void {
  const parties = trip.journeys.flatMap((
    { party, parts },
  ) => [...Object.values(parts), ...party ? [party] : []]);
  const sizes = parties.flatMap(({ adults, children, doubtful }) =>
    adults.slice(0, 1).map((count) => count + children + doubtful)
  );
  const counted = (is: string): number[] =>
    message.people.flatMap(({ value }) => value.is === is && "count" in value ? [value.count] : []);
  trip.headcounts = distinct([...trip.headcounts, ...counted("total"), ...sizes]);
  trip.rooms = distinct([...trip.rooms, ...counted("rooms").filter((count) => count > 1)]);
  const sums = message.sums.filter(({ value }) => value.amount > 2).map(({ value }) => value.amount);
  const budgets = trip.journeys.at(-1)!.budgets.filter(({ turn }) => turn === trip.turn).map(({ value }) =>
    value.amount
  );
  trip.sums = distinct([...trip.sums, ...sums, ...budgets.filter((amount) => amount > 0)]);
}
