import { selfEvident, type ToolSummary } from "./summary.ts";

const ROUTE_FIELDS = {
  ...selfEvident("origin", "destination", "departure_date", "from_city", "to_city"),
  ...selfEvident("page", "page_size", "sort", "direct_only", "view"),
  carriers: "Copy from meta.carriers_available",
};

export const TRANSPORT_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  search_avia: {
    description: "Flights. Needs origin, destination, departure_date. A city covers all its airports; " +
      "give an airport or IATA code only if the traveller did. Prices cover the whole party. " +
      "`price` is the cheapest fare; each of `variants` has its own price, baggage and refund rules. " +
      "Warn of separate tickets if is_multi_pnr. Show search_results_url until a flight is chosen.",
    fields: {
      ...ROUTE_FIELDS,
      return_date: "For a round trip",
      adults: "Age 12+",
      children: "Age 2-11",
      infants: "Under 2",
      service_class: "Y economy, S premium, C business, F first",
      price_max: "RUB, whole party",
      flight_numbers: "Finds a named flight: SU-6176",
    },
  },
  search_rail: {
    description: "Long-distance trains, one way. Needs origin, destination, departure_date. " +
      "Prices are for ONE seat; `fares.seat_categories` has the lowest per car type, `vehicle_meta` the " +
      "brand (Сапсан). With no direct train, see meta.interchange_routes: each leg is a separate ticket. " +
      "For berths, seats together or women's compartments, go on to get_rail_seatmap.",
    fields: {
      ...ROUTE_FIELDS,
      passengers: "Adults",
      price_max: "RUB per seat",
      train_numbers: "Finds a named train: 750У",
      seat_categories: {
        text: "Prices then cover only these",
        values: "SEDENTARY сидячий, RESERVED_SEAT плацкарт, COMPARTMENT купе, LUX СВ, SOFT мягкий, " +
          "SHARED общий",
      },
      view: "full adds each fare's refundability and seats_left; very long",
    },
  },
  search_bus: {
    description: "Intercity buses, one way. Needs origin, destination, departure_date. " +
      "Prices cover the whole party, 8 seats at most. Luggage, refunds and seats: get_offer_details.",
    fields: { ...ROUTE_FIELDS, ...selfEvident("adults", "children"), price_max: "RUB, whole party" },
  },
  search_etrain: {
    description: "Commuter trains (электрички). Needs origin, destination, departure_date. " +
      "Prices are for ONE seat. Links open the route's timetable.",
    fields: { ...ROUTE_FIELDS, price_max: "RUB per seat", carriers: "Rarely known; omit" },
  },
  search_multitransport: {
    description: "Compares flights, trains, buses and commuter trains when no mode is chosen. " +
      "Needs origin, destination (cities), departure_date. Avia and bus prices cover the party, train " +
      "prices ONE seat: compare party totals. meta.modes_summary has each mode's best and rail transfers; " +
      "a mode in meta.unavailable gave no answer. With children, search each mode instead.",
    fields: { ...ROUTE_FIELDS, ...selfEvident("adults", "modes", "optimize_for"), price_max: "RUB" },
  },
};
