/** Which leg or stay of the trip a search is for. */
import { daysBetween } from "../language/calendar.ts";
import {
  areNeighbours,
  isCommonWord,
  isHub,
  type KnownPlace,
  placeNamed,
} from "../language/entities/known_place.ts";
import { namesLoosely } from "../language/entities/loose_name.ts";
import { tokenize } from "../language/text/tokenize.ts";
import {
  HOME,
  type Journey,
  type LooseWord,
  type Spot,
  standing,
  startOf,
  type Trip,
} from "../traveller/trip.ts";
import { asText, type SearchCall } from "./search_call.ts";

/** One end of a search, as the journey knows it. */
export interface End {
  readonly known?: KnownPlace;
  /** `exact` and `near` are of a place that stands, and a `word` is one that no rule took for a place. */
  readonly match?: "exact" | "word" | "near" | "via" | "wide" | "dropped";
  /** A stop's index, or `HOME`. */
  readonly index?: number;
  readonly spot?: Spot;
  /** Where it stands in its message, if it had no preposition. */
  readonly at?: number;
}

export interface Leg {
  readonly journey: Journey;
  readonly from: End;
  readonly to: End;
  /** A `side` leg joins two places of one stop, or runs by way of a third. */
  readonly way: "out" | "back" | "side" | "stay";
  /** Of a side leg between a hub and a place near it: whether it belongs to the way out or to the way back. */
  readonly feeds?: "out" | "back";
  /** The stop that it leads to, or on the way back the one that it leaves. */
  readonly stop: number;
}

const WEIGHT = { exact: 3, near: 2, dropped: 2, via: 1, word: 1, wide: 1 } as const;

export function findLeg(search: SearchCall, trip: Trip): Leg {
  const date = search.start;
  const weight = ({ from, to }: Leg): number =>
    [from, to].reduce(
      (sum, { match, index }) => sum + (match ? WEIGHT[match] * (index === HOME ? 1 : 2) : 0),
      0,
    );
  const distance = ({ journey }: Leg): number => {
    const start = startOf(journey.stops[0]!)?.dates[0];
    return start && date ? Math.floor(Math.abs(daysBetween(start, date)) / 14) : 0;
  };
  return trip.journeys.toReversed().map((journey) => legIn(journey, search, trip))
    .sort((a, b) => weight(b) - weight(a) || distance(a) - distance(b))[0]!;
}

function legIn(journey: Journey, search: SearchCall, trip: Trip): Leg {
  const ends = [endIn(journey, search, "origin", trip), endIn(journey, search, "destination", trip)] as const;
  const [from, to] = settled(journey, ...ends);
  if (search.kind === "transport") return { journey, from, to, ...course(journey, from, to) };
  const way = to.index === HOME || to.match === "via" || journey.anyOrder ? "side" : "stay";
  return { journey, from, to, way, stop: Math.max(0, to.index ?? journey.cursor) };
}

function course(journey: Journey, from: End, to: End): Pick<Leg, "way" | "stop" | "feeds"> {
  const [start, end] = [from.index ?? HOME, to.index];
  if (from.match === "via" || to.match === "via" || (from.index !== undefined && start === end)) {
    return { way: "side", stop: Math.max(0, start), feeds: feeding(journey, from, to) };
  }
  if (journey.anyOrder) return toured(journey, start, end);
  if (end === undefined) return start === HOME ? { way: "out", stop: 0 } : { way: "back", stop: start };
  if (end === HOME) return { way: "back", stop: from.index ?? journey.stops.length - 1 };
  return end > start ? { way: "out", stop: end } : { way: "back", stop: start };
}

function toured({ stops }: Journey, start: number, end: number = HOME): Pick<Leg, "way" | "stop"> {
  if (start === HOME) return { way: "out", stop: 0 };
  return end === HOME ? { way: "back", stop: stops.length - 1 } : { way: "side", stop: end };
}

function feeding({ origins }: Journey, from: End, to: End): Leg["feeds"] {
  const isFeeder = from.index !== undefined && from.index === to.index &&
    areNeighbours(from.known, to.known) && isHub(from.known) !== isHub(to.known);
  if (!isFeeder) return undefined;
  // With no origin given, either place may be where the traveller sets out from.
  if (origins.length === 0 && from.match === "exact") return "out";
  return isHub(to.known) === (from.index === HOME) ? "out" : "back";
}

/** Gives a role to an end that has only its place in the message, or only a neighbour's name. */
function settled(journey: Journey, from: End, to: End): [End, End] {
  if (
    from.at !== undefined && to.at !== undefined && journey.origins.length === 0 && journey.stops.length === 1
  ) {
    const [start, end] = from.at < to.at ? [HOME, 0] : [0, HOME];
    return [{ ...from, index: start }, { ...to, index: end }];
  }
  const opposite = ({ index = HOME }: End): number => index === HOME ? 0 : HOME;
  if (lacksRole(journey, to, from)) return [from, { ...to, index: opposite(from) }];
  if (!lacksRole(journey, from, to)) return [from, to];
  // A neighbour of the destination is no origin that the traveller gave.
  return [from.match === "near" ? { known: from.known } : { ...from, index: opposite(to) }, to];
}

function lacksRole({ origins, stops }: Journey, { match, index }: End, other: End): boolean {
  if (match === "word") return index === undefined;
  return match === "near" && index === other.index &&
    (index === HOME ? stops[0]!.places : origins).length === 0;
}

function endIn(journey: Journey, search: SearchCall, role: "origin" | "destination", trip: Trip): End {
  const name = asText(search.arguments[role]?.value);
  if (!name) return {};
  const known = placeNamed(name);
  const lists = [journey.origins, ...journey.stops.map(({ places }) => places)];
  const all = lists.flatMap((spots, at) =>
    spots.map((spot) => ({ spot, index: at - 1, at: spot.at, known }))
  );
  const stands = all.filter(({ spot }) => standing([spot], trip.turn).length > 0);
  const isIt = (spot: Spot): boolean =>
    spot.known && known ? spot.known.city === known.city : !spot.wide && isNamed(spot, name);
  const exact = stands.find(({ spot }) => isIt(spot));
  const via = journey.via.some(isIt);
  if (exact && !(via && exact.index === HOME && search.kind === "hotel")) return { ...exact, match: "exact" };
  if (via) return { known, match: "via" };
  const dropped = all.find(({ spot }) => isIt(spot));
  if (dropped) return { ...dropped, match: "dropped" };
  const near = stands.find(({ spot }) => areNeighbours(spot.known, known));
  if (near) return { ...near, at: undefined, match: "near" };
  const word = trip.words.findLast(({ text }) => !(known && isCommonWord(text)) && namesLoosely(text, name));
  if (word) return { known, match: "word", ...roleOf(word, journey) };
  return { known };
}

function isNamed(spot: Spot, name: string): boolean {
  return tokenize(spot.name).every(({ text }) => text.length < 3 || namesLoosely(text, name));
}

function roleOf({ direction, at }: LooseWord, journey: Journey): Pick<End, "index" | "at" | "match"> {
  if (direction === undefined) return { at };
  if (direction === "via" || (direction === "to" && journey.stops[0]!.places.length > 0)) {
    return { match: "via" };
  }
  return { index: direction === "to" ? 0 : HOME };
}
