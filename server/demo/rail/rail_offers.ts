import type { SeatCategory } from "../../../fixtures/car_classes.ts";
import { CITIES } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { leg, type Offer, offer, segment } from "../transport/offer.ts";
import type { View } from "../transport/offer_list.ts";
import type { Trip } from "../transport/trip.ts";
import { demoLink } from "../values/demo_link.ts";
import { type Money, roubles } from "../values/money.ts";
import { reviewSummary } from "../values/review_summary.ts";
import { seededHash, seededUuid } from "../values/seeded.ts";
import { type Train, trains } from "./trains.ts";

export interface RailQuery {
  readonly passengers: number;
  readonly view: View;
  /** A train that sells any of these shows only them. One that sells none is kept whole, for the filter to count. */
  readonly categories: readonly SeatCategory[];
}

interface FareRow {
  readonly price: Money;
  readonly conditions: { readonly refundable: boolean; readonly changeable: boolean };
  readonly service_class: string;
  readonly seat_category: SeatCategory;
  readonly seats_left: number;
}

export function railOffers(trip: Trip, query: RailQuery): Offer[] {
  return trains(trip).flatMap((train) => {
    const all = fareRows(train, query.passengers);
    const wanted = all.filter((fare) => query.categories.includes(fare.seat_category));
    return all.length === 0 ? [] : [railOffer(trip, train, wanted.length > 0 ? wanted : all, query.view)];
  });
}

/** One row for each class and price with seats enough for the party, cheapest first. */
export function fareRows(train: Train, passengers: number): FareRow[] {
  const rows = new Map<string, FareRow>();
  for (const car of train.cars) {
    for (const { count, fares } of car.groups) {
      for (const { type, price } of fares) {
        const key = `${car.code} ${type} ${price}`;
        rows.set(key, {
          price: roubles(price),
          conditions: { refundable: type === "REFUNDABLE", changeable: false },
          service_class: car.code,
          seat_category: car.class.category,
          seats_left: count + (rows.get(key)?.seats_left ?? 0),
        });
      }
    }
  }
  return [...rows.values()].filter((row) => row.seats_left >= passengers)
    .sort((a, b) => a.price.amount - b.price.amount);
}

function railOffer(trip: Trip, train: Train, fares: readonly FareRow[], view: View): Offer {
  const { from, to, number, departureAt } = train;
  const id = seededHash("railway", number, departureAt);
  const rated = train.rating !== null && { review_summary: reviewSummary("train", number, train.rating) };
  const base = offer({
    id,
    mode: "railway",
    price: fares[0]!.price,
    searchUrl: demoLink("/rail", { from: trip.from.city.geoId, to: trip.to.city.geoId, date: trip.date }),
    legs: [leg("outbound", [segment(train, { ...vehicleMeta(train), ...(view === "full" && rated) })])],
  });
  const identity = {
    departure_station_code: from.code,
    arrival_station_code: to.code,
    train_number: number,
    departure_at: departureAt,
  };
  const variant = (fare: FareRow): JsonObject => ({
    variant_id: seededHash(id, fare.service_class, fare.price.amount),
    offer_hash: id,
    ...fare,
  });
  return {
    ...base,
    checkout_url: demoLink("/rail/order", { from: from.code, to: to.code, train: number, date: trip.date }),
    ...(view === "full" ? { variants: fares.map(variant) } : { fares: fareSummary(fares) }),
    checkout_ref: {
      transport: "railway",
      departure_city_id: CITIES[from.city].geoId,
      arrival_city_id: CITIES[to.city].geoId,
      ...identity,
      departure_geo_point_id: from.pointId,
      arrival_geo_point_id: to.pointId,
      offer_hash: id,
      segment_hash: seededHash(id, "segment"),
      search_id: seededUuid("railway", from.city, to.city, trip.date),
      result_id: seededUuid(id, "result"),
      card_id: seededHash(id, "card"),
    },
    details_ref: {
      transport: "railway",
      source: "demo",
      ...identity,
      price: base.price,
      title: `Поезд ${number}`,
      carriers: base.carriers,
      duration_min: base.duration_min,
      arrival_at: base.arrival_at,
      ...rated,
    },
    ...rated,
  };
}

function vehicleMeta({ name, doubleDecker }: Train): JsonObject {
  if (name === "" && !doubleDecker) return {};
  return {
    vehicle_meta: {
      ...(name !== "" && { name, is_premium: true }),
      ...(doubleDecker && { is_double_decker: true }),
    },
  };
}

function fareSummary(fares: readonly FareRow[]): JsonObject {
  const categories = [...Map.groupBy(fares, (fare) => fare.seat_category)]
    .map(([category, rows]) => [category, { count: rows.length, price_from: rows[0]!.price.amount }]);
  return {
    count: fares.length,
    price_from: fares[0]!.price.amount,
    price_to: fares.at(-1)!.price.amount,
    currency: "RUB",
    refundable_count: fares.filter((fare) => fare.conditions.refundable).length,
    changeable_count: fares.filter((fare) => fare.conditions.changeable).length,
    seat_categories: Object.fromEntries(categories),
  };
}
