import type { JsonObject } from "../../json/json_object.ts";
import { type Money, roubles } from "../values/money.ts";
import { type PreCartFare, preCartFare } from "./car_facts.ts";
import { deckOf, distance, isSideBerth, seatPosition } from "./car_plan.ts";
import { seatKey } from "./seat_rows.ts";
import type { Car, Seat } from "./train_cars.ts";
import type { Train } from "./trains.ts";

/** The free seats of one compartment or row. Side berths are a section of their own. */
interface Section {
  readonly car: Car;
  readonly seats: readonly Seat[];
}

interface Group extends JsonObject {
  readonly car_type: string;
  readonly spread_px: number;
  readonly total_price: Money;
}

const GROUPS_SHOWN = 4;

/** When no section holds the party, the largest groups there are stand apart, so that none passes for a fit. */
export function seatsTogether(train: Train, cars: readonly Car[], size: number): JsonObject {
  const sections = cars.flatMap((car) =>
    [...Map.groupBy(car.seats, (seat) => `${seat.section} ${isSideBerth(seat)}`).values()]
      .map((seats) => ({ car, seats }))
  );
  const largest = Math.max(0, ...sections.map(({ seats }) => seats.length));
  const fitting = groupsByCarType(train, sections, size);
  const smaller = largest < size && groupsByCarType(train, sections, largest);
  return {
    seats_together: size,
    groups_by_car_type: fitting.best,
    groups_found_by_car_type: fitting.found,
    largest_group_available: largest,
    ...(smaller && {
      best_available_groups_by_car_type: smaller.best,
      best_available_groups_found_by_car_type: smaller.found,
    }),
    note: smaller
      ? "No section has that many free seats. The best available groups are smaller than the party."
      : "Each group shares a section, and total_price is for all its seats. The cheapest come first.",
  };
}

function groupsByCarType(
  train: Train,
  sections: readonly Section[],
  size: number,
): { best: JsonObject; found: JsonObject } {
  const groups = sections.filter(({ seats }) => seats.length >= size)
    .map((section) => cheapestGroup(train, section, size))
    .sort((a, b) => a.total_price.amount - b.total_price.amount || a.spread_px - b.spread_px);
  const byType = [...Map.groupBy(groups, (group) => group.car_type)];
  return {
    best: Object.fromEntries(byType.map(([type, all]) => [type, all.slice(0, GROUPS_SHOWN)])),
    found: Object.fromEntries(byType.map(([type, all]) => [type, all.length])),
  };
}

function cheapestGroup(train: Train, { car, seats }: Section, size: number): Group {
  // Every seat of a car is sold at the same types of fare, so the cheapest fares can be bought together.
  const fare = (seat: Seat): PreCartFare =>
    preCartFare(car.groups[seatKey(car, seat).group_index]!.fares[0]!);
  const chosen = seats.toSorted((a, b) => fare(a).price.amount - fare(b).price.amount).slice(0, size)
    .sort((a, b) => a.number - b.number);
  const first = chosen[0]!;
  const points = chosen.map(seatPosition);
  return {
    car_number: car.number,
    car_type: car.class.category,
    compartment_number: first.section,
    seat_numbers: chosen.map((seat) => String(seat.number)),
    seats: chosen.map((seat) => seatKey(car, seat)),
    spread_px: Math.max(...points.flatMap((a) => points.map((b) => distance(a, b)))),
    total_price: roubles(chosen.reduce((total, seat) => total + fare(seat).price.amount, 0)),
    total_fare_type: fare(first).fare_type,
    service_class: car.code,
    ...(train.doubleDecker && { deck: deckOf(train, car, first) }),
    ...(car.class.category === "RESERVED_SEAT" && { side: isSideBerth(first) ? "SIDE" : "MAIN" }),
    gender: first.gender,
  };
}
