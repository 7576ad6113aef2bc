import { ALIAS, selfEvident, type ToolSummary } from "./summary.ts";

export const HOTEL_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  search_hotels: {
    description:
      "Hotels. Needs city_name, check_in, check_out. Prices are for the WHOLE stay and all guests: " +
      "never multiply by nights. Rows come by relevance, so the cheapest on a page is not the " +
      "city's cheapest. `best_offer` is one room's lowest rate: confirm a wanted breakfast or free " +
      "cancellation there; its deadline, beds and a view are only in get_offer_details. Say so when a wish is not " +
      "confirmed.",
    fields: {
      ...selfEvident("check_in", "check_out", "adults", "children_ages"),
      ...selfEvident("page", "page_size", "free_cancellation", "breakfast_included"),
      checkin_date: ALIAS,
      checkout_date: ALIAS,
      city_name: "City or resort, not a hotel's name",
      geo_id: "Only from search_hotels, never from transport",
      stars: "Each one wanted: [4,5] for 4 and up; 0 is unrated",
      price_max: "RUB PER NIGHT: divide a total budget by nights",
      meals: { values: "breakfast, lunch, dinner, halfboard, fullboard, allinclusive, nomeal" },
      hotel_types: { values: "hotel, aparthotel, apartments, guesthouse, hostel" },
      min_rating: "Guest score, applied in steps of 7, 8, 9",
      hotel_amenities: {
        values: "aquapark, beach, buffet, elevator, fitness, fridge, jacuzzi, kid_friendly, kids_pool, " +
          "kitchen, minibar, parking, pet_friendly, pool, sauna, spa, transfer, wifi",
      },
      room_amenities: {
        values: "air_conditioner, balcony, mountain_view, private_bath, room_kitchen, room_wifi, " +
          "sea_view, view, workspace",
      },
      view: "full only adds photos",
    },
  },
};
