import { at, condition, links, type Node, objects, positive, present, price, text, textsAt } from "./node.ts";
import type { Covers, Fare, Leg, TransportMode, TransportOffer } from "./offer.ts";
import { parseCategories, parseFares, parseShares } from "./parse_fares.ts";
import { parseRatings } from "./parse_ratings.ts";
import { parseLeg, parseSegment, trainConditions } from "./parse_ride.ts";
import { transportMode } from "./transport_mode.ts";

/** One row of a search's `offers` or `variants`. */
export function parseTransportOffer(row: Node, mode: TransportMode, covers: Covers): TransportOffer {
  const listed = objects(at(row, "legs"));
  const soldAs = text(at(row, "checkout_ref", "train_number"));
  const legs = (listed.length > 0 ? listed : [row])
    .map((leg, index) => parseLeg(leg, index === 0 ? soldAs : undefined));
  const segments = listed.flatMap((leg) => objects(at(leg, "segments")));
  return {
    kind: "transport",
    origin: "search",
    pointer: row.pointer,
    mode,
    identity: identityOf(legs),
    price: price(at(row, "price"), covers),
    partyPrice: price(at(row, "price_party"), "party"),
    minutes: positive(at(row, "duration_min")),
    carriers: textsAt(row, "carriers"),
    legs,
    fares: parseFares(row, covers),
    shares: parseShares(row),
    uncategorized: positive(at(row, "fares", "uncategorized_fares")) !== undefined,
    conditions: {
      ...trainConditions(at(segments[0] ?? row, "vehicle_meta")),
      separate_tickets: condition(at(row, "is_multi_pnr")) ?? condition(at(row, "has_self_transfer")),
    },
    texts: textsAt(row, "legs/segments/vehicle_meta/name", "legs/segments/vehicle_meta/description"),
    ratings: [row, ...segments].flatMap((rated) => parseRatings(at(rated, "review_summary"))),
    links: links(row),
    cars: [],
  };
}

/** One row of `interchange_routes`: its `legs` are the rides of a single journey, each with its own ticket. */
export function parsePlan(row: Node): TransportOffer {
  const rides = objects(at(row, "legs"));
  const segments = rides.map((ride) => ({
    ...parseSegment(ride),
    mode: transportMode(at(ride, "type").value) ?? "rail",
  }));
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
    partyPrice: price(at(row, "price_party_from"), "party"),
    minutes: positive(at(row, "duration_min")),
    carriers: present(segments.map((segment) => segment.carrier)),
    legs,
    fares: rides.flatMap((ride, segment) => rideFares(ride).map((fare) => ({ ...fare, segment }))),
    uncategorized: true,
    conditions: { separate_tickets: { holds: true, pointer: row.pointer } },
    ratings: [],
    links: [row, ...rides].flatMap(links),
    cars: [],
  };
}

function rideFares(ride: Node): Fare[] {
  const cheapest: Fare = {
    pointer: ride.pointer,
    summary: true,
    price: price(at(ride, "price_from"), "seat"),
    seatsLeft: positive(at(ride, "seats_left")),
  };
  const forParty = price(at(ride, "price_party"), "party");
  return [cheapest, ...forParty ? [{ ...cheapest, price: forParty }] : [], ...parseCategories(ride, "seat")];
}

function identityOf([leg]: readonly Leg[]): TransportOffer["identity"] {
  return { number: leg?.segments[0]?.number?.value, departure: leg?.departure?.value };
}
