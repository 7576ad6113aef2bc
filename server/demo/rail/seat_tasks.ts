import type { JsonObject } from "../../json/json_object.ts";
import { preCartFare } from "./car_facts.ts";
import { distanceToToilet } from "./car_plan.ts";
import { seatKey, seatRow } from "./seat_rows.ts";
import type { Car, Seat } from "./train_cars.ts";
import type { Train } from "./trains.ts";

interface PlacedSeat {
  readonly car: Car;
  readonly seat: Seat;
}

const SEATS_SHOWN_OF_A_TYPE = 5;
const FEMALE_SEATS_SHOWN = 20;

export function farFromToilet(train: Train, cars: readonly Car[]): JsonObject {
  const farthestFirst = placedSeats(cars)
    .sort((a, b) => distanceToToilet(b.car, b.seat) - distanceToToilet(a.car, a.seat));
  const byType = [...Map.groupBy(farthestFirst, ({ seat }) => seat.type)]
    .map(([type, seats]) => [type, seats.slice(0, SEATS_SHOWN_OF_A_TYPE).map((seat) => pick(train, seat))]);
  return {
    seats_by_type: Object.fromEntries(byType),
    note: "For each type of seat, the farthest come first.",
  };
}

export function femaleSeats(train: Train, cars: readonly Car[]): JsonObject {
  const seats = placedSeats(cars).filter(({ seat }) => seat.gender === "FEMALE");
  return {
    total_female_seats: seats.length,
    seats: seats.slice(0, FEMALE_SEATS_SHOWN).map((seat) => pick(train, seat)),
    note:
      "A compartment's gender can change as its seats are sold. Ask by car_number for the rest of a long list.",
  };
}

export function seatCounts(_train: Train, cars: readonly Car[]): JsonObject {
  return {
    cars: cars.map((car) => ({
      car_number: car.number,
      car_type: car.class.category,
      service_class: car.code,
      seats_count: car.seats.length,
      seats_by_type: Object.fromEntries(car.groups.map(({ type, count }) => [type, count])),
    })),
  };
}

function placedSeats(cars: readonly Car[]): PlacedSeat[] {
  return cars.flatMap((car) => car.seats.map((seat) => ({ car, seat })));
}

/** A seat with enough of its car to be quoted and bought. */
function pick(train: Train, { car, seat }: PlacedSeat): JsonObject {
  return {
    car_number: car.number,
    car_type: car.class.category,
    service_class: car.code,
    ...seatRow(train, car, seat),
    cheapest_fare: preCartFare(car.groups[seatKey(car, seat).group_index]!.fares[0]!),
  };
}
