import { selfEvident, type ToolSummary } from "./summary.ts";

/** These are copied from `checkout_ref`, so a caller never needs to know what they mean. */
const COPIED_FIELDS = selfEvident(
  ...["product_type", "transport", "search_results_url", "departure_at", "search_id", "result_id"],
  ...["card_id", "offer_hash", "segment_hash", "service_class", "is_round_trip", "return_departure_at"],
  ...["passengers", "passengers_full", "passengers_adult", "passengers_child", "passengers_infant"],
  ...["city_from", "city_to", "checkout_parts", "train_number", "seat_count"],
  ...["hotel_alias", "hotel_geo_id", "check_in", "check_out", "adults", "children_ages", "fallback_url"],
  ...["geo_city_id", "avia_id", "city_id", "station_code", "etrain_id", "id", "stop_id", "stop_name"]
    .concat("geo_point_id")
    .flatMap((field) => [`departure_${field}`, `arrival_${field}`]),
);

export const CHECKOUT_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  create_checkout_link: {
    description: "The purchase link for a chosen offer; this call holds and pays for nothing. " +
      "Pass EVERY key of its checkout_ref as a top-level argument, unchanged, passenger counts included, " +
      "or the cart opens for one adult. For another flight fare, replace offer_hash and service_class with " +
      "that variant's. By default the traveller picks seats or a room on Tutu; seat_numbers or " +
      "offer_pack_hash go straight to a cart, so send them ONLY once the traveller confirmed those seats " +
      "or that room. Give every returned link exactly; kind search_redirect is just a search page.",
    fields: {
      ...COPIED_FIELDS,
      car_number: "Rail: goes with seat_numbers",
      seat_numbers: "One per passenger. Rail: from the seat map, one car. Bus: details' available_seat_ids",
      fare_type: "Rail seats: REFUNDABLE (default, dearer) or NON_REFUNDABLE",
      gender_type: "Single-sex compartments only: MALE or FEMALE. Ask, never guess",
      offer_pack_hash: "offerpack_hash of a room's rate in get_offer_details, not of best_offer",
    },
  },
};
