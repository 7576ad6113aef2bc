import { type KnownPlace, placeNamed } from "../../language/entities/known_place.ts";
import type { Direction } from "../../traveller/place_words.ts";
import type { PlaceMention } from "../../traveller/read_places.ts";
import type { Request } from "../../traveller/request.ts";
import { replacesPlace } from "../../traveller/replaces_place.ts";
import { asText, type SearchCall } from "../search_call.ts";

/** One end of a call, and where the traveller named it. */
export interface End {
  readonly name: string;
  readonly place: KnownPlace | undefined;
  /** By message, without those that were taken back. */
  readonly mentions: readonly (readonly PlaceMention[])[];
  readonly isNamed: boolean;
  /** It was named only to be refused. */
  readonly isWithdrawn: boolean;
}

export interface Route {
  readonly origin: End | undefined;
  readonly destination: End | undefined;
  /** Whether the call goes the way that the traveller said, where the words tell. */
  readonly way: "forward" | "reverse" | undefined;
}

const ends = new WeakMap<Request, Map<string, End>>();
const MOST_ENDS = 128;

export function findRoute(search: SearchCall, request: Request): Route {
  const origin = findEnd(asText(search.arguments.origin?.value), request);
  const destination = findEnd(asText(search.arguments.destination?.value), request);
  return { origin, destination, way: origin && destination && wayOf(origin, destination, request) };
}

/** Of several separate trips, the latest that names the call's places. */
export function tripOf(search: SearchCall, request: Request): Request {
  if (request.earlierTrips.length === 0) return request;
  const placesNamed = (trip: Request): number => {
    const { origin, destination } = findRoute(search, trip);
    return [origin, destination].filter((end) =>
      end?.mentions.slice(-trip.ownMessages).some((found) => found.length > 0)
    ).length;
  };
  return request.earlierTrips.reduceRight(
    (best, trip) => placesNamed(trip) > placesNamed(best) ? trip : best,
    request,
  );
}

function findEnd(name: string | undefined, request: Request): End | undefined {
  if (!name) return undefined;
  const known = ends.get(request) ?? new Map<string, End>();
  ends.set(request, known);
  const cached = known.get(name);
  if (cached) return cached;
  const place = placeNamed(name);
  const all = request.messages.map(({ places }) => places.find(name, place));
  const lastWithdrawn = all.findLastIndex((mentions, index) =>
    mentions.length > 0
      ? mentions.every(({ withdrawn }) => withdrawn)
      : replacesPlace(request.messages[index]!, request.messages.slice(0, index), all)
  );
  const mentions = all.map((found, index) =>
    index < lastWithdrawn ? [] : found.filter(({ withdrawn }) => !withdrawn)
  );
  const isNamed = mentions.some((found) => found.length > 0);
  const end = { name, place, mentions, isNamed, isWithdrawn: !isNamed && lastWithdrawn >= 0 };
  if (known.size < MOST_ENDS) known.set(name, end);
  return end;
}

const PAIRS_TRIED = 16;

function wayOf(origin: End, destination: End, request: Request): Route["way"] {
  if (origin.place && origin.place.city === destination.place?.city) return undefined;
  // «В другую сторону, из Самары в Уфу» replaces the direction that was given before.
  const since = request.messages.findLastIndex(({ signals, relation, dates }, index) =>
    (signals.has("reverses") || relation === "corrects") && !signals.has("return") &&
    dates.standing.length === 0 &&
    origin.mentions[index]!.length > 0 && destination.mentions[index]!.length > 0
  );
  const goes = (end: End, direction: Direction): boolean =>
    end.mentions.some((found, index) =>
      index >= since && found.some((mention) => mention.direction === direction)
    );
  const precedes = (left: End, right: End): boolean =>
    request.messages.some(({ places }, index) =>
      index >= since &&
      left.mentions[index]!.slice(0, PAIRS_TRIED).some((a) =>
        right.mentions[index]!.slice(0, PAIRS_TRIED).some((b) =>
          b.direction !== "from" && places.arePaired(a, b)
        )
      )
    );
  const isForward = goes(origin, "from") || precedes(origin, destination);
  const isReverse = goes(destination, "from") || precedes(destination, origin);
  // «Гостила в Калининграде, лечу домой в Челябинск» gives the direction by «домой» alone.
  const home = request.messages.length === 1 && request.signals.has("homeward") && request.dates.length === 1
    ? request.messages[0]!.places.known.at(-1)
    : undefined;
  if (
    !isForward && !isReverse && home?.direction === "to" && destination.isNamed &&
    origin.mentions[0]!.includes(home)
  ) return "reverse";
  if (isForward === isReverse) return undefined;
  // «из Москвы в Казань, оттуда в Москву» names both ways.
  if (isReverse && goes(destination, "to") && !precedes(origin, destination) && goes(destination, "from")) {
    return undefined;
  }
  return isForward ? "forward" : "reverse";
}
