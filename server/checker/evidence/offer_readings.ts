import type {
  Fact,
  Fare,
  HotelOffer,
  Leg,
  Offer,
  Place,
  Price,
  Ride,
  Segment,
  TransportOffer,
} from "../../tutu/offer.ts";
import { numbersOf } from "../../tutu/offer.ts";
import { dateValue, type Reading, type Role, timeValue } from "./datum.ts";

type Details = Partial<Reading>;

/** The values of one offer, each in its role. `party` is how many travellers it was searched for. */
export function offerReadings(offer: Offer, party: number): Reading[] {
  const terms = { party, nights: offer.kind === "hotel" ? offer.stay.nights?.value : undefined };
  return [
    ...priceReading(offer.price, { ...terms, lowest: true }),
    ...offer.fares.flatMap((fare) => fareReadings(fare, terms)),
    ...offer.ratings.flatMap(({ score, reviews, topic }) => [
      ...amount("rating", score, { text: topic }),
      ...amount("reviews", reviews, { text: topic }),
    ]),
    ...offer.links.flatMap((link) => named("link", link)),
    ...(offer.kind === "hotel" ? hotelReadings(offer) : transportReadings(offer, party)),
  ];
}

export function amount(kind: Reading["kind"], fact: Fact<number> | undefined, details?: Details): Reading[] {
  return fact ? [{ kind, value: fact.value, pointers: [fact.pointer], ...details }] : [];
}

export function named(kind: Reading["kind"], fact: Fact<string> | undefined, details?: Details): Reading[] {
  return fact ? [{ kind, value: 0, text: fact.value, pointers: [fact.pointer], ...details }] : [];
}

export function priceReading(price: Price | undefined, details: Details): Reading[] {
  return amount("price", price, { currency: price?.currency, covers: price?.covers, ...details });
}

export function momentReadings(moment: Fact<string> | undefined, role?: Role): Reading[] {
  if (!moment) return [];
  const date = named("date", moment, { value: dateValue(moment.value), role });
  return moment.value.length < 16
    ? date
    : [...date, ...named("time", moment, { value: timeValue(moment.value), role })];
}

/** Tutu gives a deadline in UTC, so its clock time is no time that an answer may quote. */
export function deadlineReadings(moment: Fact<string> | undefined): Reading[] {
  return named("date", moment, { value: dateValue(moment?.value ?? ""), role: "deadline" });
}

function fareReadings(fare: Fare, terms: Details): Reading[] {
  const party = fare.price?.covers === "party" && fare.seats?.length ? fare.seats.length : terms.party;
  return [
    ...priceReading(fare.price, { ...terms, party, fare }),
    ...amount("baggage", fare.baggageKg, { role: "checked", fare }),
    ...amount("baggage", fare.cabinKg, { role: "cabin", fare }),
    ...amount("seats_left", fare.seatsLeft, { fare }),
    ...deadlineReadings(fare.freeCancellationUntil).map((reading) => ({ ...reading, fare })),
  ];
}

function hotelReadings({ name, stars, stay, checkInTime, checkOutTime }: HotelOffer): Reading[] {
  const clock = (time: Fact<string> | undefined, role: Role): Reading[] => {
    const [, hours, minutes] = /^(\d\d?):(\d\d)/.exec(time?.value ?? "") ?? [];
    return hours ? named("time", time, { value: Number(hours) * 60 + Number(minutes), role }) : [];
  };
  return [
    ...clock(checkInTime, "departure"),
    ...clock(checkOutTime, "arrival"),
    ...named("hotel", name),
    ...amount("stars", stars),
    ...momentReadings(stay.checkIn, "departure"),
    ...momentReadings(stay.checkOut, "arrival"),
  ];
}

function transportReadings(offer: TransportOffer, party: number): Reading[] {
  const segments = offer.legs.flatMap((leg) => leg.segments);
  const isRoundTrip = offer.legs.length === 2;
  const free = offer.cars.flatMap((car) => car.freeSeats ?? []);
  return [
    ...priceReading(offer.partyPrice, { party }),
    ...[...offer.carriers, ...segments.map((segment) => segment.carrier)].flatMap((name) =>
      named("carrier", name)
    ),

    ...offer.legs.flatMap((leg, at) =>
      legReadings(leg).map((reading) => isRoundTrip ? { ...reading, leg: at } : reading)
    ),
    ...amount("duration", offer.minutes, {
      role: segments.length > offer.legs.length ? "aboard" : isRoundTrip ? "both" : undefined,
    }),
    ...(offer.seats ?? []).flatMap((seat) => amount("seat", { ...seat, value: parseInt(seat.value) })),
    ...offer.cars.flatMap((
      car,
    ) => [
      ...named("car", car.number, { value: parseInt(car.number.value) }),
      ...amount("seats_left", car.freeSeats),
      ...car.seats.flatMap((seat) =>
        named("seat", seat, { value: parseInt(seat.value), text: car.number.value, berth: seat.berth })
      ),
    ]),
    ...(free.length < 2 ? [] : [{
      kind: "seats_left" as const,
      value: free.reduce((sum, { value }) => sum + value, 0),
      pointers: free.map(({ pointer }) => pointer),
    }]),
  ];
}

function vehicleReadings(segment: Segment): Reading[] {
  return [
    ...numbersOf(segment).flatMap((number) => named("number", number)),
    ...named("vehicle", segment.vehicle),
  ];
}

function legReadings(leg: Leg): Reading[] {
  if (leg.segments.length < 2) return [...leg.segments.flatMap(vehicleReadings), ...rideReadings(leg)];
  const layovers = leg.segments.slice(1)
    .flatMap((segment, index) => timeBetween(leg.segments[index]?.arrival, segment.departure, "layover"));
  return [
    ...timeBetween(leg.departure, leg.arrival),
    ...amount("duration", leg.minutes, { role: "aboard" }),
    ...leg.segments.flatMap((segment, ride) =>
      [...vehicleReadings(segment), ...rideReadings(segment)].map((reading) => ({ ...reading, ride }))
    ),
    ...layovers,
  ];
}

function rideReadings({ from, to, departure, arrival, minutes }: Ride): Reading[] {
  const elapsed = timeBetween(departure, arrival).filter(({ value }) => value !== minutes?.value);
  return [
    ...momentReadings(departure, "departure"),
    ...momentReadings(arrival, "arrival"),
    ...amount("duration", minutes),
    ...elapsed,
    ...placeReadings(from, "departure"),
    ...placeReadings(to, "arrival"),
  ];
}

/** Both ends carry their offsets, so this holds across time zones. */
function timeBetween(start: Fact<string> | undefined, end: Fact<string> | undefined, role?: Role): Reading[] {
  if (!start || !end) return [];
  const minutes = (moment: Fact<string>): number => Math.floor(Date.parse(moment.value) / 60_000);
  const value = minutes(end) - minutes(start);
  return value > 0 ? [{ kind: "duration", value, role, pointers: [start.pointer, end.pointer] }] : [];
}

function placeReadings(place: Place | undefined, role: Role): Reading[] {
  if (!place) return [];
  const { city, station, code } = place;
  const airport = code && /^[A-Z]{3}$/.test(code) ? code : undefined;
  return [
    ...(city ? named("city", place, { text: city, role }) : []),
    ...[station, airport].flatMap((text) => text ? named("station", place, { text, role }) : []),
  ];
}
