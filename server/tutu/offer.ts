/** Tutu's payloads as typed offers. Every fact keeps the JSON pointer of the place where Tutu stated it. */

export interface Fact<T> {
  readonly value: T;
  readonly pointer: string;
}

/** A yes or a no that a field gives. A field that is absent or null gives neither. */
export interface Condition {
  readonly holds: boolean;
  readonly pointer: string;
}

export type ConditionName =
  | "refund"
  | "exchange"
  | "baggage"
  | "free_seat"
  | "lounge"
  | "priority"
  | "breakfast"
  | "meals"
  | "pay_online"
  | "pay_at_hotel"
  | "double_decker"
  | "branded"
  | "separate_tickets"
  | "online_check_in";

/** What Tutu says of an offer, a fare or a car besides its figures. */
export interface Described {
  readonly conditions?: Readonly<Partial<Record<ConditionName, Condition>>>;
  /** Its words: a room's name, amenities, a class's description, house rules. */
  readonly texts?: readonly Fact<string>[];
}

export type TransportMode = "rail" | "avia" | "bus" | "etrain";

/** What one amount pays for: one traveller, everyone searched for, or a whole stay of all guests. */
export type Covers = "seat" | "party" | "stay";

/** Always above zero: Tutu's 0 means "unknown" and is left out. */
export interface Price extends Fact<number> {
  readonly currency: string;
  readonly covers: Covers;
}

/** `value` is Tutu's label as it came, such as «Москва — Внуково (VKO), терм. A». */
export interface Place extends Fact<string> {
  readonly city?: string;
  /** A railway station, an airport or a bus stop. */
  readonly station?: string;
  readonly code?: string;
  readonly terminal?: string;
}

export interface Rating {
  readonly score?: Fact<number>;
  readonly reviews?: Fact<number>;
  /** What is rated when it is not the offer as a whole: a service class or an aspect such as «Чистота». */
  readonly topic?: string;
}

export interface Ride {
  readonly from?: Place;
  readonly to?: Place;
  /** ISO 8601 in the station's own time, with its offset. */
  readonly departure?: Fact<string>;
  readonly arrival?: Fact<string>;
  /** Time on board. Layovers are not in it. */
  readonly minutes?: Fact<number>;
}

export interface Segment extends Ride {
  /** A train or flight number. Buses have none, and a commuter train may have a pair: «6157/6158». */
  readonly number?: Fact<string>;
  /** The number that a train is sold under, where it is not the one that it leaves with. */
  readonly alias?: Fact<string>;
  /** Given only in a plan, whose rides may be of different modes. */
  readonly mode?: TransportMode;
  readonly carrier?: Fact<string>;
  /** A train's name, such as «Сапсан». */
  readonly vehicle?: Fact<string>;
}

/** One direction of a trip. A round trip has two. */
export interface Leg extends Ride {
  readonly segments: readonly Segment[];
  /** True where it is known, without reading them, that there is one segment. */
  readonly direct?: boolean;
}

/** One way to buy an offer: a fare family, a seat category, a set of seats, a room's rate. */
export interface Fare extends Described {
  readonly pointer?: string;
  readonly price?: Price;
  /** `highest` is the top of a range whose fare Tutu does not name. */
  readonly role?: "child" | "highest";
  /** It is the cheapest fare of its category or its seats, and the dearer ones are not listed. */
  readonly summary?: boolean;
  /** In a plan, the index of the ride that it pays for. */
  readonly segment?: number;
  /** A fare family or a room. */
  readonly name?: Fact<string>;
  /** SEDENTARY, RESERVED_SEAT, COMPARTMENT, LUX, SOFT or SHARED; for flights ECONOMIC or BUSINESS. */
  readonly category?: string;
  /** A railway class such as «2Э». */
  readonly serviceClass?: string;
  /** LOWER, UPPER and their side forms. */
  readonly berth?: string;
  readonly baggageKg?: Fact<number>;
  readonly baggagePieces?: Fact<number>;
  readonly cabinSize?: Fact<string>;
  readonly mostGuests?: Fact<number>;
  readonly squareMetres?: Fact<number>;
  readonly cabinKg?: Fact<number>;
  readonly refundable?: boolean;
  readonly breakfast?: boolean;
  /** Tutu's meal plan: nomeal, breakfast, halfboard, fullboard, allinclusive and so on. */
  readonly meal?: string;
  /** What a checkout link is asked for by, where a link leads to one fare: a flight's or a room's. */
  readonly hash?: string;
  readonly freeCancellationUntil?: Fact<string>;
  /** What the last step of a rate's cancellation policy keeps. */
  readonly lastPenalty?: Fact<number>;
  readonly car?: string;
  /** The seats that this fare is for. With `price.covers` "party" the price is for all of them together. */
  readonly seats?: readonly string[];
  readonly seatsLeft?: Fact<number>;
}

export interface Seat extends Fact<string> {
  readonly berth?: string;
  readonly compartment?: number;
  /** LOWER_DECK or UPPER_DECK. */
  readonly deck?: Fact<string>;
  /** Of its compartment: FEMALE, MALE, MIXED, UNDEFINED until the first sale, or NO_GENDER. */
  readonly gender?: Fact<string>;
}

/** How many of a train's fares are known to allow something, and of how many that is not known. */
export interface FareShare {
  readonly allowing: Fact<number>;
  readonly unknown: number;
  readonly all: number;
}

export interface Car {
  readonly number: Fact<string>;
  readonly category?: string;
  readonly freeSeats?: Fact<number>;
  /** The free seats that the result lists, which may be only some of them. */
  readonly seats: readonly Seat[];
}

interface OfferBase extends Described {
  readonly pointer: string;
  /** `plan` is a suggested journey with a change, which cannot be bought as one ticket. */
  readonly origin: "search" | "plan" | "details" | "seatmap" | "checkout";
  /** The lowest price, which the offer is listed under. */
  readonly price?: Price;
  readonly fares: readonly Fare[];
  /** The offer's own rating comes first, where it has one. */
  readonly ratings: readonly Rating[];
  readonly links: readonly Fact<string>[];
  /** For a checkout link, the `hash` of the fare that it was made for. */
  readonly chosenFare?: string;
}

export interface TransportOffer extends OfferBase {
  readonly kind: "transport";
  readonly mode: TransportMode;
  /** The first train or flight number and departure. For a seat map or a link they come from the call's arguments. */
  readonly identity: { readonly number?: string; readonly departure?: string };
  /** Tutu's own total for the party, where prices are per seat. */
  readonly partyPrice?: Price;
  /** Time on board over all legs. */
  readonly minutes?: Fact<number>;
  readonly carriers: readonly Fact<string>[];
  readonly legs: readonly Leg[];
  readonly cars: readonly Car[];
  /** The free seats of a bus, which has no cars. */
  readonly seats?: readonly Seat[];
  /** Where a search sums a train's fares up instead of listing them. */
  readonly shares?: { readonly refund?: FareShare; readonly exchange?: FareShare };
  /** Some fares have no category, so one that is missing may still be on sale. */
  readonly uncategorized?: boolean;
}

export interface Stay {
  readonly checkIn?: Fact<string>;
  readonly checkOut?: Fact<string>;
  readonly nights?: Fact<number>;
}

export interface HotelOffer extends OfferBase {
  readonly kind: "hotel";
  readonly id?: string;
  readonly name?: Fact<string>;
  /** 0 is a place with no stars. */
  readonly stars?: Fact<number>;
  /** In a search this is the distances from the centre and the metro; in details, the street address. */
  readonly address?: Fact<string>;
  readonly stay: Stay;
  /** HH:MM:SS, given only in details. */
  readonly checkInTime?: Fact<string>;
  readonly checkOutTime?: Fact<string>;
  /** What guests wrote, given only in details. */
  readonly reviews?: readonly Fact<string>[];
  /** The score that each of those guests gave. */
  readonly reviewScores?: readonly Fact<number>[];
}

export type Offer = TransportOffer | HotelOffer;

/** Every number that a ride goes by: «6157/6158» and each half of it, or both of a train's. */
export function numbersOf({ number, alias }: Segment): Fact<string>[] {
  if (!number) return [];
  const halves = number.value.includes("/") ? number.value.split("/") : [];
  return [number, ...halves.map((half) => ({ ...number, value: half.trim() })), ...alias ? [alias] : []];
}

/** Every ride of an offer, in travelling order. */
export function segmentsOf(offer: TransportOffer): readonly Segment[] {
  return offer.legs.flatMap((leg) => leg.segments);
}
