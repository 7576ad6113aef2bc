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
import type { Following, Subject } from "./follow/following.ts";
import { type Clause, covers, has, inClause, type Message, readMessage, sizeOf } from "./message.ts";
import { replyOf, TOPIC_OF_FIELD, topicsOf, withAnswer } from "./reply.ts";
import { distinct, HALF_TURN, mostChildren, newJourney, startOf, type Trip, type Way } from "./trip.ts";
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
  const following = {
    trip,
    message: withAnswer(message, asked),
    turn: trip.turn,
    today,
    asked,
    proposed: false,
  };
  if (offer.tokens.length > 0) followOffer(following, offer);
  follow(following);

  const onlyAgrees = reply === "agrees" && isShort(message) &&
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

const isShort = ({ tokens }: Message): boolean => tokens.length <= LONGEST_AGREEMENT;

/** The message without its stories, of which the trip keeps only what they say of its filters. */
function ownWords(trip: Trip, text: string): Message {
  const journey = trip.journeys.at(-1)!;
  const isOpening = journey.stops.every((stop) => !startOf(stop));
  const whole = readMessage(text, isOpening);
  const own = withoutAsides(whole, journey);
  if (own.text === undefined) return whole;
  trip.hasAsides = true;
  const told = { turn: trip.turn - HALF_TURN, adds: true, corrects: false, unsure: false };
  journey.wishes.push(...own.wishes.map((value) => ({ value, ...told })));
  return readMessage(own.text, isOpening);
}

/** A proposal that is accepted is followed whole. A short reply such as «желательно» takes up the features asked about. */
function followOffer(following: Following, offer: Message): void {
  const { message: reply, trip, turn } = following;
  const takeUp = (only: Partial<Message>): void =>
    follow({
      ...following,
      message: { ...offer, ...only },
      turn: turn - HALF_TURN,
      asked: new Set(),
      proposed: true,
    });
  trip.journeys.at(-1)!.focus = has(offer, "back") ? "back" : undefined;
  // «Сдвинуть на день?» and «да, сдвинь на день» are one shift.
  const isRestated = reply.lengths.some(({ value }) => value.is === "shift");
  if (replyOf(reply) === "agrees") takeUp(isRestated ? { lengths: [] } : {});
  else if (isShort(reply)) {
    const wishes = offer.wishes.filter(({ value }) => value[0]?.stance !== "waived");
    takeUp({ wishes, days: [], lengths: [], places: [], sums: [], words: [], numbers: [] });
  }
}

function follow(following: Following): void {
  const { message, trip, proposed } = following;
  const subjects = new Map<Clause, Subject>();
  let way: Way | undefined;
  for (const clause of message.clauses) {
    if (clause.first === clause.sentence.first) {
      chooseJourney(following, clause.sentence);
      way = undefined;
    }
    const subject = followRoute(following, clause, wayOf(clause, way));
    subjects.set(clause, subject);
    hearCues(subject);
    followDays(subject);
    // The way back runs on through its sentence until it has got a day.
    const isDated = inClause(message.days, clause).some(({ value }) => value.day.is !== "sometime");
    way = subject.way === "back" && !isDated ? "back" : undefined;
  }
  followLimits(following, subjects);
  if (!proposed) {
    const groups = Map.groupBy(message.people, ({ clause }) => subjects.get(clause)!.journey);
    for (const [journey, mentions] of groups.size > 0 ? groups : [[trip.journeys.at(-1)!, []] as const]) {
      followParty(following, journey, mentions);
    }
    remember(following);
  }
  keepUnread(following);
}

/** What no rule explained may still be the value that a call uses. */
function keepUnread({ trip, message, turn }: Following): void {
  const unknown = message.places.flatMap(({ value: { word, direction }, next }) =>
    word ? [{ text: word, direction, turn, at: next - 1 }] : []
  );
  const words = message.words.map(({ value, first }) => ({ text: value, turn, at: first }));
  trip.words.push(...[...unknown, ...words].sort((a, b) => a.at - b.at));
  const ages = message.ages.flatMap(({ value }) =>
    value.ofChild ? [] : value.ages.filter((age) => age < ADULT_AGE)
  );
  trip.numbers.push(...ages.map((value) => ({ value, turn, corrects: true })));
  for (const { value, clause } of message.numbers) {
    const corrects = has(clause, "corrects", "or") ||
      (sizeOf(clause) <= 3 && has(clause.sentence, "corrects"));
    trip.numbers.push({ value, turn, corrects });
  }
}

/** A clause with both ways in it has none of its own, and each of its days goes by the word beside it. */
function wayOf(clause: Clause, inherited: Way | undefined): Way | undefined {
  if (has(clause, "out")) return has(clause, "back") ? undefined : "out";
  return has(clause, "back") ? "back" : inherited;
}

const DAY_WORD = anyOf("день|дня|дней|денек, ночь|ночи|ночей|сутки, недел~, числ~, day|days|night|nights");

function hearCues({ message, turn, clause, journey }: Subject): void {
  const isDated = message.days.length + message.lengths.length > 0 ||
    journey.shift?.turn === turn - HALF_TURN;
  for (const { value } of clause.cues) {
    if (!(value === "moves" && isDated) && !(value === "one way" && clause.sentence.asks)) {
      journey.heard[value] = turn;
    }
  }
  const isOfPrice = (index: number): boolean =>
    message.sums.length > 0 && message.bases.some((basis) => covers(basis, index));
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
  const sizes = parties.flatMap((party) =>
    party.adults.slice(0, 1).map((count) => count + mostChildren(party))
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
