import { at, links, moment, type Node, objects, text } from "./node.ts";
import type { Offer } from "./offer.ts";
import { transportMode } from "./transport_mode.ts";

/** A checkout link says nothing about its offer, so the call's arguments tell whose it is. */
export function parseCheckout(payload: Node, args: Node): Offer | undefined {
  const found = [payload, ...objects(at(payload, "checkout_parts")), ...objects(at(payload, "parts"))]
    .flatMap(links);
  const common = {
    origin: "checkout",
    pointer: payload.pointer,
    fares: [],
    ratings: [],
    links: found,
    chosenFare: (text(at(args, "offer_pack_hash")) ?? text(at(args, "offer_hash")))?.value,
  } as const;
  const hotel = text(at(args, "hotel_geo_id")) ?? text(at(args, "hotel_id"));
  if (hotel) return { ...common, kind: "hotel", id: hotel.value, stay: {} };
  const mode = transportMode(at(args, "transport").value) ?? transportMode(at(args, "product_type").value);
  if (!mode) return undefined;
  const identity = {
    number: text(at(args, "train_number"))?.value,
    departure: moment(at(args, "departure_at"))?.value,
  };
  return { ...common, kind: "transport", mode, identity, carriers: [], legs: [], cars: [] };
}
