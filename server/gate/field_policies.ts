/** What an argument means to the gate. Each role has one check; `free` narrows nothing and has none. */
export type Role =
  | "origin"
  | "destination"
  | "start_date"
  | "end_date"
  | "date_to"
  | "adults"
  | "children"
  | "infants"
  | "children_ages"
  | FilterRole
  | "free";

export const FILTER_ROLES = [
  "price_max",
  "direct_only",
  "carriers",
  "train_numbers",
  "flight_numbers",
  "seat_categories",
  "service_class",
  "modes",
  "stars",
  "min_rating",
  "meals",
  "hotel_types",
  "free_cancellation",
  "breakfast_included",
  "hotel_amenities",
  "room_amenities",
  "depart_after",
  "depart_before",
  "arrive_by",
  "baggage",
  "refundable",
  "max_distance_km",
] as const;

export type FilterRole = typeof FILTER_ROLES[number];

export type ToolPolicy = Readonly<Record<string, Role>>;

const PAGING: ToolPolicy = { page: "free", page_size: "free", view: "free" };

/** A field comes before its alias. */
const ROUTE: ToolPolicy = {
  origin: "origin",
  from_city: "origin",
  destination: "destination",
  to_city: "destination",
  departure_date: "start_date",
  date_to: "date_to",
  ...filters("price_max", "direct_only", "carriers", "depart_after", "depart_before", "arrive_by"),
  ...PAGING,
};

function filters(...roles: FilterRole[]): ToolPolicy {
  return Object.fromEntries(roles.map((role) => [role, role]));
}

/** A tool or a field that is not here passes, so that upstream can add one without waiting for us. */
export const FIELD_POLICIES: ReadonlyMap<string, ToolPolicy> = new Map<string, ToolPolicy>([
  ["search_rail", {
    ...ROUTE,
    passengers: "adults",
    ...filters("train_numbers", "seat_categories"),
    sort: "free",
  }],
  ["search_avia", {
    ...ROUTE,
    return_date: "end_date",
    adults: "adults",
    children: "children",
    infants: "infants",
    ...filters("service_class", "flight_numbers", "baggage", "refundable"),
    sort: "free",
  }],
  ["search_bus", { ...ROUTE, adults: "adults", children: "children", sort: "free" }],
  ["search_etrain", { ...ROUTE, sort: "free" }],
  ["search_multitransport", { ...ROUTE, adults: "adults", ...filters("modes"), optimize_for: "free" }],
  ["search_hotels", {
    city_name: "destination",
    // An opaque id of the same city, which no traveller can be expected to name.
    geo_id: "free",
    check_in: "start_date",
    checkin_date: "start_date",
    check_out: "end_date",
    checkout_date: "end_date",
    adults: "adults",
    children_ages: "children_ages",
    ...filters("price_max", "stars", "min_rating", "meals", "hotel_types", "free_cancellation"),
    ...filters("breakfast_included", "hotel_amenities", "room_amenities", "max_distance_km"),
    sort: "free",
    ...PAGING,
  }],
]);
