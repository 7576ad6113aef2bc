import { isIsoDate } from "../../language/calendar.ts";
import { carrierNamed } from "../../language/lexicon/carriers.ts";
import { at, objects, text } from "../node.ts";
import { hasAll, placeWords } from "./compare_places.ts";
import { transferNote } from "./coverage_notes.ts";
import type { SearchContext } from "./note_context.ts";
import { counted, identifier, listed, quoted } from "./phrases.ts";
import { beyondSales } from "./sales_window.ts";

/** The argument behind each `post_filter_dropped_*` counter. */
const FILTERS: ReadonlyMap<string, string> = new Map([
  ["over_cap", "price_max"],
  ["not_direct", "direct_only"],
  ["wrong_carrier", "carriers"],
  ["wrong_train_number", "train_numbers"],
  ["wrong_flight_number", "flight_numbers"],
  ["wrong_seat_category", "seat_categories"],
  ["wrong_airport", "the named airport"],
  ["no_free_cancellation", "free_cancellation"],
  ["no_breakfast", "breakfast_included"],
]);

/** Filters that Tutu may apply without counting what they removed. */
const UNCOUNTED_FILTERS = [
  ...["price_max", "direct_only", "carriers", "stars", "meals", "hotel_types", "min_rating"],
  ...["free_cancellation", "breakfast_included", "hotel_amenities", "room_amenities"],
];

const NUMBER_FILTERS: ReadonlyMap<string, string> = new Map([
  ["wrong_train_number", "train"],
  ["wrong_flight_number", "flight"],
]);

/** Why a search came back empty: the first cause that holds, from the most certain down. */
export function emptyResultNote(context: SearchContext): string {
  return pastDate(context) ?? unknownPlace(context) ?? transferNote(context) ?? pastLastPage(context) ??
    carrierSpelling(context) ?? countedFilters(context) ?? nothingSearched(context) ??
    uncountedFilters(context) ?? foreignGeoId(context) ?? beyondSales(context) ?? nothingOnSale(context);
}

function pastDate({ search: { date }, today }: SearchContext): string | undefined {
  if (!date || !isIsoDate(date) || date >= today) return undefined;
  return `The list is empty because ${date} is in the past (today is ${today}): ignore any other hint and ` +
    "check the date with the traveller.";
}

function unknownPlace({ search, meta }: SearchContext): string | undefined {
  const details = objects(at(meta, "unavailable")).map((node) => text(at(node, "detail"))?.value ?? "");
  const unresolved = details.filter((detail) => detail.includes("could not resolve"));
  if (unresolved.length === 0 || (search.from.name && search.to.name)) return undefined;
  const asked = [search.from.asked, search.to.asked].filter((name) => name !== undefined);
  const named = asked.filter((name) => unresolved.some((detail) => detail.includes(`'${name}'`)));
  const places = (named.length > 0 ? named : asked).map(quoted).join(" or ") || "the place";
  return `Nothing was searched because Tutu does not know ${places}: check the spelling, or ask the ` +
    "traveller for the region or a town nearby.";
}

function pastLastPage({ search }: SearchContext): string | undefined {
  if (search.page === 1 || search.hasMore || search.totalMatched?.value === 0) return undefined;
  // A hotel search does not say how many matched, so its filters may have emptied the earlier pages too.
  const filters = search.totalMatched ? [] : Object.keys(search.dropped).map(filterName);
  const under = filters.length > 0 ? ` under ${listed(filters)}` : "";
  return `Page ${search.page} is past the end of the list${under}, which says nothing about earlier pages.`;
}

/** Only where no name that was asked for is Tutu's; otherwise the spelling is not what emptied the list. */
function carrierSpelling({ search, arguments: args }: SearchContext): string | undefined {
  const available = search.carriers.map(({ name }) => name.value);
  if (!search.dropped.wrong_carrier || available.length === 0) return undefined;
  const asked = [args.carriers].flat().filter((name) => typeof name === "string");
  const lower = (name: string): string => name.trim().toLowerCase();
  if (asked.some((name) => available.some((own) => lower(own).includes(lower(name))))) return undefined;
  const removed = `The carriers filter removed ${counted(search.dropped.wrong_carrier.value, "offer")}`;
  const meant = available.filter((own) => asked.some((name) => isSameCarrier(name, own)));
  return meant.length > 0
    ? `${removed} because Tutu spells the name ${listed(meant.map(quoted))}: search again with that.`
    : `${removed} because it matches none of this route's carriers, which Tutu spells ` +
      `${listed(available.map(quoted))} (see meta.carriers_available).`;
}

function isSameCarrier(asked: string, own: string): boolean {
  const known = carrierNamed(asked);
  if (known && known === carrierNamed(own)) return true;
  const words = (name: string): string[] => placeWords(name).filter((word) => !/^(?:air|авиа)/.test(word));
  const [ours, theirs] = [words(asked), words(own)];
  return ours.length > 0 && theirs.length > 0 && (hasAll(theirs, ours) || hasAll(ours, theirs));
}

function countedFilters({ search }: SearchContext): string | undefined {
  const counters = Object.entries(search.dropped);
  const [first] = counters;
  if (!first) return undefined;
  const vehicle = counters.length === 1 && NUMBER_FILTERS.get(first[0]);
  if (vehicle && search.totalExact) {
    return `${filterName(first[0])} removed all ${counted(first[1].value, "offer")}: say that this ` +
      `${vehicle} is not on sale on Tutu for that date, never that it does not run.`;
  }
  const noun = search.domain === "hotels" ? "hotel" : "offer";
  const removals = counters.map(([key, { value }]) => `${filterName(key)} removed ${counted(value, noun)}`);
  const perNight = search.domain === "hotels" && search.dropped.over_cap ? " (the cap is per night)" : "";
  return `The filters emptied this list: ${listed(removals)}${perNight}, so ${filterAdvice(search)}.`;
}

function filterAdvice({ hasMore, totalExact, page }: SearchContext["search"]): string {
  if (hasMore) return `try page=${page + 1} before saying that nothing matches`;
  if (!totalExact) return "say that the check is inconclusive, since Tutu filtered only part of the route";
  return "say that nothing on sale matches them and offer to relax them";
}

function nothingSearched({ search }: SearchContext): string | undefined {
  if (search.unavailable.length === 0 || search.modes.length > 0) return undefined;
  return "The list is empty because no mode could be searched (see meta.unavailable), not because nothing " +
    "is on sale.";
}

function uncountedFilters({ search, arguments: args }: SearchContext): string | undefined {
  if (search.domain !== "hotels" && search.domain !== "multitransport") return undefined;
  const isSet = (value: unknown): boolean => Array.isArray(value) ? value.length > 0 : Boolean(value);
  const filters = UNCOUNTED_FILTERS.filter((name) => isSet(args[name]));
  if (filters.length === 0) return undefined;
  return `Nothing on sale matches ${listed(filters)}: say so and offer to relax the filters, since there ` +
    "may be offers without them.";
}

function foreignGeoId({ search, arguments: args }: SearchContext): string | undefined {
  if (search.domain !== "hotels" || !args.geo_id) return undefined;
  return "No hotel was found for this geo_id, and one taken from a transport search has none: search by " +
    "city_name before saying that nothing is free.";
}

function nothingOnSale({ search }: SearchContext): string {
  if (search.domain === "hotels") {
    return "Tutu has no room on sale here for these dates and guests, which does not mean that there are no hotels.";
  }
  const modes = search.unavailable.length > 0 ? " in the modes that it could search" : "";
  return `Tutu has nothing on sale for this route and date${modes}: say that, never that nothing runs.`;
}

function filterName(counter: string): string {
  return FILTERS.get(counter) ?? identifier(`post_filter_dropped_${counter}`);
}
