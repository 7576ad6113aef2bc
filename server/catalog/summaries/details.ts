import { DETAILS_CAVEATS } from "../../tutu/details_caveats.ts";
import { ALIAS, selfEvident, type ToolSummary } from "./summary.ts";

export const DETAIL_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  get_offer_details: {
    description:
      "One offer in depth. Hotels: rooms and their rates, priced for the whole stay; pass the row's " +
      `hotel_id with the dates, adults and children_ages that you searched. ${DETAILS_CAVEATS}`,
    fields: {
      ...selfEvident("product_type", "hotel_id", "check_in", "check_out"),
      ...selfEvident("adults", "children_ages", "review_limit", "review_offset", "review_sort"),
      ...selfEvident("review_order"),
      details_ref: "Rail, bus: the offer's details_ref, unchanged. Avia, etrain: the whole offer",
      offer_id: ALIAS,
      hotel_geo_id: ALIAS,
      review_topics: "One of hotel.reviews.topics",
      view: "Hotels: rules adds cancellation terms; reviews gives guests' texts, to quote exactly with dates",
    },
  },
  get_rail_seatmap: {
    description:
      "Free seats of one train. Prefer `task` to the long map. Lower berths are types that begin " +
      "LOWER or SIDE_LOWER; a seat's fares are in its car's seat_groups[group_index]. Prices are " +
      "for adults and before Tutu's fee: say that the cart will be higher. Window or aisle is " +
      "unknown. Only gender FEMALE proves a women's compartment. A missing layout does not mean " +
      "sold out.",
    fields: {
      ...selfEvident("max_cars", "max_seats_per_car"),
      details_ref: "The offer's details_ref, unchanged",
      car_number: "Only this car, with all its seats",
      view: "full only adds geometry",
      task:
        "Short answers. together: adjacent seats, upper or lower (for lower ones only, pass car_number and " +
        "match compartment_number); female: women's compartments; summary: counts per car",
      seats_together: 'Party size for task="together"',
    },
  },
};
