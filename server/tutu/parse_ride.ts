import { at, condition, moment, type Node, objects, positive, text } from "./node.ts";
import type { Described, Fact, Leg, Ride, Segment } from "./offer.ts";
import { parsePlace } from "./parse_place.ts";

/** `soldAs` is the number in the offer's `checkout_ref`. */
export function parseSegment(node: Node, soldAs?: Fact<string>): Segment {
  const number = text(at(node, "voyage_no")) ?? text(at(node, "train_number")) ?? text(at(node, "number"));
  return {
    ...parseRide(node),
    number,
    alias: soldAs?.value === number?.value ? undefined : soldAs,
    carrier: text(at(node, "carrier")),
    vehicle: text(at(node, "vehicle_meta", "name")) ?? text(at(node, "train_name")),
  };
}

export function parseLeg(node: Node, soldAs?: Fact<string>): Leg {
  const listed = objects(at(node, "segments"));
  const segments = (listed.length > 0 ? listed : [node])
    .map((segment, index) => parseSegment(segment, index === 0 ? soldAs : undefined));
  return { ...parseRide(node), segments, direct: segments.length < 2 };
}

/** A search gives these only where they hold; details and seat maps also deny them. */
export function trainConditions(vehicle: Node): Described["conditions"] {
  const [firm, premium] = [condition(at(vehicle, "is_firm")), condition(at(vehicle, "is_premium"))];
  return {
    double_decker: condition(at(vehicle, "is_double_decker")),
    branded: premium?.holds ? premium : firm ?? premium,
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
