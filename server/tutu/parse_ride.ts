import { at, moment, type Node, objects, positive, text } from "./node.ts";
import type { Leg, Ride, Segment } from "./offer.ts";
import { parsePlace } from "./parse_place.ts";

export function parseSegment(node: Node): Segment {
  return {
    from: parsePlace(at(node, "from")),
    to: parsePlace(at(node, "to")),
    departure: moment(at(node, "departure_at")),
    arrival: moment(at(node, "arrival_at")),
    minutes: minutesOf(node),
    number: text(at(node, "voyage_no")) ?? text(at(node, "train_number")),
    carrier: text(at(node, "carrier")),
    vehicle: text(at(node, "vehicle_meta", "name")) ?? text(at(node, "train_name")),
  };
}

export function parseLeg(node: Node): Leg {
  return new LazyLeg(node);
}

/** The notes read the times of every leg, and seldom more. */
class LazyLeg implements Leg {
  readonly departure: Ride["departure"];
  readonly arrival: Ride["arrival"];
  readonly minutes: Ride["minutes"];
  readonly #node: Node;
  #from: Ride["from"];
  #to: Ride["to"];
  #segments?: readonly Segment[];

  constructor(node: Node) {
    this.#node = node;
    this.departure = moment(at(node, "departure_at"));
    this.arrival = moment(at(node, "arrival_at"));
    this.minutes = minutesOf(node);
  }

  get from(): Ride["from"] {
    return this.#from ??= parsePlace(at(this.#node, "from"));
  }

  get to(): Ride["to"] {
    return this.#to ??= parsePlace(at(this.#node, "to"));
  }

  get direct(): boolean {
    const { value } = at(this.#node, "segments");
    return !Array.isArray(value) || value.length < 2;
  }

  get segments(): readonly Segment[] {
    if (this.#segments) return this.#segments;
    const listed = objects(at(this.#node, "segments"));
    return this.#segments = (listed.length > 0 ? listed : [this.#node]).map(parseSegment);
  }
}

function minutesOf(node: Node): Ride["minutes"] {
  const minutes = positive(at(node, "duration_min"));
  if (minutes) return minutes;
  const seconds = positive(at(node, "duration_sec"));
  return seconds && { ...seconds, value: Math.round(seconds.value / 60) };
}
