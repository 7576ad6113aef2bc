import type { JsonObject } from "../../json/json_object.ts";
import { choice, decimal, flag, list, optional, preset, text } from "../tool/field.ts";
import { PAGE_FIELDS, pageOf } from "../tool/paging.ts";
import type { ArgumentsOf } from "../tool/read_arguments.ts";
import type { Place } from "../values/find_place.ts";
import type { Offer } from "./offer.ts";

export const FILTER_FIELDS = {
  price_max: optional(decimal({ minimum: 0 }), "Leave out offers whose price is above this many roubles."),
  direct_only: preset(flag, false, "Leave out offers with a change on the way."),
  carriers: optional(
    list(text),
    "Keep these carriers, spelt as in meta.carriers_available. A part of a name is enough.",
  ),
};

export const LIST_FIELDS = {
  ...PAGE_FIELDS,
  sort: preset(
    choice("price_asc", "price_desc", "duration_asc", "departure_asc"),
    "price_asc",
    "The order of the list.",
  ),
  ...FILTER_FIELDS,
};

export const VIEW_FIELD = preset(
  choice("compact", "full"),
  "compact",
  "With full, a train lists every fare, and train and bus segments carry their ratings.",
);
export type View = "compact" | "full";

type ListArguments = ArgumentsOf<typeof LIST_FIELDS>;
/** Tests that an offer must pass, by the name of the `post_filter_dropped_*` counter of those that fail. */
export type Filters = Readonly<Record<string, (offer: Offer) => boolean>>;

const byPrice = (a: Offer, b: Offer): number => a.price.amount - b.price.amount;
const byDeparture = (a: Offer, b: Offer): number => a.departure_at.localeCompare(b.departure_at);

const ORDERS: Readonly<Record<ListArguments["sort"], (a: Offer, b: Offer) => number>> = {
  price_asc: byPrice,
  price_desc: (a, b) => byPrice(b, a),
  duration_asc: (a, b) => a.duration_min - b.duration_min,
  departure_asc: byDeparture,
};

export function sortOffers(offers: readonly Offer[], sort: ListArguments["sort"]): Offer[] {
  return offers.toSorted((a, b) => ORDERS[sort](a, b) || byPrice(a, b) || byDeparture(a, b));
}

/** An offer is counted once, by the first filter that it fails. */
export function filterOffers(
  pool: readonly Offer[],
  args: ArgumentsOf<typeof FILTER_FIELDS>,
  own: Filters = {},
): { matched: readonly Offer[]; dropped: JsonObject } {
  const wanted = (args.carriers ?? []).map((name) => name.trim().toLowerCase());
  const isWanted = (carrier: string): boolean => wanted.some((part) => carrier.toLowerCase().includes(part));
  const filters: Filters = {
    ...own,
    not_direct: ({ legs }) => !args.direct_only || legs.every((leg) => leg.segments.length === 1),
    wrong_carrier: ({ carriers }) => wanted.length === 0 || (carriers.length > 0 && carriers.every(isWanted)),
    over_cap: ({ price }) => price.amount <= (args.price_max ?? Infinity),
  };
  const dropped: Record<string, number> = {};
  let matched = pool;
  for (const [name, passes] of Object.entries(filters)) {
    const kept = matched.filter(passes);
    dropped[`post_filter_dropped_${name}`] = matched.length - kept.length;
    matched = kept;
  }
  return { matched, dropped };
}

/** One page of the pool, and the counters that every transport search has in `meta`. */
export function offerList(
  pool: readonly Offer[],
  args: ListArguments,
  own: Filters = {},
): { offers: readonly Offer[]; counters: JsonObject } {
  const { matched, dropped } = filterOffers(pool, args, own);
  const { rows, counters } = pageOf(sortOffers(matched, args.sort), args);
  return {
    offers: rows,
    counters: {
      sort: args.sort,
      ...counters,
      total_matched: matched.length,
      total_matched_exact: true,
      ...dropped,
      carriers_available: carriersAvailable(pool),
    },
  };
}

function carriersAvailable(pool: readonly Offer[]): JsonObject[] {
  const cheapestFirst = sortOffers(pool, "price_asc");
  return [...new Set(cheapestFirst.flatMap((offer) => offer.carriers))].map((name) => {
    const own = cheapestFirst.filter((offer) => offer.carriers.includes(name));
    return { name, offers_count: own.length, price_from: own[0]!.price.amount };
  });
}

export function placeMeta({ city }: Place): JsonObject {
  return { name: city.name, geo_id: String(city.geoId), region: city.region };
}
