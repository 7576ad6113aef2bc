import { areNeighbours } from "../../language/entities/known_place.ts";
import type { Direction } from "../../traveller/place_words.ts";
import type { PlaceMention } from "../../traveller/read_places.ts";
import type { Request } from "../../traveller/request.ts";
import { unlistedTown } from "../../traveller/unlisted_town.ts";
import { soundKey } from "../../language/text/sound_key.ts";
import { askUser, type Finding, stated, useValue } from "../finding.ts";
import type { Argument } from "../search_call.ts";
import { question } from "../wording/questions.ts";
import type { End, Route } from "./find_route.ts";
import type { Inquiry } from "./inquiry.ts";

/** Each end of the route on its own. Whether the two are the right way round is the trip's matter. */
export function checkPlaces(inquiry: Inquiry, route: Route): Finding[] {
  const { origin, destination } = inquiry.search.arguments;
  return [
    origin && checkEnd(inquiry, origin, "from", route.origin, route.destination),
    destination && checkEnd(inquiry, destination, "to", route.destination, route.origin),
  ].filter((finding) => finding !== undefined);
}

function checkEnd(
  inquiry: Inquiry,
  argument: Argument,
  direction: Direction,
  end?: End,
  other?: End,
): Finding | undefined {
  const { request, search, language } = inquiry;
  if (end?.isNamed) return checkAirport(inquiry, argument, end) ?? stated(argument);
  if (!end && search.kind === "hotel") return undefined;
  if (end && mayBeUnread(request, direction, end, other)) {
    return checkUnlisted(inquiry, argument, direction, end, other);
  }

  const otherCity = other?.place?.city;
  const known = request.messages.flatMap(({ places }) => places.known);
  const latest = new Map(known.map((mention) => [mention.place?.city, mention]));
  const named = known.filter(({ withdrawn, place }) =>
    !withdrawn && !latest.get(place?.city)?.withdrawn && place?.city !== otherCity
  );
  const said = named.findLast((mention) => mention.direction === direction) ??
    pairedWith(request, direction, other).findLast((mention) => named.includes(mention)) ??
    (search.kind === "hotel" && named.length === 1 && named[0]!.direction === undefined
      ? named[0]
      : undefined);
  if (said?.place) {
    // A place that is not in the table may be a district of the one that was named, or the station that serves it.
    if (
      end && !end.isWithdrawn && (!end.place || (search.tool === "search_avia" && !said.place.hasAirport) ||
        named.some(({ place }) => areNeighbours(place!.city, end.place!.city)))
    ) {
      return undefined;
    }
    return useValue(argument, said.place.name, `The traveller named ${said.place.name}.`);
  }
  if (direction === "to") {
    return end
      ? undefined
      : askUser(argument, question("destination", language), "The search needs a destination.");
  }
  return askUser(argument, question("origin", language), "The traveller did not say where they leave from.");
}

/** A nickname nearly always begins as its city does. A flight or a hotel may fairly be in the big city nearby. */
function checkUnlisted(
  { request, search }: Inquiry,
  argument: Argument,
  direction: Direction,
  end: End,
  other?: End,
): Finding | undefined {
  const allowsNeighbour = search.tool === "search_avia" || search.kind === "hotel";
  const town = request.messages.length === 1 && !allowsNeighbour
    ? unlistedTown(request.messages[0]!, direction)
    : undefined;
  if (
    town === undefined || !other?.isNamed || initialOf(town) === initialOf(other.name) ||
    initialOf(town) === initialOf(end.name)
  ) return undefined;
  return useValue(argument, town, `The traveller named «${town}». Give it in its dictionary form.`);
}

function initialOf(name: string): string | undefined {
  return soundKey(name.toLowerCase())[0];
}

/** Whether a word that we could not read stands where this place would: a nickname, or a name in another language. */
function mayBeUnread(request: Request, direction: Direction, end: End, other?: End): boolean {
  const isCode = /^[A-Z]{3}$/.test(end.name) && !end.place;
  return request.messages.some(({ places }, index) => {
    const isOther = ({ first }: PlaceMention): boolean =>
      other?.mentions[index]?.some((span) => span.first <= first && first < span.next) ?? false;
    if (places.unknown.some((word) => word.direction === direction && !isOther(word))) return true;
    if (isCode && places.known.some((mention) => !isOther(mention))) return true;
    if (direction === "to") return false;

    const neighbours = other?.mentions[index]?.map((mention) => ({
      word: places.wordBefore(mention),
      bare: !mention.direction,
    })) ?? [];
    return neighbours.some(({ word, bare }) =>
      word !== undefined &&
      (bare || isCode || (!end.place && initialOf(word) === initialOf(end.name)))
    );
  });
}

/** The known place that stands on the other side of the dash in «Тверь — Москва». */
function pairedWith(request: Request, direction: Direction, other?: End): PlaceMention[] {
  return request.messages.flatMap(({ places }, index) => {
    const anchor = other?.mentions[index]?.[0];
    return places.known.filter((mention) =>
      anchor &&
      (direction === "from" ? places.arePaired(mention, anchor) : places.arePaired(anchor, mention))
    );
  });
}

function checkAirport(
  { search }: Inquiry,
  argument: Argument,
  { place, mentions }: End,
): Finding | undefined {
  if (search.tool !== "search_avia" || !place || place.name === place.city) return undefined;
  const named = mentions.flat().flatMap((mention) => mention.place ?? []);
  if (named.length === 0 || named.includes(place)) return undefined;
  const expected = named.find(({ name, city }) => name !== city)?.name ?? place.city;
  return useValue(
    argument,
    expected,
    "The traveller did not name this airport, and it hides the flights of the others.",
  );
}
