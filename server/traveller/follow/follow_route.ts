/** Which journey and which stop each clause is about, and what its places change. */
import { daysBetween } from "../../language/calendar.ts";
import { areNeighbours, placeNamed } from "../../language/entities/known_place.ts";
import type { Direction, PlaceWords } from "../../language/entities/place.ts";
import { sameWord } from "../../language/text/word_key.ts";
import { type Clause, has, isDenied, type Mention, type Sentence } from "../message.ts";
import {
  endOf,
  type Journey,
  newJourney,
  newStop,
  type Spot,
  standing,
  startOf,
  type Trip,
  type Way,
} from "../trip.ts";
import { type Following, inClause, type Subject } from "./following.ts";
import { resolveDay } from "./resolve_day.ts";

interface Named {
  readonly spot: Spot;
  readonly direction: Direction | undefined;
  readonly mention: Mention<PlaceWords>;
}

const HOME = -1;
const MOST_STOPS = 12;
const MOST_ALTERNATIVES = 8;
/** How long after its start a journey with no end may go on to another stop. */
const OPEN_DAYS = 10;
const TOWN_ENDING = /..(?:[нрвьймжтдб]ск|цк|бург|град|город)[аеу]?$|....(?:ово|ево|ино)$/;

export function isSameSpot(a: Pick<Spot, "name" | "known">, b: Pick<Spot, "name" | "known">): boolean {
  return a.known && b.known
    ? a.known.city === b.known.city
    : sameWord(a.name.toLowerCase(), b.name.toLowerCase());
}

/** An unknown word is a place by its ending, or by its capital where the route still lacks one. */
function placesIn({ message, turn, trip }: Following, span: Clause | Sentence): Named[] {
  const isOpen = trip.journeys.at(-1)!.stops[0]!.places.every((spot) => spot.turn === turn);
  return message.places.filter(({ first }) => first >= span.first && first < span.next).flatMap(
    (mention): Named[] => {
      const { known, word, wide, direction } = mention.value;
      const { start, end } = message.tokens[mention.next - 1]!;
      const written = message.text.slice(start, end);
      const isTown = word !== undefined &&
        (TOWN_ENDING.test(word) || (isOpen && /^\p{Lu}\p{Ll}/u.test(written)));
      const isLoose = !known && !wide &&
        (!isTown || WEAK_PREPOSITION.test(message.tokens[mention.first]!.text));
      return isLoose ? [] : [{
        spot: {
          name: known?.name ?? written,
          known,
          wide,
          turn,
          lives: direction === "home",
          at: direction ? undefined : mention.first,
        },
        direction,
        mention,
      }];
    },
  );
}
const WEAK_PREPOSITION = /^(?:со?|на|к|по|от|for)$/;

function indexIn(journey: Journey, spot: Spot): number | undefined {
  const index = journey.stops.findLastIndex(({ places }) => places.some((one) => isSameSpot(one, spot)));
  if (index >= 0) return index;
  return journey.origins.some((one) => isSameSpot(one, spot)) ? HOME : undefined;
}

/** Puts last the journey that has these places among its stops. */
export function turnTo({ journeys }: Trip, names: readonly string[]): void {
  const spots = names.map((name) => ({ name, known: placeNamed(name), turn: 0 }));
  const at = journeys.findLastIndex((journey) => spots.some((spot) => (indexIn(journey, spot) ?? HOME) >= 0));
  if (at >= 0) journeys.push(...journeys.splice(at, 1));
}

/** Puts last the journey that a sentence is about, which may be a new one. */
export function chooseJourney(following: Following, sentence: Sentence): void {
  const { journeys } = following.trip;
  const current = journeys.at(-1)!;
  const named = placesIn(following, sentence).filter(({ spot, direction }) =>
    !spot.wide && direction !== "via"
  );
  const fresh = named.filter(({ spot }) => indexIn(current, spot) === undefined);
  const earlier = journeys.find((journey) => fresh.some(({ spot }) => (indexIn(journey, spot) ?? HOME) >= 0));
  if (earlier) journeys.push(...journeys.splice(journeys.indexOf(earlier), 1));
  else if (
    !following.proposed && current.stops[0]!.places.length > 0 && isAnother(following, sentence, named, fresh)
  ) {
    journeys.push(nextJourney(following, current, sentence));
  }
}

function isAnother(
  following: Following,
  sentence: Sentence,
  named: readonly Named[],
  fresh: readonly Named[],
): boolean {
  const { message, trip } = following;
  const current = trip.journeys.at(-1)!;
  if (has(sentence, "new trip")) {
    return [...message.days, ...message.places.filter(({ value }) => !value.word)].some(({ first }) =>
      first >= sentence.first
    );
  }
  const goes = fresh.some(({ direction }) => direction !== "from" && direction !== "home");
  const leadsOn = sentence.cues.some(({ value, first }) =>
    value === "onward" && first < fresh[0]?.mention.first!
  );
  if (!goes || leadsOn || has(sentence, "tries") || has(message, "adds") && has(sentence, "same")) {
    return false;
  }
  const from = named.find(({ direction }, at) =>
    direction === "from" || (!direction && at < named.length - 1)
  );
  const fromIndex = from && indexIn(current, from.spot);
  const day = firstDayIn(following, sentence);
  if (from && fromIndex === undefined) return current.origins.length > 0;
  if (day === undefined || (fromIndex ?? HOME) >= 0) return false;
  return fromIndex === HOME ? !continues(current, day) || has(sentence, "adds") : !continues(current, day);
}

function firstDayIn({ message, today }: Following, sentence: Sentence): string | undefined {
  const days = message.days.filter(({ first }) => first >= sentence.first)[0]?.value.days ?? [];
  const dated = days.find((day) => day.is === "month" || (day.is === "date" && day.month !== undefined));
  return dated && resolveDay(dated, { today }).dates[0];
}

function continues({ stops }: Journey, day: string): boolean {
  const start = startOf(stops[0]!)?.dates[0];
  const last = stops.at(-1)!;
  const [end] = [...endOf(last)?.dates ?? [], ...startOf(last)?.dates ?? []];
  if (!start || !end) return true;
  return daysBetween(start, day) >= -1 &&
    daysBetween(end, day) <= (endOf(last)?.dates.length ? 3 : OPEN_DAYS);
}

/** A journey for other people, or one called separate, has wishes of its own unless they are said to be the same. */
function nextJourney({ message }: Following, before: Journey, sentence: Sentence): Journey {
  const isSeparate = (has(sentence, "new trip") || message.people.length > 0) && !has(message, "same");
  const carried = <T extends { stop?: number }>(said: readonly T[]): T[] =>
    isSeparate ? [] : said.filter(({ stop }) => stop === undefined).map((one) => ({ ...one }));
  return {
    ...newJourney(),
    origins: before.origins.map((spot) => ({ ...spot })),
    formerParty: before.party ?? before.formerParty,
    wishes: carried(before.wishes),
    budgets: carried(before.budgets),
    figures: carried(before.figures),
  };
}

/** Adds a clause's places to the current journey. `way` is what its sentence has said so far. */
export function followRoute(following: Following, clause: Clause, said: Way | undefined): Subject {
  const journey = following.trip.journeys.at(-1)!;
  const all = placesIn(following, clause);
  const named = all.filter(({ mention }) => !isDenied(following.message.tokens, mention));
  for (const { spot } of all.filter((one) => !named.includes(one))) drop(following, journey, spot);
  const route = directed(following, journey, named);
  if (has(clause.sentence, "reverses")) reverse(following, journey, route, clause);
  const ways = route.map((one) => place(following, journey, one, { clause, said, route }));
  const stops = route.filter((_, at) => ways[at] === "out").map(({ spot }) => indexIn(journey, spot)!);
  if (stops.length > 0 && (ways.includes("back") || stops[0] !== stops.at(-1))) {
    return wholeRoute(following, journey, stops[0]!, ways);
  }
  const way = ways.includes("back") ? "back" : ways.includes("out") && said !== "back" ? "out" : said;
  if (way === "back") {
    journey.heard.back = following.turn;
    if (!ways.includes("back") || !route.some(({ direction }) => direction === "from")) {
      journey.cursor = journey.stops.length - 1;
    }
  }
  return {
    journey,
    stop: journey.cursor,
    way,
    named: route.some(({ spot }) => (indexIn(journey, spot) ?? HOME) >= 0),
  };
}

/** «Москва — Питер — Казань — Москва»: what follows is of its first leg, unless it says otherwise. */
function wholeRoute(
  { turn }: Following,
  journey: Journey,
  first: number,
  ways: readonly (Way | undefined)[],
): Subject {
  if (ways.includes("back")) journey.heard["round trip"] = turn;
  journey.cursor = Math.max(0, first ?? 0);
  return { journey, stop: journey.cursor, named: false };
}

/** Gives a direction to the places that have no preposition: «москва казань», «мск - питер - мск». */
function directed({ asked }: Following, journey: Journey, named: readonly Named[]): Named[] {
  const hasOrigin = named.some(({ direction }) => direction === "from");
  const lacksOrigin = journey.origins.length === 0 && journey.stops[0]!.places.length > 0;
  return named.map((one, at) => {
    const [before, next] = [named[at - 1], named[at + 1]];
    if (one.direction) return one;
    if (before?.direction === "via") return { ...one, direction: "via" };
    const opensRoute = at === 0 && next !== undefined && !hasOrigin &&
      next.mention.first - one.mention.next <= 1 &&
      !has({ cues: one.mention.clause.cues.filter(({ first }) => first === one.mention.next) }, "or");
    const answers = named.length === 1 && lacksOrigin && indexIn(journey, one.spot) === undefined &&
      (asked.has("place") || one.mention.clause.next - one.mention.clause.first <= 2);
    return opensRoute || answers ? { ...one, direction: "from" } : before ? { ...one, direction: "to" } : one;
  });
}

function drop({ turn }: Following, journey: Journey, spot: Spot): void {
  const all = [...journey.origins, ...journey.stops.flatMap(({ places }) => places)];
  for (const one of all) if (isSameSpot(one, spot)) one.dropped = { turn, forGood: true };
}

function reverse({ turn }: Following, journey: Journey, route: readonly Named[], clause: Clause): void {
  const [stop] = journey.stops;
  const from = route.find(({ direction }) => direction === "from");
  const isReversed = from
    ? indexIn(journey, from.spot) === 0
    : has(clause, "reverses") && clause.sentence.next - clause.sentence.first <= 5;
  if (!isReversed || journey.stops.length > 1 || stop!.places.some((spot) => spot.turn === turn)) return;
  [journey.origins, stop!.places] = [stop!.places, journey.origins];
  for (const spot of [...journey.origins, ...stop!.places]) spot.turn = turn;
}

interface Setting {
  readonly clause: Clause;
  readonly said: Way | undefined;
  readonly route: readonly Named[];
}

function place(following: Following, journey: Journey, named: Named, setting: Setting): Way | undefined {
  const { spot, direction } = named;
  if (direction === "via") journey.via = [...journey.via, spot].slice(-MOST_ALTERNATIVES);
  else if (direction === "from" || direction === "home") return leaveFrom(following, journey, named, setting);
  else return goTo(following, journey, named, setting);
  return undefined;
}

function leaveFrom(
  following: Following,
  journey: Journey,
  { spot, direction }: Named,
  { clause, said, route }: Setting,
): Way | undefined {
  const index = indexIn(journey, spot);
  if (index !== undefined && index !== HOME) {
    if (direction === "home") return undefined;
    journey.cursor = index;
    return route.length === 1 && index === journey.stops.length - 1 ? "back" : undefined;
  }
  if (index === undefined && said === "back" && journey.origins.length > 0) {
    appendStop(journey, spot);
    return "back";
  }
  choose(following, journey.origins, spot, clause, direction === "home");
  return undefined;
}

function goTo(following: Following, journey: Journey, named: Named, setting: Setting): Way | undefined {
  const { spot, direction } = named;
  const { clause, said } = setting;
  const index = indexIn(journey, spot);
  const hasStop = journey.stops[0]!.places.length > 0;
  if (index === HOME && has(clause, "hotel")) journey.via = [...journey.via, spot].slice(-MOST_ALTERNATIVES);
  if (index === HOME && hasStop) {
    return direction && isHomeward(setting) && !isHub(journey, spot, said) ? "back" : undefined;
  }
  if (index !== undefined && index !== HOME) return revisit(following, journey, spot, index, setting);
  if (said === "back" && hasStop) {
    choose(following, journey.origins, spot, clause, true);
    return "back";
  }
  if (hasStop && isOnward(following, journey, named, setting)) appendStop(journey, spot);
  else if (!(spot.wide && hasStop)) {
    choose(
      following,
      journey.stops[journey.cursor]!.places,
      spot,
      clause,
      has(clause, "hotel") && !has(clause, "transport") && journey.origins.length > 0,
    );
  }
  return "out";
}

/** «Электричку до Москвы» of somebody who lives near it is the way to the station. */
function isHub({ origins }: Journey, spot: Spot, said: Way | undefined): boolean {
  return said !== "back" &&
    origins.some((home) => home.lives && !isSameSpot(home, spot) && isNear(home, spot));
}

/** Home is named as the end of a route, and not as in «быть в Москве к поезду». */
function isHomeward({ clause, route, said }: Setting): boolean {
  return route.length > 1 || said === "back" ||
    (has(clause, "going", "transport", "leaving") && !has(clause, "arriving"));
}

function revisit(
  following: Following,
  journey: Journey,
  spot: Spot,
  index: number,
  { clause, said, route }: Setting,
): Way | undefined {
  if (said === "back") return undefined;
  journey.cursor = index;
  const { places } = journey.stops[index]!;
  const wasDropped = !standing(places, following.turn + 1).some((one) => isSameSpot(one, spot));
  if (!wasDropped || has(clause, "corrects", "picks", "tries")) {
    choose(following, places, spot, clause, false);
  }
  return route.length > 1 ? "out" : undefined;
}

function isOnward(following: Following, journey: Journey, named: Named, { clause, route }: Setting): boolean {
  const { message, turn } = following;
  const before = route[route.indexOf(named) - 1];
  if (named.spot.wide || before?.spot.wide || (has(clause, "adds", "or") && before?.direction !== "from")) {
    return false;
  }
  if (before && (indexIn(journey, before.spot) ?? HOME) >= 0) return !isNear(before.spot, named.spot);
  if (has(clause, "onward")) return true;
  const isDated = inClause(message.days, clause).length + inClause(message.lengths, clause).length > 0;
  const stop = journey.stops[journey.cursor]!;
  const isReplacement = has(clause.sentence, "tries", "same") ||
    (has(clause.sentence, "corrects") && stop.places[0]!.turn < turn);
  return isDated && !before && !isReplacement && (startOf(stop) ?? endOf(stop)) !== undefined;
}

function isNear(a: Spot, b: Spot): boolean {
  return a.known !== undefined && b.known !== undefined && areNeighbours(a.known.city, b.known.city);
}

function appendStop(journey: Journey, spot: Spot): void {
  if (journey.stops.length === MOST_STOPS) return;
  journey.cursor = journey.stops.push({ ...newStop(), places: [spot] }) - 1;
}

/** Puts a place among the alternatives, and takes the others back where the words correct them. */
function choose(following: Following, spots: Spot[], spot: Spot, clause: Clause, onlyAdds: boolean): void {
  const { turn, message, proposed } = following;
  const cues = {
    cues: message.cues.filter(({ first }) => first < clause.next && first >= lastPlaceEnd(following, clause)),
  };
  const replaces = has(cues, "corrects", "tries") && !has(clause, "adds", "or") && !onlyAdds && !proposed;
  const others = spots.filter((one) => !isSameSpot(one, spot) && !one.wide);
  for (const one of replaces ? standing(others, turn + 1) : []) {
    if (!isNear(one, spot)) one.dropped = { turn, forGood: !clause.sentence.asks };
  }
  // «Из Москвы» after «из Внукова» keeps the airport named.
  const airports = spots.filter((one) =>
    isSameSpot(one, spot) && one.name !== spot.name && one.name !== one.known?.city
  );
  spot.lives ||= spots.some((one) => one.lives && isSameSpot(one, spot));
  spots.splice(0, spots.length, ...[...others, ...airports, spot].slice(-MOST_ALTERNATIVES));
}

function lastPlaceEnd({ message }: Following, clause: Clause): number {
  return message.places.findLast(({ next, value }) => next <= clause.first && value.known)?.next ?? 0;
}
