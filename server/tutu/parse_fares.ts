import { at, entries, flag, type Node, number, objects, price, text } from "./node.ts";
import type { Covers, Fare } from "./offer.ts";

const RAILWAY_CLASS = /^\d\p{L}$/u;

/** A transport offer's fares: its `variants`, and the summary by seat category that the compact view gives. */
export function parseFares(offer: Node, covers: Covers): Fare[] {
  const summary = at(offer, "fares");
  const currency = text(at(summary, "currency"))?.value;
  const categories = entries(at(summary, "seat_categories")).map(([category, node]): Fare => ({
    category,
    price: price(at(node, "price_from"), covers, currency),
  }));
  const highest = price(at(summary, "price_to"), covers, currency);
  return [
    ...objects(at(offer, "variants")).map((variant) => parseVariant(variant, covers)),
    ...categories,
    ...(highest ? [{ price: highest, role: "highest" as const }] : []),
  ];
}

export function isRefundable(fareType: Node): boolean | undefined {
  const type = text(fareType)?.value;
  return type === "REFUNDABLE" ? true : type === "NON_REFUNDABLE" ? false : undefined;
}

function parseVariant(variant: Node, covers: Covers): Fare {
  const conditions = at(variant, "conditions");
  const serviceClass = text(at(variant, "service_class"))?.value;
  const onRails = serviceClass !== undefined && RAILWAY_CLASS.test(serviceClass);
  const category = text(at(variant, "seat_category")) ?? text(at(variant, "car_type"));
  const name = text(at(conditions, "fare_family"));
  return {
    price: price(at(variant, "price"), covers),
    name,
    hash: name && text(at(variant, "offer_hash"))?.value,
    category: category?.value ?? (onRails ? undefined : serviceClass),
    serviceClass: onRails ? serviceClass : undefined,
    berth: text(at(variant, "seat_type"))?.value,
    baggageKg: number(at(conditions, "baggage", "kg")),
    cabinKg: number(at(conditions, "cabin_baggage", "kg")),
    refundable: flag(at(conditions, "refundable")) ?? isRefundable(at(variant, "fare_type")),
    car: text(at(variant, "car_number"))?.value,
    seatsLeft: number(at(variant, "seats_left")) ?? number(at(variant, "seats_count")),
  };
}
