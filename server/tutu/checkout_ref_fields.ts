/** What identifies a hotel stay, in a checkout and in a request for details. */
export const STAY_FIELDS: readonly string[] = [
  "hotel_geo_id",
  "check_in",
  "check_out",
  "adults",
  "children_ages",
];

const END_FIELDS = [
  ...["geo_city_id", "avia_id", "city_id", "station_code", "etrain_id", "id", "stop_id", "stop_name"],
  "geo_point_id",
].flatMap((field) => [`departure_${field}`, `arrival_${field}`]);

/** The arguments of `create_checkout_link` that are copied from an offer's `checkout_ref`. */
export const CHECKOUT_REF_FIELDS: readonly string[] = [
  ...["product_type", "transport", "search_results_url", "departure_at", "search_id", "result_id"],
  ...["card_id", "offer_hash", "segment_hash", "service_class", "is_round_trip", "return_departure_at"],
  ...["passengers", "passengers_full", "passengers_adult", "passengers_child", "passengers_infant"],
  ...["city_from", "city_to", "checkout_parts", "train_number", "seat_count"],
  ...["hotel_alias", "fallback_url", ...STAY_FIELDS, ...END_FIELDS],
];
