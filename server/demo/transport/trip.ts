import {
  CITIES,
  type CityCode,
  RETURN_PRICE_FACTOR,
  WEEKDAY_PRICE_FACTORS,
} from "../../../fixtures/places.ts";
import { weekdayOf } from "../../language/calendar.ts";
import { aliased } from "../tool/argument_rules.ts";
import { date, optional, text } from "../tool/field.ts";
import type { ArgumentsOf } from "../tool/read_arguments.ts";
import { findPlace, type Place } from "../values/find_place.ts";
import { notInDemo } from "../values/not_in_demo.ts";
import { FAR_ENDS, type Mode, MODES } from "./modes.ts";

export const TRIP_FIELDS = {
  origin: optional(text, "The city where the trip starts, by its name or a common nickname. Required."),
  destination: optional(text, "The city where the trip ends. Required."),
  departure_date: optional(date, "The day of departure, YYYY-MM-DD. Required."),
  from_city: optional(text, "An older name for origin."),
  to_city: optional(text, "An older name for destination."),
};

/** Every route of the demo has Moscow at one end. */
export interface Trip {
  readonly from: Place;
  readonly to: Place;
  readonly date: string;
}

const routeName = (farEnd: CityCode): string => `${CITIES.MOW.name} ⇄ ${CITIES[farEnd].name}`;

/** The trip asked for, if at least one of `modes` serves it. */
export function readTrip(args: ArgumentsOf<typeof TRIP_FIELDS>, modes: readonly Mode[]): Trip {
  const origin = aliased(args, "origin", "from_city");
  const destination = aliased(args, "destination", "to_city");
  const date = aliased(args, "departure_date");
  const [from, to] = [findPlace(origin), findPlace(destination)];
  const trip = from && to && { from, to, date };
  if (trip && modes.some((mode) => FAR_ENDS[mode].some((city) => joins(trip, city)))) return trip;
  throw notInDemo(
    `${modes.join(" or ")} route from «${origin}» to «${destination}»`,
    "Search one of known_routes, in either direction.",
    { known_routes: Object.fromEntries(MODES.map((mode) => [mode, FAR_ENDS[mode].map(routeName)])) },
  );
}

/** Whether the trip runs between Moscow and this city, either way. */
export function joins({ from, to }: Trip, farEnd: CityCode): boolean {
  const ends = [from.city.code, to.city.code];
  return ends.includes("MOW") && ends.includes(farEnd);
}

/** Of two things that a timetable row lists, out of Moscow and back, the one for this trip. */
export function byDirection<T>(trip: Trip, out: T, back: T): T {
  return trip.from.city.code === "MOW" ? out : back;
}

/** A timetable's price for this trip's direction and day of the week. */
export function tripPrice(trip: Trip, price: number): number {
  return price * byDirection(trip, 1, RETURN_PRICE_FACTOR) * WEEKDAY_PRICE_FACTORS[weekdayOf(trip.date) - 1]!;
}

/** A timetable cell such as "752А 05:45". */
export function readDeparture(cell: string): { number: string; time: string } {
  const [number = "", time = ""] = cell.split(" ");
  return { number, time };
}
