import type { City } from "../../../fixtures/places.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { aliased } from "../tool/argument_rules.ts";
import { defineTool } from "../tool/define_tool.ts";
import { choice, date, integer, list, optional, preset, text } from "../tool/field.ts";
import { PAGE_FIELDS, pageOf } from "../tool/paging.ts";
import { ToolError } from "../tool/tool_error.ts";
import { findPlace } from "../values/find_place.ts";
import { notInDemo } from "../values/not_in_demo.ts";
import { filterHotels, HOTEL_FILTER_FIELDS } from "./hotel_filters.ts";
import { hotelRow, hotelSearchId } from "./hotel_row.ts";
import { ALL_HOTELS } from "./hotels.ts";
import { readStay } from "./stay.ts";

const HOTEL_CITIES = [...new Set(ALL_HOTELS.map((hotel) => hotel.city))];

export const searchHotels = defineTool({
  name: "search_hotels",
  title: "Find hotels (demo)",
  description: "Places to stay in a city, each with its cheapest rate that passes the filters. " +
    "A price covers the whole stay and every guest. The list is not in the order of price. " +
    "A field that is null is unknown. For all rooms and rates, pass hotel_id to get_offer_details.",
  fields: {
    check_in: optional(date, "The day of arrival, YYYY-MM-DD. Required."),
    check_out: optional(date, "The day of leaving, YYYY-MM-DD. Required."),
    checkin_date: optional(date, "An older name for check_in."),
    checkout_date: optional(date, "An older name for check_out."),
    city_name: optional(text, "The city, by its name or a common nickname. Give this or geo_id."),
    geo_id: optional(text, "The city's id, from meta.geo_id of an earlier hotel search."),
    adults: preset(integer({ minimum: 1, maximum: 6 }), 1, "How many adults stay."),
    children_ages: optional(list(integer()), "The age of each child who stays."),
    ...PAGE_FIELDS,
    ...HOTEL_FILTER_FIELDS,
    view: preset(choice("compact", "full"), "compact", "With full, a hotel has several photos and not one."),
  },
  run(args, today): JsonObject {
    const checkIn = aliased(args, "check_in", "checkin_date");
    const stay = readStay(checkIn, aliased(args, "check_out", "checkout_date"), args);
    const city = readCity(args.geo_id, args.city_name);
    const hotels = ALL_HOTELS.filter((hotel) => hotel.city === city);
    const { matched, meta } = filterHotels(checkIn < today ? [] : hotels, stay, args);
    const { rows, counters } = pageOf(matched, args);
    const geo_id = String(city.geoId);
    return {
      hotels: rows.map(({ hotel, best }) => hotelRow(hotel, best, stay, args.view)),
      stay: { check_in: stay.checkIn, check_out: stay.checkOut, nights: stay.nights },
      meta: {
        search_id: hotelSearchId(city.geoId, stay),
        ...counters,
        geo_id,
        resolved_geo: {
          geo_id,
          name: city.name,
          country: "Россия",
          region: city.region,
          geo_type: "locality",
          hotels_count: hotels.length,
        },
        ...meta,
      },
    };
  },
});

function readCity(geoId: string | undefined, name: string | undefined): City {
  if (!geoId && !name) throw new ToolError("city_name or geo_id is required");
  const wanted = geoId || String(findPlace(name!)?.city.geoId);
  const city = HOTEL_CITIES.find((known) => String(known.geoId) === wanted);
  if (city) return city;
  throw notInDemo(`hotels in «${geoId || name}»`, "Search one of known_cities.", {
    known_cities: HOTEL_CITIES.map((known) => known.name),
  });
}
