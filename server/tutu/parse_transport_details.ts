import {
  at,
  condition,
  items,
  links,
  moment,
  type Node,
  number,
  objects,
  present,
  price,
  text,
  textsAt,
} from "./node.ts";
import type { TransportMode, TransportOffer } from "./offer.ts";
import { parseFares } from "./parse_fares.ts";
import { parseRatings } from "./parse_ratings.ts";
import { parseSegment, trainConditions } from "./parse_ride.ts";
import { priceCovers } from "./transport_mode.ts";

/** What `get_offer_details` says about a train, a bus or a flight. `ref` is the call's `details_ref`. */
export function parseTransportDetails(payload: Node, mode: TransportMode, ref: Node): TransportOffer {
  const summary = at(payload, "summary");
  const segment = parseSegment(summary);
  const covers = priceCovers(mode);
  const classes = objects(at(payload, "service_classes"));
  return {
    kind: "transport",
    origin: "details",
    pointer: payload.pointer,
    mode,
    identity: {
      number: (segment.number ?? text(at(ref, "train_number")))?.value,
      departure: (segment.departure ?? moment(at(ref, "departure_at")))?.value,
    },
    price: price(at(summary, "price_from"), covers) ?? price(at(summary, "price"), covers),
    minutes: segment.minutes,
    carriers: present([segment.carrier, ...items(at(summary, "carriers")).map(text)]),
    legs: [{ ...segment, segments: [segment] }],
    fares: parseFares(payload, covers),
    conditions: {
      ...trainConditions(at(payload, "train_vehicle")),
      online_check_in: condition(at(payload, "ticket", "online_check_in")),
    },
    texts: textsAt(payload, "amenities/label", "luggage/blocks/text", "refund/blocks/text"),
    ratings: [summary, ...classes].flatMap((node) => parseRatings(at(node, "review_summary"))),
    links: [...links(payload), ...links(summary)],
    seats: present(items(at(payload, "seat_selection", "available_seat_ids")).map(text)),
    cars: objects(at(payload, "cars")).flatMap((car) => {
      const carNumber = text(at(car, "car_number"));
      const category = text(at(car, "car_type"))?.value;
      return carNumber
        ? [{ number: carNumber, category, freeSeats: number(at(car, "seats_count")), seats: [] }]
        : [];
    }),
  };
}
