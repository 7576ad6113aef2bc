import { at, items, links, moment, type Node, objects, positive, present, price, text } from "./node.ts";
import type { Covers, Fare, Leg, Ride, Segment, TransportMode, TransportOffer } from "./offer.ts";
import { parseFares } from "./parse_fares.ts";
import { parsePlace } from "./parse_place.ts";
import { parseRatings } from "./parse_ratings.ts";

/** One row of a search's `offers` or `variants`. */
export function parseTransportOffer(row: Node, mode: TransportMode, covers: Covers): TransportOffer {
  return new SearchRow(row, mode, covers);
}

/** The notes read every row of every search, and never its fares, ratings or links. Those wait for a reader. */
class SearchRow implements TransportOffer {
  readonly kind = "transport";
  readonly origin = "search";
  readonly pointer: string;
  readonly mode: TransportMode;
  readonly identity: TransportOffer["identity"];
  readonly price: TransportOffer["price"];
  readonly partyPrice: TransportOffer["partyPrice"];
  readonly minutes: TransportOffer["minutes"];
  readonly carriers: TransportOffer["carriers"];
  readonly legs: readonly Leg[];
  readonly cars = [];
  readonly #row: Node;
  readonly #covers: Covers;
  #fares?: TransportOffer["fares"];
  #ratings?: TransportOffer["ratings"];
  #links?: TransportOffer["links"];

  constructor(row: Node, mode: TransportMode, covers: Covers) {
    const listed = objects(at(row, "legs"));
    this.#row = row;
    this.#covers = covers;
    this.pointer = row.pointer;
    this.mode = mode;
    this.legs = (listed.length > 0 ? listed : [row]).map(parseLeg);
    this.identity = identityOf(this.legs);
    this.price = price(at(row, "price"), covers);
    this.partyPrice = price(at(row, "price_party"), "party");
    this.minutes = positive(at(row, "duration_min"));
    this.carriers = present(items(at(row, "carriers")).map(text));
  }

  get fares(): TransportOffer["fares"] {
    return this.#fares ??= parseFares(this.#row, this.#covers);
  }

  get ratings(): TransportOffer["ratings"] {
    return this.#ratings ??= [
      this.#row,
      ...objects(at(this.#row, "legs")).flatMap((leg) => objects(at(leg, "segments"))),
    ].flatMap((rated) => parseRatings(at(rated, "review_summary")));
  }

  get links(): TransportOffer["links"] {
    return this.#links ??= links(this.#row);
  }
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
