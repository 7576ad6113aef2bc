import { MEALS, RATES, type RoomRow, ROOMS } from "../../../fixtures/rooms.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { type Money, roubles } from "../values/money.ts";
import { seededUuid } from "../values/seeded.ts";
import type { Hotel } from "./hotels.ts";
import type { Stay } from "./stay.ts";

export interface Room {
  readonly key: string;
  readonly name: string;
  readonly bed: RoomRow[1];
  readonly view: string | null;
  readonly sizeSqm: number | null;
  readonly sleeps: number | null;
  readonly amenities: RoomRow[6];
}

export interface RoomRate {
  readonly hash: string;
  readonly room: Room;
  readonly meal: keyof typeof MEALS;
  readonly freeCancellation: boolean;
  /** For the whole stay and every guest. */
  readonly price: Money;
}

/** Younger children sleep and eat free. */
export const YOUNGEST_PAYING_CHILD = 3;
const GUESTS_IN_ROOM_PRICE = 2;
const EXTRA_GUEST_SHARE = 0.2;

/** Every rate of every room that holds the party, cheapest first. */
export function roomRates(hotel: Hotel, stay: Stay): RoomRate[] {
  const guests = stay.adults + stay.childrenAges.filter((age) => age >= YOUNGEST_PAYING_CHILD).length;
  return hotel.rooms.flatMap((key) => {
    const [name, bed, view, sizeSqm, sleeps, roomFactor, amenities]: RoomRow = ROOMS[key];
    if (sleeps !== "bunk" && sleeps < guests) return [];
    const room = { key, name, bed, view, sizeSqm, sleeps: sleeps === "bunk" ? null : sleeps, amenities };
    const occupancy = sleeps === "bunk"
      ? guests
      : 1 + Math.max(0, guests - GUESTS_IN_ROOM_PRICE) * EXTRA_GUEST_SHARE;
    return hotel.rates.map((rate): RoomRate => {
      const [meal, freeCancellation, rateFactor, mealPrice] = RATES[rate];
      const night = Math.round(hotel.nightly * roomFactor * occupancy * rateFactor) + mealPrice * guests;
      const hash = seededUuid(hotel.id, key, rate, stay.checkIn, stay.checkOut, guests);
      return { hash, room, meal, freeCancellation, price: roubles(night * stay.nights) };
    });
  }).sort((a, b) => a.price.amount - b.price.amount);
}

export function includesMeal(rate: RoomRate, meal: string): boolean {
  return MEALS[rate.meal].covers.some((covered) => covered === meal);
}

export function rateHighlights({ meal, freeCancellation }: RoomRate): JsonObject[] {
  return [
    ...(meal === "nomeal" ? [] : [{ type: "meal", text: MEALS[meal].name }]),
    ...(freeCancellation ? [{ type: "policies", text: "Бесплатная отмена" }] : []),
  ];
}
