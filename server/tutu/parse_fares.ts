import { at, condition, entries, type Node, number, objects, price, text, textsAt } from "./node.ts";
import type { Condition, Covers, Fact, Fare, FareShare, TransportOffer } from "./offer.ts";

const RAILWAY_CLASS = /^\d\p{L}$/u;

/** A transport offer's fares: its `variants`, and the summary by seat category that the compact view gives. */
export function parseFares(offer: Node, covers: Covers): Fare[] {
  const summary = at(offer, "fares");
  const currency = text(at(summary, "currency"))?.value;
  const highest = price(at(summary, "price_to"), covers, currency);
  const classes = objects(at(offer, "service_classes"));
  return [
    ...objects(at(offer, "variants")).map((variant) => parseVariant(variant, covers, classes)),
    ...parseCategories(summary, covers, currency),
    ...(highest ? [{ price: highest, role: "highest" as const }] : []),
  ];
}

export function parseCategories(holder: Node, covers: Covers, currency?: string): Fare[] {
  return entries(at(holder, "seat_categories")).map(([category, node]) => ({
    pointer: node.pointer,
    summary: true,
    category,
    price: price(at(node, "price_from"), covers, currency),
    seatsLeft: number(at(node, "seats_left")),
  }));
}

export function parseShares(offer: Node): TransportOffer["shares"] {
  const summary = at(offer, "fares");
  const share = (name: string): FareShare | undefined => {
    const [allowing, all] = [number(at(summary, `${name}_count`)), number(at(summary, "count"))];
    const unknown = number(at(summary, `${name}_unknown`))?.value ?? 0;
    return allowing && all && { allowing, unknown, all: all.value };
  };
  return { refund: share("refundable"), exchange: share("changeable") };
}

export function refundOf(fareType: Node): Condition | undefined {
  return condition(fareType, "REFUNDABLE", "NON_REFUNDABLE");
}

/** What a railway class, or a car of that class, is said to have. */
export function classTexts(node: Node): Fact<string>[] {
  return textsAt(node, "description", "service_class_description", "services", "amenities/label");
}

function parseVariant(variant: Node, covers: Covers, classes: readonly Node[]): Fare {
  const terms = at(variant, "conditions");
  const serviceClass = text(at(variant, "service_class"))?.value;
  const onRails = serviceClass !== undefined && RAILWAY_CLASS.test(serviceClass);
  const category = text(at(variant, "seat_category")) ?? text(at(variant, "car_type"));
  const name = text(at(terms, "fare_family"));
  const conditions = parseConditions(variant);
  return {
    pointer: variant.pointer,
    price: price(at(variant, "price"), covers),
    name,
    hash: name && text(at(variant, "offer_hash"))?.value,
    category: category?.value ?? (onRails ? undefined : serviceClass),
    serviceClass: onRails ? serviceClass : undefined,
    berth: text(at(variant, "seat_type"))?.value,
    baggageKg: number(at(terms, "baggage", "kg")),
    baggagePieces: number(at(terms, "baggage", "pieces")),
    cabinKg: number(at(terms, "cabin_baggage", "kg")),
    cabinSize: text(at(terms, "cabin_baggage", "dimensions")),
    refundable: conditions.refund?.holds,
    conditions,
    texts: classes.filter((one) => at(one, "service_class").value === serviceClass).flatMap(classTexts),
    car: text(at(variant, "car_number"))?.value,
    seatsLeft: number(at(variant, "seats_left")) ?? number(at(variant, "seats_count")),
  };
}

function parseConditions(variant: Node): NonNullable<Fare["conditions"]> {
  const terms = at(variant, "conditions");
  const sizes = ["pieces", "kg"].flatMap((key) => number(at(terms, "baggage", key)) ?? []);
  const size = sizes.find(({ value }) => value > 0) ?? sizes[0];
  return {
    refund: condition(at(terms, "refundable")) ?? refundOf(at(variant, "fare_type")),
    exchange: condition(at(terms, "changeable")) ?? condition(at(terms, "exchange", "available")),
    baggage: size && { holds: size.value > 0, pointer: size.pointer },
    free_seat: condition(at(terms, "seat_selection"), "available_free", "available_paid"),
    lounge: condition(at(terms, "business_hall_allowed")),
    priority: condition(at(terms, "boarding_privileges"), "free", "unavailable"),
  };
}
