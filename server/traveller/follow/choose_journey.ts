/** Which journey a sentence is about. */
import { daysBetween } from "../../language/calendar.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import type { Direction, PlaceWords } from "../../language/entities/place.ts";
import type { TokenSpan } from "../../language/text/find_name.ts";
import { sameWord } from "../../language/text/word_key.ts";
import {
  covers,
  cuesBetween,
  has,
  isCapitalized,
  type Mention,
  type Message,
  type Sentence,
  written,
} from "../message.ts";
import { endOf, HOME, type Journey, newJourney, type Spot, startOf, type Trip } from "../trip.ts";
import { hasMonth } from "../words/days.ts";
import type { Following } from "./following.ts";
import { resolveDay } from "./resolve_day.ts";

export interface Named {
  readonly spot: Spot;
  readonly direction: Direction | undefined;
  readonly mention: Mention<PlaceWords>;
}

/** How long after its start a journey with no end may go on to another stop. */
const OPEN_DAYS = 10;
const WEAK_PREPOSITION = /^(?:со?|на|к|по|от|for)$/;
const TOWN_ENDING = /..(?:[нрвьймжтдб]ск|цк|бург|град|город)[аеу]?$|....(?:ово|ево|ино)$/;

export function isSameSpot(a: Pick<Spot, "name" | "known">, b: Pick<Spot, "name" | "known">): boolean {
  return a.known && b.known
    ? a.known.city === b.known.city
    : sameWord(a.name.toLowerCase(), b.name.toLowerCase());
}

/** An unknown word is a place by its ending, or by its capital where the route still lacks one. */
export function placesIn({ message, turn, trip }: Following, span: TokenSpan): Named[] {
  const isOpen = trip.journeys.at(-1)!.stops[0]!.places.every((spot) => spot.turn === turn);
  const isPlace = ({ value: { word }, first, next }: Mention<PlaceWords>): boolean =>
    !word ||
    (!WEAK_PREPOSITION.test(message.tokens[first]!.text) &&
      (TOWN_ENDING.test(word) || (isOpen && isCapitalized(message, next - 1))));
  return message.places.filter((one) =>
    covers(span, one.first) && isPlace(one) && !isSetOutFrom(message, one)
  ).map((mention) => {
    const { known, wide, direction } = mention.value;
    const name = known?.name ?? written(message, mention.next - 1);
    const at = direction ? undefined : mention.first;
    return { spot: { name, known, wide, turn, lives: direction === "home", at }, direction, mention };
  });
}

/** «Нет, в те дни мы будем в Москве, значит из Москвы» corrects the origin. */
function isSetOutFrom(
  { places }: Message,
  { value, first, clause: { sentence } }: Mention<PlaceWords>,
): boolean {
  if (
    value.direction !== "to" || !value.known || !has(sentence, "corrects") || has(sentence, "onward", "back")
  ) return false;
  const later = places.filter((one) => one.first > first && one.clause.sentence === sentence);
  return later.length === 1 && later[0]!.value.direction === "from" &&
    later[0]!.value.known?.city === value.known.city;
}

export function indexIn(journey: Journey, spot: Spot): number | undefined {
  const index = journey.stops.findLastIndex(({ places }) => places.some((one) => isSameSpot(one, spot)));
  if (index >= 0) return index;
  return journey.origins.some((one) => isSameSpot(one, spot)) ? HOME : undefined;
}

export const isStopOf = (journey: Journey, spot: Spot): boolean => (indexIn(journey, spot) ?? HOME) !== HOME;

/** Puts last the journey that has these places among its stops. */
export function turnTo({ journeys }: Trip, names: readonly string[]): void {
  const spots = names.map((name) => ({ name, known: placeNamed(name), turn: 0 }));
  const at = journeys.findLastIndex((journey) => spots.some((spot) => isStopOf(journey, spot)));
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
  const earlier = journeys.find((journey) => fresh.some(({ spot }) => isStopOf(journey, spot)));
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
  if (!goesElsewhere(following, sentence, fresh)) return false;
  const from = named.find(({ direction }, at) =>
    direction === "from" || (!direction && at < named.length - 1)
  );
  const fromIndex = from ? indexIn(current, from.spot) : HOME;
  if (fromIndex === undefined) return current.origins.length > 0;
  const day = firstDayIn(following, sentence);
  return day !== undefined && fromIndex === HOME &&
    (!continues(current, day) || (from !== undefined && has(sentence, "adds")));
}

/** The sentence has a new destination, which it does not lead on to or only try. */
function goesElsewhere({ message }: Following, sentence: Sentence, fresh: readonly Named[]): boolean {
  const destination = fresh.find(({ direction }) => direction !== "from" && direction !== "home");
  if (!destination || has(sentence, "tries") || (has(message, "adds") && has(sentence, "same"))) return false;
  return !has(cuesBetween(sentence, 0, destination.mention.first), "onward");
}

function firstDayIn({ message, today }: Following, sentence: Sentence): string | undefined {
  const days = message.days.find(({ first }) => first >= sentence.first)?.value.days ?? [];
  const dated = days.find((day) => day.is === "month" || hasMonth(day));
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
