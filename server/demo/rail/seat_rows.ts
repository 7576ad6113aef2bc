import type { JsonObject } from "../../json/json_object.ts";
import { deckOf, distanceToToilet } from "./car_plan.ts";
import type { Car, Seat } from "./train_cars.ts";
import type { Train } from "./trains.ts";

/** `group_index` points into the car's `seat_groups`, which hold the fares. */
export function seatKey(car: Car, seat: Seat): { number: string; type: string; group_index: number } {
  const group_index = car.groups.findIndex((group) => group.type === seat.type);
  return { number: String(seat.number), type: seat.type, group_index };
}

export function seatRow(train: Train, car: Car, seat: Seat): JsonObject {
  return {
    ...seatKey(car, seat),
    compartment_number: seat.section,
    deck: deckOf(train, car, seat),
    gender: seat.gender,
    level: berthLevel(seat),
    distance_to_nearest_wc_px: distanceToToilet(car, seat),
  };
}

function berthLevel({ type }: Seat): string | null {
  if (type === "SEDENTARY") return null;
  return type.includes("UPPER") ? "top" : "bottom";
}
