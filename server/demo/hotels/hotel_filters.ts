import { HOTEL_AMENITIES, HOTEL_TYPES } from "../../../fixtures/hotels.ts";
import { MEALS, ROOM_AMENITIES } from "../../../fixtures/rooms.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { knownValues } from "../tool/argument_rules.ts";
import { decimal, flag, integer, list, optional, text } from "../tool/field.ts";
import type { ArgumentsOf } from "../tool/read_arguments.ts";
import type { Hotel } from "./hotels.ts";
import { includesMeal, type RoomRate, roomRates } from "./room_rates.ts";
import type { Stay } from "./stay.ts";

const MEAL_NAMES = [...new Set(Object.values(MEALS).flatMap((meal) => meal.covers))];
const HOTEL_AMENITY_NAMES = Object.keys(HOTEL_AMENITIES) as (keyof typeof HOTEL_AMENITIES)[];
const ROOM_AMENITY_NAMES = Object.keys(ROOM_AMENITIES) as (keyof typeof ROOM_AMENITIES)[];

export const HOTEL_FILTER_FIELDS = {
  stars: optional(list(integer()), "Keep hotels with any of these star counts; 0 is a place with no stars."),
  price_max: optional(
    integer({ minimum: 0 }),
    "The most to pay for one night, in roubles, though prices are for the stay.",
  ),
  meals: optional(list(text), `Keep rates with any of: ${MEAL_NAMES.join(", ")}.`),
  hotel_types: optional(list(text), `Keep any of: ${HOTEL_TYPES.join(", ")}.`),
  min_rating: optional(decimal({ minimum: 0, maximum: 10 }), "The lowest guest rating, out of 10."),
  free_cancellation: optional(flag, "With true, keep rates that can be cancelled at no cost."),
  breakfast_included: optional(flag, "With true, keep rates with breakfast."),
  hotel_amenities: optional(
    list(text),
    `The hotel must have all that are named: ${HOTEL_AMENITY_NAMES.join(", ")}.`,
  ),
  room_amenities: optional(
    list(text),
    `The room must have all that are named: ${ROOM_AMENITY_NAMES.join(", ")}.`,
  ),
};

export interface FilteredHotels {
  /** Each with its cheapest rate that passes the filters. */
  readonly matched: readonly { hotel: Hotel; best: RoomRate }[];
  readonly meta: JsonObject;
}

export function filterHotels(
  hotels: readonly Hotel[],
  stay: Stay,
  args: ArgumentsOf<typeof HOTEL_FILTER_FIELDS>,
): FilteredHotels {
  const options = {
    stars: args.stars ?? [],
    meals: knownValues("meals", args.meals, MEAL_NAMES),
    hotel_types: knownValues("hotel_types", args.hotel_types, HOTEL_TYPES),
    hotel_amenities: knownValues("hotel_amenities", args.hotel_amenities, HOTEL_AMENITY_NAMES),
    room_amenities: knownValues("room_amenities", args.room_amenities, ROOM_AMENITY_NAMES),
  };
  const suitsHotel = (hotel: Hotel): boolean =>
    anyOrNone(options.stars, (stars) => stars === hotel.stars) &&
    anyOrNone(options.hotel_types, (type) => type === hotel.type) &&
    hotel.rating >= (args.min_rating ?? 0) &&
    options.hotel_amenities.every((amenity) => hotel.amenities.includes(amenity));
  const suitsRate = (rate: RoomRate): boolean =>
    anyOrNone(options.meals, (meal) => includesMeal(rate, meal)) &&
    options.room_amenities.every((amenity) => rate.room.amenities.includes(amenity));
  // Tutu counts what these three drop, and not what the other filters do.
  const counted: Record<string, (rate: RoomRate) => boolean> = {
    no_breakfast: (rate) => !args.breakfast_included || includesMeal(rate, "breakfast"),
    no_free_cancellation: (rate) => !args.free_cancellation || rate.freeCancellation,
    over_cap: (rate) => rate.price.amount / stay.nights <= (args.price_max ?? Infinity),
  };

  let left = keepRates(
    hotels.filter(suitsHotel).map((hotel) => ({ hotel, rates: roomRates(hotel, stay) })),
    suitsRate,
  );
  const dropped: Record<string, number> = {};
  for (const [name, passes] of Object.entries(counted)) {
    const kept = keepRates(left, passes);
    dropped[`post_filter_dropped_${name}`] = left.length - kept.length;
    left = kept;
  }
  return {
    matched: left.map(({ hotel, rates }) => ({ hotel, best: rates[0]! })),
    meta: { filters_applied: filtersApplied(options, args.price_max), ...dropped },
  };
}

interface Candidate {
  readonly hotel: Hotel;
  readonly rates: readonly RoomRate[];
}

function keepRates(candidates: readonly Candidate[], passes: (rate: RoomRate) => boolean): Candidate[] {
  return candidates.map(({ hotel, rates }) => ({ hotel, rates: rates.filter(passes) }))
    .filter(({ rates }) => rates.length > 0);
}

function anyOrNone<T>(wanted: readonly T[], matches: (value: T) => boolean): boolean {
  return wanted.length === 0 || wanted.some(matches);
}

function filtersApplied(
  options: Record<string, readonly (string | number)[]>,
  priceMax?: number,
): JsonObject {
  return {
    option_filters: Object.entries(options).filter(([, values]) => values.length > 0)
      .map(([id, values]) => ({ id, options: values.map(String) })),
    range_filters: priceMax === undefined ? [] : [{ id: "price", min_value: 0, max_value: priceMax }],
    button_filters: [],
    quick_filters_order: [],
    changes: [],
  };
}
