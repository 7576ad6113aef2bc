import type { JsonObject } from "../../json/json_object.ts";
import { addDays, isIsoDate } from "../../language/calendar.ts";
import type { RecordingIndex } from "../../upstream/replay/recording_index.ts";
import type { PlannedCall } from "./planned_call.ts";

/** Near enough for every mode to be on sale, and far enough for seats to be left. */
export const DAYS_AHEAD = 14;
const NIGHTS = 2;

const MOSCOW = "Москва";
const PETERSBURG = "Санкт-Петербург";

/** One or two searches of each kind, for a trip that starts on `date`. */
export function defaultSearches(date: string): PlannedCall[] {
  const back = addDays(date, NIGHTS);
  const trip = (origin: string, destination: string, more: JsonObject = {}): JsonObject => (
    { origin, destination, departure_date: date, ...more }
  );
  const searches: readonly [string, string, JsonObject][] = [
    ["search_rail", "msk_spb", trip(MOSCOW, PETERSBURG)],
    ["search_rail", "spb_msk_return", trip(PETERSBURG, MOSCOW, { departure_date: back })],
    ["search_avia", "msk_sochi", trip(MOSCOW, "Сочи")],
    ["search_avia", "msk_sochi_round_trip", trip(MOSCOW, "Сочи", { return_date: back, adults: 2 })],
    ["search_bus", "msk_spb", trip(MOSCOW, PETERSBURG)],
    ["search_etrain", "msk_mytishchi", trip(MOSCOW, "Мытищи")],
    ["search_multitransport", "msk_kazan", trip(MOSCOW, "Казань")],
    ["search_hotels", "spb", { city_name: PETERSBURG, check_in: date, check_out: back, adults: 2 }],
  ];
  return searches.map(([name, scenario, args]) => ({
    name,
    arguments: args,
    scenario: `${scenario}_${date}`,
  }));
}

/**
 * When the default trip starts. A run that goes on from `earlier` recordings keeps their date while it lies
 * ahead, or else every search would count as missing on the next day.
 */
export function planDate(today: string, earlier?: RecordingIndex): string {
  const asked = earlier?.all().map(({ call }) => String(call.arguments.departure_date)) ?? [];
  const begun = asked.filter((date) => date > today && isIsoDate(date))
    .filter((date) => defaultSearches(date).some((call) => earlier?.find(call)));
  return begun.sort().at(-1) ?? addDays(today, DAYS_AHEAD);
}

/** Values for a prompt's arguments, by name, for the same trip. */
export function promptValues(date: string): ReadonlyMap<unknown, string> {
  return new Map(Object.entries({
    origin: MOSCOW,
    destination: PETERSBURG,
    departure_date: date,
    return_date: addDays(date, NIGHTS),
    budget_rub: "30000",
  }));
}
