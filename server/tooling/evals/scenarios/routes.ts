import type { JsonObject } from "../../../json/json_object.ts";
import { least, type Row } from "../checks/rows.ts";
import type { TripDates } from "./calendar.ts";

export const MOSCOW = "Москва";
export const PETERSBURG = "Санкт-Петербург";
export const KAZAN = "Казань";
export const SOCHI = "Сочи";
export const MYTISHCHI = "Мытищи";

/** The arguments of a transport search. */
export function route(origin: string, destination: string, date: string): JsonObject {
  return { origin, destination, departure_date: date };
}

/** The arguments of a hotel search. */
export function stay(city: string, { checkIn, checkOut }: TripDates, adults: number): JsonObject {
  return { city_name: city, check_in: checkIn, check_out: checkOut, adults };
}

export function cheapest(rows: readonly Row[]): Row[] {
  return least(rows, (row) => row.price);
}
