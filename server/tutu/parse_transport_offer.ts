import { at, items, links, type Node, objects, positive, present, price, text } from "./node.ts";
import type { Covers, Fare, Leg, TransportMode, TransportOffer } from "./offer.ts";
import { parseFares } from "./parse_fares.ts";
import { parseRatings } from "./parse_ratings.ts";
import { parseLeg, parseSegment } from "./parse_ride.ts";

/** One row of a search's `offers` or `variants`. */
export function parseTransportOffer(row: Node, mode: TransportMode, covers: Covers): TransportOffer {
  return new SearchRow(row, mode, covers);
}

/** The notes read the prices and times of every row of every search. The rest waits for a reader. */
class SearchRow implements TransportOffer {
  readonly kind = "transport";
  readonly origin = "search";
  readonly pointer: string;
  readonly mode: TransportMode;
  readonly price: TransportOffer["price"];
  readonly partyPrice: TransportOffer["partyPrice"];
  readonly minutes: TransportOffer["minutes"];
  readonly legs: readonly Leg[];
  readonly cars = [];
  readonly #row: Node;
  readonly #covers: Covers;
  #carriers?: TransportOffer["carriers"];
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
    this.price = price(at(row, "price"), covers);
    this.partyPrice = price(at(row, "price_party"), "party");
    this.minutes = positive(at(row, "duration_min"));
  }

  get identity(): TransportOffer["identity"] {
    return identityOf(this.legs);
  }

  get carriers(): TransportOffer["carriers"] {
    return this.#carriers ??= present(items(at(this.#row, "carriers")).map(text));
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

function identityOf([leg]: readonly Leg[]): TransportOffer["identity"] {
  return { number: leg?.segments[0]?.number?.value, departure: leg?.departure?.value };
}
