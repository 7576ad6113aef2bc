import { choice, either, flag, integer, list, object, optional, preset, text } from "../tool/field.ts";
import type { ArgumentsOf } from "../tool/read_arguments.ts";

const product = choice("avia", "rail", "railway", "etrain", "bus", "hotels");
const textOrInteger = either(text, integer());

/** Most fields only need copying, so their text says just which products use them. */
const copied = (products: string): string => `From checkout_ref, for ${products}.`;

export const CHECKOUT_FIELDS = {
  product_type: optional(product, "What is being bought. Give this or transport."),
  transport: optional(product, "The same as product_type, under the name that checkout_ref uses."),
  search_results_url: optional(text, copied("avia")),
  departure_geo_city_id: optional(integer(), copied("avia and bus")),
  arrival_geo_city_id: optional(integer(), copied("avia and bus")),
  service_class: optional(textOrInteger, "For avia: the cabin of the chosen fare, as its variant gives it."),
  passengers_full: optional(integer({ minimum: 1, maximum: 9 }), "For avia: the adults. One when left out."),
  passengers_child: optional(integer({ minimum: 0, maximum: 9 }), copied("avia and bus")),
  passengers_infant: optional(integer({ minimum: 0, maximum: 9 }), copied("avia")),
  departure_avia_id: optional(textOrInteger, copied("avia")),
  arrival_avia_id: optional(textOrInteger, copied("avia")),
  passengers_adult: optional(integer(), copied("bus")),
  is_round_trip: optional(flag, copied("avia")),
  return_departure_at: optional(text, copied("an avia round trip")),
  offer_hash: optional(
    either(text, object),
    "From checkout_ref, or from the variant when the fare is not the cheapest.",
  ),
  departure_city_id: optional(integer(), copied("rail and etrain")),
  arrival_city_id: optional(integer(), copied("rail and etrain")),
  departure_station_code: optional(text, copied("rail and etrain")),
  arrival_station_code: optional(text, copied("rail and etrain")),
  departure_etrain_id: optional(integer(), copied("etrain")),
  arrival_etrain_id: optional(integer(), copied("etrain")),
  train_number: optional(text, copied("rail and etrain")),
  city_from: optional(text, copied("bus")),
  city_to: optional(text, copied("bus")),
  departure_id: optional(integer(), copied("bus")),
  arrival_id: optional(integer(), copied("bus")),
  departure_stop_id: optional(integer(), copied("bus")),
  arrival_stop_id: optional(integer(), copied("bus")),
  departure_stop_name: optional(text, copied("bus")),
  arrival_stop_name: optional(text, copied("bus")),
  passengers: preset(integer({ minimum: 1, maximum: 8 }), 1, copied("bus")),
  departure_geo_point_id: optional(integer(), copied("rail")),
  arrival_geo_point_id: optional(integer(), copied("rail")),
  segment_hash: optional(text, copied("rail")),
  car_number: optional(textOrInteger, "For rail: the car that holds seat_numbers."),
  seat_numbers: optional(
    list(textOrInteger),
    "For rail and bus: one seat a traveller, once they have agreed to them.",
  ),
  fare_type: optional(textOrInteger, "For rail seats: REFUNDABLE, the default, or NON_REFUNDABLE."),
  gender_type: optional(
    textOrInteger,
    "For a compartment sold by gender: MALE, FEMALE or MIXED. Ask the traveller.",
  ),
  search_id: optional(text, copied("rail, bus and hotels")),
  result_id: optional(text, copied("rail")),
  card_id: optional(text, copied("rail")),
  seat_count: optional(
    integer({ minimum: 1, maximum: 8 }),
    "For bus seats: how many travel. By default, one a seat.",
  ),
  hotel_alias: optional(text, copied("hotels")),
  offer_pack_hash: optional(text, "For hotels: the offerpack_hash of a room's rate in get_offer_details."),
  hotel_geo_id: optional(textOrInteger, copied("hotels")),
  check_in: optional(text, copied("hotels")),
  check_out: optional(text, copied("hotels")),
  adults: optional(integer(), copied("hotels")),
  children_ages: optional(list(integer()), copied("hotels")),
  fallback_url: optional(text, copied("hotels")),
  departure_at: optional(text, copied("every kind of transport")),
};

export type CheckoutArguments = ArgumentsOf<typeof CHECKOUT_FIELDS>;
