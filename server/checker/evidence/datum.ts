import type { Covers, Fare, Offer, TransportMode } from "../../tutu/offer.ts";

export type NameKind = "hotel" | "carrier" | "vehicle" | "station" | "city";

export type ValueKind =
  | "price"
  | "time"
  | "date"
  | "duration"
  | "rating"
  | "reviews"
  | "stars"
  | "baggage"
  | "distance"
  | "count"
  | "seats_left"
  | "car"
  | "seat";

export type Kind = ValueKind | NameKind | "number" | "link";

/**
 * For a hotel, departure is check-in and arrival is check-out. `aboard` is time in motion without layovers, and
 * `both` is the two ways of a round trip. `payment` is the day to pay by, and `deadline` the moment to cancel by.
 */
export type Role =
  | "departure"
  | "arrival"
  | "layover"
  | "aboard"
  | "both"
  | "cabin"
  | "checked"
  | "centre"
  | "metro"
  | "payment"
  | "deadline"
  | "percent";

/** One value in a result, in the form that claims are compared with. */
export interface Reading {
  /** `plain` is a number whose meaning we do not know. */
  readonly kind: Kind | "plain";
  /** Minutes for times and durations, month × 100 + day for dates, metres for distances, 0 for text. */
  readonly value: number;
  /** A name, a number or a link as Tutu wrote it; a date or a time in ISO form; a rating's topic; a seat's car. */
  readonly text?: string;
  /** More than one when the value is computed, as a layover is. */
  readonly pointers: readonly string[];
  readonly role?: Role;
  /** On a round trip, 0 for the way there and 1 for the way back. */
  readonly leg?: number;
  /** On a journey with changes, which of its flights or trains the value is of, from 0. */
  readonly ride?: number;
  readonly fare?: Fare;
  readonly berth?: string;
  readonly currency?: string;
  readonly covers?: Covers;
  /** How many travellers and nights the price is for. */
  readonly party?: number;
  readonly nights?: number;
  /** The price that the offer is listed under. */
  readonly lowest?: boolean;
  /** Found in prose or under a key that we do not know, so it has no role. */
  readonly loose?: boolean;
}

export interface Datum extends Reading {
  readonly subject: Subject;
  /** The position of its result in the evidence. */
  readonly slot: number;
}

/** Something that a sentence can be about: one train or hotel, with all that any result says of it. */
export interface Subject {
  readonly domain: TransportMode | "hotel" | undefined;
  /** Empty for a summary, such as a carrier's lowest price or a search's own totals. */
  readonly offers: readonly { readonly offer: Offer; readonly slot: number }[];
  readonly data: ReadonlyMap<Datum["kind"], readonly Datum[]>;
}

export function dataOf(subject: Subject, kind: Datum["kind"]): readonly Datum[] {
  return subject.data.get(kind) ?? [];
}

export function isOffer(subject: Subject): boolean {
  return subject.offers.length > 0;
}

export function heldBy(subjects: Iterable<Subject>, kind: Datum["kind"]): Datum[] {
  return [...subjects].flatMap((subject) => dataOf(subject, kind));
}

export function ownersOf(data: readonly Datum[]): Subject[] {
  return [...new Set(data.map(({ subject }) => subject))];
}

export function isHotel({ domain }: Subject): boolean {
  return domain === "hotel";
}

export function isRide(subject: Subject): boolean {
  return !isHotel(subject);
}

export function isRoundTrip({ offers }: Subject): boolean {
  return offers.some(({ offer }) => offer.kind === "transport" && offer.legs.length > 1);
}

/** Whether a written date, which may have no month, is this day. */
export function isDay(written: number, iso: string): boolean {
  return written === dateValue(iso) || written === dateValue(iso) % 100;
}

export function dateValue(iso: string): number {
  return Number(iso.slice(5, 7)) * 100 + Number(iso.slice(8, 10));
}

export function timeValue(iso: string): number {
  return Number(iso.slice(11, 13)) * 60 + Number(iso.slice(14, 16));
}
