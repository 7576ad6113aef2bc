import { at, items, links, moment, type Node, objects, positive, present, price, text } from "./node.ts";
import type { Covers, Fare, Leg, Ride, Segment, TransportMode, TransportOffer } from "./offer.ts";
import { parseFares } from "./parse_fares.ts";
import { parsePlace } from "./parse_place.ts";
import { parseRatings } from "./parse_ratings.ts";

/** One row of a search's `offers` or `variants`. */
export function parseTransportOffer(row: Node, mode: TransportMode, covers: Covers): TransportOffer {
  const listed = objects(at(row, "legs"));
  const legs = (listed.length > 0 ? listed : [row]).map(parseLeg);
  const segmentRatings = listed.flatMap((leg) => objects(at(leg, "segments")))
    .flatMap((segment) => parseRatings(at(segment, "review_summary")));
  return {
    kind: "transport",
    origin: "search",
    pointer: row.pointer,
    mode,
    identity: identityOf(legs),
    price: price(at(row, "price"), covers),
    partyPrice: price(at(row, "price_party"), "party"),
    minutes: positive(at(row, "duration_min")),
    carriers: present(items(at(row, "carriers")).map(text)),
    legs,
    fares: parseFares(row, covers),
    ratings: [...parseRatings(at(row, "review_summary")), ...segmentRatings],
    links: links(row),
    cars: [],
  };
}

/** One row of `interchange_routes`: its `legs` are the trains of a single journey, each with its own ticket. */
export function parsePlan(row: Node): TransportOffer {
  const trains = objects(at(row, "legs"));
  const segments = trains.map(parseSegment);
  const [first, last] = [segments[0], segments.at(-1)];
  const legs = [{
    from: first?.from,
    to: last?.to,
    departure: first?.departure,
    arrival: last?.arrival,
    segments,
  }];
  return {
    kind: "transport",
    origin: "plan",
    pointer: row.pointer,
    mode: "rail",
    identity: identityOf(legs),
    price: price(at(row, "price_from"), "seat") ?? price(at(row, "price"), "seat"),
    minutes: positive(at(row, "duration_min")),
    carriers: present(segments.map((segment) => segment.carrier)),
    legs,
    fares: trains.map((train): Fare => ({
      price: price(at(train, "price_from"), "seat"),
      seatsLeft: positive(at(train, "seats_left")),
    })),
    ratings: [],
    links: [row, ...trains].flatMap(links),
    cars: [],
  };
}

export function parseSegment(node: Node): Segment {
  // Spelled out here and in a leg: a spread is several times slower, and this runs for each row of each search.
  const { from, to, departure, arrival, minutes } = parseRide(node);
  return {
    from,
    to,
    departure,
    arrival,
    minutes,
    number: text(at(node, "voyage_no")) ?? text(at(node, "train_number")),
    carrier: text(at(node, "carrier")),
    vehicle: text(at(node, "vehicle_meta", "name")) ?? text(at(node, "train_name")),
  };
}

function parseLeg(node: Node): Leg {
  const segments = objects(at(node, "segments"));
  const { from, to, departure, arrival, minutes } = parseRide(node);
  return {
    from,
    to,
    departure,
    arrival,
    minutes,
    segments: (segments.length > 0 ? segments : [node]).map(parseSegment),
  };
}

function parseRide(node: Node): Ride {
  const seconds = positive(at(node, "duration_sec"));
  return {
    from: parsePlace(at(node, "from")),
    to: parsePlace(at(node, "to")),
    departure: moment(at(node, "departure_at")),
    arrival: moment(at(node, "arrival_at")),
    minutes: positive(at(node, "duration_min")) ??
      (seconds && { ...seconds, value: Math.round(seconds.value / 60) }),
  };
}

function identityOf([leg]: readonly Leg[]): TransportOffer["identity"] {
  return { number: leg?.segments[0]?.number?.value, departure: leg?.departure?.value };
}
