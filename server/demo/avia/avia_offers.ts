import { type Airline, CHILD_FARE_SHARE, type FareFamily } from "../../../fixtures/flights.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { leg, type Offer, offer, segment } from "../transport/offer.ts";
import type { Party } from "../transport/pricing.ts";
import type { Trip } from "../transport/trip.ts";
import { addMinutes } from "../values/calendar.ts";
import { demoLink } from "../values/demo_link.ts";
import { roubles } from "../values/money.ts";
import { reviewSummary } from "../values/review_summary.ts";
import { seededHash } from "../values/seeded.ts";
import type { Cabin } from "./cabins.ts";
import { type Flight, flights } from "./flights.ts";

export interface AviaQuery {
  readonly party: Party;
  readonly cabin: Cabin["name"];
  readonly returnDate?: string;
}

const SHORTEST_TURNAROUND_MIN = 60;

/** A round trip pairs flights of one airline, so that one fare family covers both ways. */
export function aviaOffers(trip: Trip, query: AviaQuery): Offer[] {
  const outbound = flights(trip).filter(({ airline }) => faresIn(airline, query.cabin).length > 0);
  if (query.returnDate === undefined) return outbound.map((out) => aviaOffer(trip, query, out));
  const inbound = flights({ from: trip.to, to: trip.from, date: query.returnDate });
  return outbound.flatMap((out) => {
    const landing = out.rides.at(-1)!;
    const ready = addMinutes(landing.departureAt, landing.minutes + SHORTEST_TURNAROUND_MIN);
    return inbound.filter((back) => back.airline === out.airline && back.rides[0]!.departureAt >= ready)
      .map((back) => aviaOffer(trip, query, out, back));
  });
}

function faresIn(airline: Airline, cabin: Cabin["name"]): FareFamily[] {
  return airline.fares.filter(([, fareCabin]) => fareCabin === cabin);
}

function aviaOffer(trip: Trip, { party, cabin, returnDate }: AviaQuery, out: Flight, back?: Flight): Offer {
  const { airline } = out;
  const { adults, children, infants = 0 } = party;
  const ways = back ? [out, back] : [out];
  const id = ways.map(({ rides }) => seededHash("avia", rides[0]!.number!, rides[0]!.departureAt)).join("+");
  const review_summary = reviewSummary("carrier", airline.name, airline.rating);
  const legs = ways.map((way) =>
    leg(way === out ? "outbound" : "return", way.rides.map((ride) => segment(ride, { review_summary })))
  );
  const variants = faresIn(airline, cabin).map((fare) => {
    const [name, , surcharge] = fare;
    const adultFare = ways.reduce((total, way) => total + roubles(way.price + surcharge).amount, 0);
    return {
      variant_id: seededHash(id, name),
      offer_hash: seededHash(id, name, adults, children, infants),
      price: roubles(adultFare * (adults + children * CHILD_FARE_SHARE)),
      conditions: fareConditions(airline, fare),
      service_class: cabin,
    };
  });
  const [from, to] = [trip.from.city, trip.to.city];
  const searchUrl = demoLink("/avia", { from: from.code, to: to.code, date: trip.date, back: returnDate });
  const returning = legs[1];
  return {
    ...offer({ id, mode: "avia", price: variants[0]!.price, searchUrl, legs }),
    ...(returning && {
      return_departure_at: returning.departure_at,
      return_arrival_at: returning.arrival_at,
      is_round_trip: true,
    }),
    variants,
    checkout_ref: {
      transport: "avia",
      is_round_trip: returning !== undefined,
      search_results_url: searchUrl,
      offer_hash: variants[0]!.offer_hash,
      departure_geo_city_id: from.geoId,
      arrival_geo_city_id: to.geoId,
      departure_at: legs[0]!.departure_at,
      service_class: cabin,
      departure_avia_id: from.aviaId,
      arrival_avia_id: to.aviaId,
      ...(returning && { return_departure_at: returning.departure_at }),
      passengers_full: adults,
      passengers_child: children,
      passengers_infant: infants,
    },
    review_summary,
  };
}

function fareConditions(airline: Airline, fare: FareFamily): JsonObject {
  const [name, , , baggageKg, cabinKg, refundable, changeable] = fare;
  return {
    fare_family: name,
    baggage: { kg: baggageKg, pieces: baggageKg > 0 ? 1 : 0 },
    cabin_baggage: { kg: cabinKg, pieces: 1, dimensions: airline.cabinBag },
    refundable,
    changeable,
  };
}
