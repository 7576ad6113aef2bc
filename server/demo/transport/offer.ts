import { CITIES, type Stop } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { addMinutes } from "../values/calendar.ts";
import type { Money } from "../values/money.ts";
import type { Mode } from "./modes.ts";

interface Stretch extends JsonObject {
  readonly from: string;
  readonly to: string;
  readonly departure_at: string;
  readonly arrival_at: string;
  readonly duration_min: number;
}

export interface Segment extends Stretch {
  readonly carrier: string | null;
  readonly voyage_no: string | null;
}

export interface Leg extends Stretch {
  readonly segments: readonly Segment[];
}

/** A row of a transport search, with Tutu's field names. */
export interface Offer extends JsonObject {
  readonly offer_id: string;
  readonly transport: Mode;
  readonly price: Money;
  readonly duration_min: number;
  readonly carriers: readonly string[];
  readonly departure_at: string;
  readonly arrival_at: string;
  readonly legs: readonly Leg[];
}

/** One vehicle going from one stop to another. */
export interface Ride {
  readonly from: Stop;
  readonly to: Stop;
  readonly departureAt: string;
  readonly minutes: number;
  readonly carrier: string | null;
  readonly number: string | null;
}

/** Tutu's three forms: a bus stop, a stop named as its city, and any other station or airport. */
export function stopLabel({ city, name, code }: Stop): string {
  if (code === "") return name;
  return name === CITIES[city].name ? `${name}, ${code}` : `${CITIES[city].name} — ${name} (${code})`;
}

export function segment(ride: Ride, extra: JsonObject = {}): Segment {
  return {
    from: stopLabel(ride.from),
    to: stopLabel(ride.to),
    departure_at: ride.departureAt,
    arrival_at: addMinutes(ride.departureAt, ride.minutes),
    duration_min: ride.minutes,
    carrier: ride.carrier,
    voyage_no: ride.number,
    from_geo_point_id: ride.from.pointId,
    to_geo_point_id: ride.to.pointId,
    ...extra,
  };
}

export function leg(label: "outbound" | "return", segments: readonly Segment[]): Leg {
  const { from, departure_at } = segments[0]!;
  const { to, arrival_at } = segments.at(-1)!;
  return { label, from, to, departure_at, arrival_at, duration_min: travelMinutes(segments), segments };
}

interface OfferParts {
  readonly id: string;
  readonly mode: Mode;
  readonly price: Money;
  readonly searchUrl: string;
  readonly legs: readonly Leg[];
}

/** The fields that all modes share. Times are those of the outbound leg. */
export function offer({ id, mode, price, searchUrl, legs }: OfferParts): Offer {
  const segments = legs.flatMap((part) => part.segments);
  return {
    offer_id: id,
    transport: mode,
    price,
    duration_min: travelMinutes(segments),
    carriers: [...new Set(segments.flatMap((part) => part.carrier ?? []))],
    search_results_url: searchUrl,
    segments_count: segments.length,
    departure_at: legs[0]!.departure_at,
    arrival_at: legs[0]!.arrival_at,
    legs,
  };
}

export function voyageNumbers({ legs }: Offer): string[] {
  return legs.flatMap((part) => part.segments).flatMap((part) => part.voyage_no ?? []);
}

/** As on Tutu, layovers are left out and both ways of a round trip are added up. */
function travelMinutes(segments: readonly Segment[]): number {
  return segments.reduce((total, part) => total + part.duration_min, 0);
}
