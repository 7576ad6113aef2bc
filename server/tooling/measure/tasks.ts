import type { JsonObject } from "../../json/json_object.ts";
import { addDays } from "../../language/calendar.ts";
import type { ToolCall } from "../../mcp/tool.ts";

/** One trip as an agent would handle it: a search and, where the trip needs it, a call on its first row. */
export interface Task {
  readonly name: string;
  /** The query of `find_tools`. */
  readonly domain: string;
  /** The traveller's words and the search, for a trip that starts on `date`. */
  plan(date: string): { readonly request: string; readonly search: ToolCall };
  /** The call with Tutu's own arguments; the lean profile sends the row's `ref` in their place. */
  followUp?(row: JsonObject, search: ToolCall): ToolCall;
}

function written(date: string): string {
  return date.split("-").reverse().join(".");
}

const [MOSCOW, PETERSBURG] = ["Москва", "Санкт-Петербург"];

export const TASKS: readonly Task[] = [
  {
    name: "cheapest train with a link",
    domain: "rail",
    plan: (date) => ({
      request: `Самый дешёвый поезд из Санкт-Петербурга в Москву на ${written(date)}, дай ссылку.`,
      search: {
        name: "search_rail",
        arguments: { origin: PETERSBURG, destination: MOSCOW, departure_date: date },
      },
    }),
    followUp: (row) => ({ name: "create_checkout_link", arguments: { ...row.checkout_ref as JsonObject } }),
  },
  {
    name: "hotel for two",
    domain: "hotels",
    plan: (date) => ({
      request: `Отель в Санкт-Петербурге на двоих с ${written(date)} по ${written(addDays(date, 2))}. ` +
        "Выбери сам и покажи номера.",
      search: {
        name: "search_hotels",
        arguments: { city_name: PETERSBURG, check_in: date, check_out: addDays(date, 2), adults: 2 },
      },
    }),
    followUp: ({ hotel_id }, { arguments: { check_in, check_out, adults } }) => ({
      name: "get_offer_details",
      arguments: { product_type: "hotels", hotel_id, check_in, check_out, adults },
    }),
  },
  {
    name: "flight with baggage",
    domain: "avia",
    plan: (date) => ({
      request: `Самолёт из Москвы в Санкт-Петербург на ${written(date)}, с багажом.`,
      search: {
        name: "search_avia",
        arguments: { origin: MOSCOW, destination: PETERSBURG, departure_date: date },
      },
    }),
  },
  {
    name: "comparison of modes",
    domain: "multitransport",
    plan: (date) => ({
      request: `Как добраться из Москвы в Санкт-Петербург ${written(date)}? Сравни варианты.`,
      search: {
        name: "search_multitransport",
        arguments: { origin: MOSCOW, destination: PETERSBURG, departure_date: date },
      },
    }),
  },
];
