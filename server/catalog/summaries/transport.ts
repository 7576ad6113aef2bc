import { ALIAS, selfEvident, type ToolSummary } from "./summary.ts";

const NEEDS_ROUTE = "Needs origin, destination, departure_date.";

const ROUTE_FIELDS = {
  ...selfEvident("origin", "destination", "departure_date"),
  ...selfEvident("page", "page_size", "direct_only", "view"),
  from_city: ALIAS,
  to_city: ALIAS,
};

const ONE_MODE_FIELDS = { ...ROUTE_FIELDS, ...selfEvident("sort") };

export const TRANSPORT_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  search_avia: {
    description: `Flights. ${NEEDS_ROUTE} A city covers all its airports; give an airport or IATA code ` +
      "only if the traveller did. Prices cover the whole party. `price`, sort and price_max go by the " +
      "cheapest fare, often without baggage; each of `variants` has its own price, baggage and refund " +
      "rules: never mix them. duration_min leaves out layovers and adds up both ways. If is_multi_pnr, " +
      "warn of separate tickets. Link to search_results_url until a flight is chosen.",
    fields: {
      ...ONE_MODE_FIELDS,
      return_date: "For a round trip, priced as one",
      adults: "Age 12+",
      children: "Age 2-11",
      infants: "Under 2",
      service_class: "Economy Y, premium S, business C, first F",
      price_max: "RUB, whole party",
      carriers: "Spelled as in meta.carriers_available (Аэрофлот); a guess drops every offer",
      flight_numbers: "Finds a named flight (SU-6176); use with no other filter",
    },
  },
  search_rail: {
    description: `Long-distance trains between cities or stations, one way. ${NEEDS_ROUTE} ` +
      "Prices are for ONE seat, whatever `passengers` is; a party pays that much each or more. " +
      "`fares.seat_categories` has the lowest price of each car type on sale; lower berths and refundable " +
      "fares may cost more, and get_offer_details prices the refundable ones. A brand (Сапсан) has no " +
      "filter: read vehicle_meta, and sort by duration_asc for fast trains. With no direct train, look in " +
      "meta.interchange_routes, where each leg is a separate ticket. For lower berths, seats together or " +
      "women's compartments, go on to get_rail_seatmap.",
    fields: {
      ...ONE_MODE_FIELDS,
      passengers: "Adults. Children are added at checkout; their fares are in the seat map",
      price_max: "RUB per seat: divide a party's budget by its seats",
      carriers: "Spelled as in meta.carriers_available (ФПК)",
      train_numbers: "Finds a named train (750У); use with no other filter",
      seat_categories: {
        values: "плацкарт=RESERVED_SEAT, купе=COMPARTMENT, СВ=LUX, сидячий=SEDENTARY, общий=SHARED, " +
          "мягкий=SOFT",
        note: "Prices then cover only these",
      },
      view: "full lists each fare with its refundability and seats_left; very long, so narrow first",
    },
  },
  search_bus: {
    description: `Intercity buses, one way. ${NEEDS_ROUTE} Prices cover the whole party, 8 seats at most. ` +
      "Luggage, refunds and free seats are in get_offer_details.",
    fields: {
      ...ONE_MODE_FIELDS,
      ...selfEvident("adults", "children"),
      price_max: "RUB, whole party",
      carriers: "Spelled as in meta.carriers_available",
    },
  },
  search_etrain: {
    description: `Commuter trains (электрички) between towns or stations, one way. ${NEEDS_ROUTE} ` +
      "Prices are for ONE seat. A day can hold hundreds, some after midnight: sort by departure_asc and " +
      "mind the date. Links open the route's timetable.",
    fields: { ...ONE_MODE_FIELDS, price_max: "RUB per seat", carriers: "Often unnamed; omit" },
  },
  search_multitransport: {
    description: "Compares flights, trains, buses and commuter trains between cities, one way. Use it when " +
      `no mode is chosen. ${NEEDS_ROUTE} Flight and bus prices cover the party, train prices ONE seat: ` +
      "compare party totals. A page may hold one mode only; meta.modes_summary has each, with any rail " +
      "transfers, but only over the top offers by optimize_for: to name the fastest, search by time. A mode " +
      "in meta.unavailable gave no answer. With children, search each mode instead.",
    fields: {
      ...ROUTE_FIELDS,
      ...selfEvident("adults", "optimize_for"),
      modes: "All by default",
      price_max: "RUB, whole party in every mode",
      carriers: "Spelled as in earlier results",
    },
  },
};
