import type { CarClassCode } from "../../../fixtures/car_classes.ts";
import { STATIONS } from "../../../fixtures/places.ts";
import { DOUBLE_DECKERS, type TrainRow, TRAINS } from "../../../fixtures/trains.ts";
import { weekdayOf } from "../../language/calendar.ts";
import type { Ride } from "../transport/offer.ts";
import { byDirection, joins, readDeparture, type Trip, tripPrice } from "../transport/trip.ts";
import { timestamp } from "../values/calendar.ts";
import { type Car, trainCars } from "./train_cars.ts";

export interface Train extends Ride {
  readonly number: string;
  /** Empty for a train with no brand. */
  readonly name: string;
  readonly rating: number | null;
  readonly doubleDecker: boolean;
  readonly cars: readonly Car[];
}

/** By train and weekday. Dealing out the seats is most of a search's cost, and the timetable bounds the size. */
const carsOfTrain = new Map<string, readonly Car[]>();

export function trains(trip: Trip): Train[] {
  return TRAINS.filter(([, , , , farStation]) => joins(trip, STATIONS[farStation].city))
    .map((row) => train(trip, row));
}

function train(trip: Trip, row: TrainRow): Train {
  const [out, back, minutes, moscowStation, farStation, carrier, name, rating, fares] = row;
  const { number, time } = readDeparture(byDirection(trip, out, back));
  const lowestFares = Object.entries(fares)
    .map(([code, price]) => [code as CarClassCode, tripPrice(trip, price)] as const);
  const key = `${number} ${weekdayOf(trip.date)}`;
  const cars = carsOfTrain.get(key) ?? trainCars(number, new Map(lowestFares));
  carsOfTrain.set(key, cars);
  return {
    from: STATIONS[byDirection(trip, moscowStation, farStation)],
    to: STATIONS[byDirection(trip, farStation, moscowStation)],
    departureAt: timestamp(trip.date, time),
    minutes,
    carrier,
    number,
    name,
    rating,
    doubleDecker: DOUBLE_DECKERS.includes(readDeparture(out).number),
    cars,
  };
}
