import type { JsonObject } from "../../json/json_object.ts";
import type { TransportOffer } from "../../tutu/offer.ts";
import type { Search } from "../../tutu/parse_search.ts";
import { distinct, FULL_PAGE, LAST_PAGE, type Listed, listedOn, searchesIn } from "../page_list.ts";
import { allFit, type Fit, type Match, type Page } from "../query.ts";
import { type FareTerms, priceOf, withFittingFares } from "./fare_terms.ts";
import type { Day } from "./read_days.ts";
import { closesWindow, fitsWindow, type TimeWindow } from "./time_window.ts";

/** What a transport query asks of each offer, and the order of its answer, which is also the one Tutu is asked for. */
export interface Wish {
  readonly window: TimeWindow;
  readonly terms?: FareTerms;
  readonly hasPriceCap: boolean;
  readonly sort: string;
}

export interface TripMatch extends Match {
  readonly date: string;
  readonly offer: TransportOffer;
  /** The price that offers are compared by: the whole party's where modes are mixed. */
  readonly cost: number;
}

/** What the pages read so far say of one day. */
export interface DayScan {
  readonly day: Day;
  readonly pages: readonly Page[];
  readonly scanned: number;
  readonly unknown: number;
  /** In Tutu's order. */
  readonly matches: readonly TripMatch[];
  /** The lowest rank that an offer on a further page can have; `undefined` when none there can pass. */
  readonly unreadFrom?: number;
  /** Whether that page can be asked for. */
  readonly goesOn: boolean;
  /** The modes of which a comparison holds only the first 30 offers, each with the lowest rank of the rest. */
  readonly cutModes: readonly { readonly mode: string; readonly from: number }[];
  /** The modes with no match so far and with offers still unread. */
  readonly unmetModes: readonly string[];
}

export function scanDay(day: Day, allPages: readonly Page[], wish: Wish): DayScan {
  const date = day.departure_date;
  const pages = allPages.filter(({ call }) => call.arguments.departure_date === date);
  const listed = distinct(pages.flatMap((page) => listedOn(page, "transport")), ({ row }) => identityOf(row));
  const judged = listed.map((one) => judge(one, wish, date));
  const last = searchesIn(pages).at(-1)?.search;
  const isClosed = wish.sort === "departure_asc" &&
    listed.some(({ offer }) => closesWindow(offer, wish.window, date));
  const isOpen = (last?.hasMore ?? true) && !isClosed;
  const matches = judged.filter((match) => typeof match === "object");
  const ofMode = (mode: string): Listed<TransportOffer>[] =>
    listed.filter(({ offer }) => offer.mode === mode);
  return {
    day,
    pages,
    scanned: listed.length,
    unknown: judged.filter((match) => match === undefined).length,
    matches,
    unreadFrom: isOpen ? floorAfter(listed, wish) : undefined,
    goesOn: isOpen && pages.length < LAST_PAGE && searchesIn(pages).length === pages.length,
    cutModes: (last?.modes ?? []).flatMap(({ mode, count }) => {
      const own = ofMode(mode);
      const isCut = count?.value === FULL_PAGE && own.length >= FULL_PAGE;
      return isCut ? [{ mode, from: floorAfter(own, wish) }] : [];
    }),
    unmetModes: (isOpen ? last?.modes ?? [] : [])
      .filter(({ mode, count }) =>
        ofMode(mode).length < (count?.value ?? 0) && !matches.some(({ offer }) => offer.mode === mode)
      ).map(({ mode }) => mode),
  };
}

/** An `offer_id` need not hold from one search to the next, and the same rides are the same offer. */
export function identityOf({ legs, offer_id, price }: JsonObject): string {
  return JSON.stringify([legs ?? offer_id, price]);
}

function judge(listed: Listed<TransportOffer>, wish: Wish, date: string): TripMatch | false | undefined {
  const { page, offer } = listed;
  const row = wish.terms ? withFittingFares(listed.row, wish.terms) : listed.row;
  const price = wish.terms && row ? priceOf(row) : offer.price?.value;
  const isPriced: Fit = !wish.hasPriceCap || price !== undefined || undefined;
  const fit = allFit([fitsWindow(offer, wish.window, date), row && true, isPriced]);
  if (!fit || !row) return fit ? undefined : fit;
  const cost = costOf(offer, price, page.result!.search!);
  return {
    page,
    offer,
    pointer: offer.pointer,
    row,
    price,
    date,
    cost,
    rank: rankOf(offer, cost, wish.sort),
  };
}

function costOf(offer: TransportOffer, price: number | undefined, { domain, party }: Search): number {
  if (price === undefined) return Infinity;
  if (domain !== "multitransport") return price;
  const seats = offer.mode === "rail" || offer.mode === "etrain" ? party : 1;
  return offer.partyPrice?.value ?? Math.round(price * seats * 100) / 100;
}

function rankOf({ minutes, legs: [out] }: TransportOffer, cost: number, sort: string): number {
  if (sort === "duration_asc") return minutes?.value ?? Infinity;
  if (sort === "departure_asc") return Date.parse(out?.departure?.value ?? "") || Infinity;
  return sort === "price_desc" && cost < Infinity ? -cost : cost;
}

/**
 * The lowest rank of whatever Tutu lists after these. A fare that fits costs no less than the listed price, and
 * a party no less than a seat, so that price bounds a list from the cheapest, but not one from the dearest.
 */
function floorAfter(listed: readonly Listed<TransportOffer>[], { sort, terms }: Wish): number {
  if (sort === "price_desc" && terms) return -Infinity;
  const ranks = listed.map(({ page, offer }) => {
    const byParty = page.result!.search!.domain === "multitransport" ? offer.partyPrice : undefined;
    return rankOf(offer, (byParty ?? offer.price)?.value ?? Infinity, sort);
  });
  return Math.max(...ranks.filter(Number.isFinite));
}
