import { type Airline, AIRLINES, type FlightRow, FLIGHTS } from "../../../fixtures/flights.ts";
import { AIRPORTS } from "../../../fixtures/places.ts";
import type { Ride } from "../transport/offer.ts";
import { byDirection, joins, readDeparture, type Trip, tripPrice } from "../transport/trip.ts";
import { addMinutes, timestamp } from "../values/calendar.ts";

/** One way of flying from one city to the other: a direct flight, or two with a layover. */
export interface Flight {
  readonly airline: Airline;
  readonly rides: readonly Ride[];
  /** The lowest fare for one adult. */
  readonly price: number;
}

export function flights(trip: Trip): Flight[] {
  return FLIGHTS.filter(([, , , airports]) => joins(trip, AIRPORTS[airports.at(-1)!].city))
    .map((row) => flight(trip, row));
}

function flight(trip: Trip, [code, out, back, outAirports, outMinutes, price]: FlightRow): Flight {
  const airline = AIRLINES[code];
  const { number: numbers, time } = readDeparture(byDirection(trip, out, back));
  const airports = byDirection(trip, outAirports, outAirports.toReversed());
  const minutes = byDirection(trip, outMinutes, outMinutes.toReversed());
  const rides = numbers.split("+").map((number, index): Ride => {
    const elapsed = minutes.slice(0, index * 2).reduce((total, part) => total + part, 0);
    return {
      from: AIRPORTS[airports[index]!],
      to: AIRPORTS[airports[index + 1]!],
      departureAt: addMinutes(timestamp(trip.date, time), elapsed),
      minutes: minutes[index * 2]!,
      carrier: airline.name,
      number: `${code}-${number}`,
    };
  });
  return { airline, rides, price: tripPrice(trip, price) };
}
