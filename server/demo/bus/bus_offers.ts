import { BUS_CARRIERS, type BusCarrier, BUSES } from "../../../fixtures/buses.ts";
import { BUS_STOPS } from "../../../fixtures/places.ts";
import { leg, type Offer, offer, type Ride, segment } from "../transport/offer.ts";
import type { View } from "../transport/offer_list.ts";
import type { Party } from "../transport/pricing.ts";
import { byDirection, joins, type Trip, tripPrice } from "../transport/trip.ts";
import { timestamp } from "../values/calendar.ts";
import { demoLink } from "../values/demo_link.ts";
import { roubles } from "../values/money.ts";
import { reviewSummary } from "../values/review_summary.ts";
import { seededHash, seededUuid } from "../values/seeded.ts";

export const MOST_SEATS = 8;

export interface Bus extends Ride {
  readonly id: string;
  readonly operator: BusCarrier;
  /** For one adult. */
  readonly fare: number;
}

export function buses(trip: Trip): Bus[] {
  return BUSES.filter(([, , , , , farStop]) => joins(trip, BUS_STOPS[farStop].city))
    .map(([carrier, out, back, minutes, moscowStop, farStop, price]) => {
      const from = BUS_STOPS[byDirection(trip, moscowStop, farStop)];
      const to = BUS_STOPS[byDirection(trip, farStop, moscowStop)];
      const departureAt = timestamp(trip.date, byDirection(trip, out, back));
      const operator = BUS_CARRIERS[carrier];
      const id = seededHash("bus", from.pointId, to.pointId, departureAt);
      const fare = Math.round(tripPrice(trip, price));
      return { id, from, to, departureAt, minutes, carrier: operator.name, number: null, operator, fare };
    });
}

export function busOffers(trip: Trip, party: Party, view: View): Offer[] {
  return buses(trip).map((bus) => busOffer(trip, bus, party, view));
}

export function busOffer(trip: Trip, bus: Bus, { adults, children }: Party, view: View): Offer {
  const { id, operator } = bus;
  const [from, to] = [trip.from.city, trip.to.city];
  const price = roubles(bus.fare * (adults + children * operator.childShare));
  const rated = operator.rating !== null &&
    { review_summary: reviewSummary("carrier", operator.name, operator.rating) };
  const base = offer({
    id,
    mode: "bus",
    price,
    searchUrl: demoLink("/bus", { from: from.busId, to: to.busId, date: trip.date }),
    legs: [leg("outbound", [segment(bus, { ...(view === "full" && rated) })])],
  });
  const identity = {
    offer_hash: id,
    departure_id: from.busId,
    arrival_id: to.busId,
    departure_stop_id: bus.from.pointId,
    arrival_stop_id: bus.to.pointId,
    departure_stop_name: bus.from.name,
    arrival_stop_name: bus.to.name,
    departure_at: bus.departureAt,
    passengers_adult: adults,
    passengers_child: children,
  };
  return {
    ...base,
    checkout_url: demoLink("/bus/seats", { offer: id, passengers: adults + children }),
    variants: [{ variant_id: seededHash(id, "fare"), offer_hash: id, price }],
    checkout_ref: {
      transport: "bus",
      ...identity,
      search_id: seededUuid("bus", from.code, to.code, trip.date),
      departure_geo_city_id: from.geoId,
      arrival_geo_city_id: to.geoId,
      city_from: from.name,
      city_to: to.name,
      passengers: adults + children,
    },
    details_ref: {
      transport: "bus",
      source: "demo",
      ...identity,
      departure_date: trip.date,
      seat_count: adults + children,
      price,
      carriers: base.carriers,
      duration_min: base.duration_min,
      arrival_at: base.arrival_at,
      ...rated,
    },
    ...rated,
  };
}
