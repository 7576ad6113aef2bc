import type { ToolCall } from "../mcp/tool.ts";
import { counted } from "../tutu/notes/phrases.ts";
import type { HotelOffer } from "../tutu/offer.ts";
import { type Coverage, coverageField, coverageNotes } from "./coverage.ts";
import {
  distinct,
  FULL_PAGE,
  LAST_PAGE,
  listedOn,
  metaOf,
  pageOf,
  readPaging,
  searchesIn,
  summedCounters,
} from "./page_list.ts";
import { allFit, byRank, type Fit, type Match, type Page, type Query, type QueryAnswer } from "./query.ts";
import { HOTEL_SORTS, splitQuery } from "./query_arguments.ts";
import { oneOf, POSITIVE, readArgument } from "./read_argument.ts";

interface Order {
  readonly rank: (hotel: HotelOffer) => number | undefined;
  readonly best: string;
}

const ORDERS: Readonly<Record<(typeof HOTEL_SORTS)[number], Order>> = {
  price_asc: { rank: ({ price }) => price?.value, best: "cheapest" },
  rating_desc: { rank: ({ ratings: [own] }) => own?.score && -own.score.value, best: "best rated" },
  distance_asc: { rank: kmFromCentre, best: "nearest to the centre" },
};

const FROM_CENTRE = /(\d+(?:[.,]\d+)?)\s*(к?м)\s+от\s+центра/;

/** Tutu lists hotels by relevance alone, so any page may hold the best one, and a sort reads all that there are. */
export function hotelQuery(call: ToolCall): Query {
  const { ours, theirs } = splitQuery(call);
  const sort = readArgument(ours, "sort", oneOf(HOTEL_SORTS));
  const mostKm = readArgument(ours, "max_distance_km", POSITIVE);
  const paging = readPaging(theirs);
  const order = sort && ORDERS[sort];

  function fitOf(hotel: HotelOffer): Fit {
    const km = kmFromCentre(hotel);
    return allFit([
      mostKm === undefined || (km === undefined ? undefined : km <= mostKm),
      !theirs.price_max || (hotel.price ? true : undefined),
    ]);
  }

  function scan(pages: readonly Page[]): { fits: readonly Fit[]; matches: readonly Match[] } {
    const hotels = distinct(
      pages.flatMap((page) => listedOn(page, "hotel")),
      ({ offer }) => offer.id ?? offer,
    );
    const matches = hotels.filter(({ offer }) => fitOf(offer)).map(({ page, row, offer }): Match => ({
      page,
      row,
      pointer: offer.pointer,
      price: offer.price?.value,
      rank: order ? order.rank(offer) ?? Infinity : 0,
    }));
    return { fits: hotels.map(({ offer }) => fitOf(offer)), matches: matches.sort(byRank) };
  }

  function next(pages: readonly Page[]): readonly ToolCall[] {
    const hasMore = pages.length === 0 || pages.at(-1)!.result?.search?.hasMore;
    const isFilled = !order && scan(pages).matches.length >= paging.page * paging.size;
    if (!hasMore || isFilled || pages.length === LAST_PAGE) return [];
    return [{ name: call.name, arguments: { ...theirs, page: pages.length + 1, page_size: FULL_PAGE } }];
  }

  function answer(pages: readonly Page[]): QueryAnswer | undefined {
    const searches = searchesIn(pages);
    const [first] = searches;
    if (!first) return undefined;
    const { fits, matches } = scan(pages);
    const ended = !searches.at(-1)!.search!.hasMore;
    const { rows, counters } = pageOf(matches, paging, ended);
    // Even a list that ends is only what Tutu chose to show of a city.
    const coverage = {
      complete: false,
      scanned: fits.length,
      matched: matches.length,
      unknown: fits.filter((fit) => fit === undefined).length,
      unranked: matches.filter(({ rank }) => rank === Infinity).length,
    };
    const failed = searches.length < pages.length;
    const meta = { ...metaOf(first), ...summedCounters(searches), ...sort && { sort }, ...counters };
    return {
      payload: { coverage: coverageField(coverage), ...first.payload, hotels: rows, meta },
      complete: false,
      notes: coverageNotes(
        coverage,
        "hotel",
        ["max_distance_km", "price_max"].filter((name) => call.arguments[name]),
        [
          ...rows.length > 0 ? [amongNote(order, mostKm, coverage, ended)] : [],
          ...failed ? [`Page ${pages.length} of Tutu's list failed or ran out of time.`] : [],
        ],
      ),
      matches,
    };
  }

  return { next, answer };
}

function amongNote(
  order: Order | undefined,
  mostKm: number | undefined,
  { scanned, matched, unranked = 0 }: Coverage,
  ended: boolean,
): string {
  const hotels = counted(scanned, "hotel");
  const read = ended
    ? `Read all that Tutu lists for this search, ${hotels}; the town may have others, so complete is false.`
    : `Read the first ${hotels} that Tutu lists; its own filters, such as price_max or min_rating, bring ` +
      "others into reach.";
  const fit = mostKm === undefined ? "priced" : `within ${mostKm} km of the centre`;
  const share = matched < scanned
    ? ` ${matched} of the ${scanned} ${matched === 1 ? "is" : "are"} ${fit}.`
    : "";
  const advice = order && matched > unranked
    ? `Say "the ${order.best} of ${matched - unranked}", never "in town".`
    : "Never call them all in town.";
  return `${read}${share} ${advice}`;
}

/** A row's `address` is its distances, with no-break spaces: «1.2 км от центра, 400 м от метро». */
function kmFromCentre({ address }: HotelOffer): number | undefined {
  const [, amount, unit] = FROM_CENTRE.exec(address?.value ?? "") ?? [];
  return amount === undefined ? undefined : Number(amount.replace(",", ".")) / (unit === "м" ? 1000 : 1);
}
