import { selfEvident, type ToolSummary } from "./summary.ts";

export const HOTEL_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  search_hotels: {
    description: "Hotels. Needs city_name, check_in, check_out. Prices are for the WHOLE stay and all " +
      "guests: never multiply by nights. Rows are not in price order. `best_offer` is only the cheapest " +
      "rate: check a wanted breakfast or cancellation in it, and beds or view in get_offer_details.",
    fields: {
      ...selfEvident("check_in", "check_out", "checkin_date", "checkout_date", "adults", "children_ages"),
      ...selfEvident("page", "page_size", "free_cancellation", "breakfast_included"),
      city_name: "City or resort",
      geo_id: "Only from search_hotels, never from transport",
      stars: "Exact ratings; 0 is unrated",
      price_max: "RUB PER NIGHT: divide a total budget by nights",
      meals: { text: "", values: "breakfast, lunch, dinner, halfboard, fullboard, allinclusive, nomeal" },
      hotel_types: { text: "", values: "hotel, aparthotel, apartments, guesthouse, hostel" },
      min_rating: "Applied as 7, 8 or 9",
      hotel_amenities: {
        text: "",
        values: "aquapark, beach, buffet, elevator, fitness, fridge, jacuzzi, kid_friendly, kids_pool, " +
          "kitchen, minibar, parking, pet_friendly, pool, sauna, spa, transfer, wifi",
      },
      room_amenities: {
        text: "",
        values: "air_conditioner, balcony, mountain_view, private_bath, room_kitchen, room_wifi, " +
          "sea_view, view, workspace",
      },
      view: "full only adds photos",
    },
  },
};
