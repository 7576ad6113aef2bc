import { at, entries, flag, type Node, number, objects, positive, present, price, text } from "./node.ts";
import type { Covers, Fact, Price, Stay, TransportMode } from "./offer.ts";
import { parseStay } from "./parse_hotel_offer.ts";
import { priceCovers, transportMode } from "./transport_mode.ts";

export type ListKey = "offers" | "hotels" | "variants";

/** One end of a search: the place that the call asked for, and the one that Tutu took it to mean. */
export interface SearchPlace {
  readonly asked?: string;
  readonly name?: Fact<string>;
  readonly region?: string;
  /** Other places of that name, which Tutu did not search. */
  readonly alsoNamed: readonly { readonly name: string; readonly region?: string }[];
}

export interface CarrierSummary {
  readonly name: Fact<string>;
  readonly count?: Fact<number>;
  readonly priceFrom?: Price;
}

export interface ModeSummary {
  readonly mode: TransportMode;
  readonly count?: Fact<number>;
  readonly priceFrom?: Price;
  readonly minMinutes?: Fact<number>;
}

/** What a search says about itself and about the offers beyond its page. */
export interface Search {
  readonly listKey: ListKey;
  readonly domain: TransportMode | "multitransport" | "hotels";
  readonly from: SearchPlace;
  /** For hotels, the city. */
  readonly to: SearchPlace;
  /** The day asked for and the day of return, from the call's arguments. */
  readonly date?: string;
  readonly returnDate?: string;
  readonly stay?: Stay;
  /** How many travellers or guests the search was for. */
  readonly party: number;
  readonly sort?: string;
  readonly page: number;
  /** The rows on this page. */
  readonly returned: number;
  readonly totalMatched?: Fact<number>;
  /** False when `totalMatched` is only a lower bound. */
  readonly totalExact: boolean;
  readonly hasMore: boolean;
  /** How many offers each filter removed, by the end of its `post_filter_dropped_*` key. Zeros are left out. */
  readonly dropped: Readonly<Record<string, Fact<number>>>;
  readonly carriers: readonly CarrierSummary[];
  readonly modes: readonly ModeSummary[];
  /** The modes that a multitransport search could not look at. */
  readonly unavailable: readonly { readonly mode: string; readonly reason?: string }[];
}

const LIST_KEYS: readonly ListKey[] = ["offers", "hotels", "variants"];
const DROPPED = /^post_filter_dropped_/;

export function parseSearch(tool: string, payload: Node, args: Node): Search | undefined {
  const listKey = LIST_KEYS.find((key) => Array.isArray(at(payload, key).value));
  // Rail details have `variants` too, which are fares.
  if (!listKey || at(payload, "summary").value) return undefined;
  const meta = at(payload, "meta");
  const rows = objects(at(payload, listKey));
  const names = [
    at(meta, "transport").value,
    tool.replace(/^search_/, ""),
    rows[0] && at(rows[0], "transport").value,
  ];
  const [mode] = present(names.map(transportMode));
  const domain = listKey === "hotels" ? "hotels" : listKey === "variants" ? "multitransport" : mode;
  if (!domain) return undefined;
  const argument = (...names: string[]): string | undefined =>
    present(names.map((name) => text(at(args, name))))[0]?.value;
  const covers = mode ? priceCovers(mode, at(meta, "pricing", "basis").value) : "seat";
  return {
    listKey,
    domain,
    from: parseEnd(at(meta, "from"), argument("origin", "from_city")),
    to: domain === "hotels"
      ? parseEnd(at(meta, "resolved_geo"), argument("city_name"))
      : parseEnd(at(meta, "to"), argument("destination", "to_city")),
    date: argument("departure_date", "check_in", "checkin_date"),
    returnDate: argument("return_date", "check_out", "checkout_date"),
    stay: domain === "hotels" ? parseStay(at(payload, "stay")) : undefined,
    party: partyOf(at(meta, "pricing", "passengers"), args),
    sort: text(at(meta, "sort"))?.value ?? text(at(meta, "optimize_for"))?.value,
    page: positive(at(meta, "page"))?.value ?? 1,
    returned: rows.length,
    totalMatched: number(at(meta, "total_matched")),
    totalExact: flag(at(meta, "total_matched_exact")) ?? true,
    hasMore: flag(at(meta, "has_more")) ?? false,
    dropped: Object.fromEntries(
      entries(meta, DROPPED).flatMap(([key, node]) => {
        const count = positive(node);
        return count ? [[key.replace(DROPPED, ""), count]] : [];
      }),
    ),
    carriers: present(objects(at(meta, "carriers_available")).map((node) => parseCarrier(node, covers))),
    modes: present(entries(at(meta, "modes_summary")).map(([name, node]) => parseModeSummary(name, node))),
    unavailable: objects(at(meta, "unavailable")).map((node) => ({
      mode: text(at(node, "mode"))?.value ?? "",
      reason: text(at(node, "reason"))?.value,
    })),
  };
}

function parseEnd(node: Node, asked: string | undefined): SearchPlace {
  return {
    asked,
    name: text(at(node, "name")),
    region: text(at(node, "region"))?.value,
    alsoNamed: objects(at(node, "also_named")).map((other) => ({
      name: text(at(other, "name"))?.value ?? "",
      region: text(at(other, "region"))?.value,
    })),
  };
}

function parseCarrier(node: Node, covers: Covers): CarrierSummary | undefined {
  const name = text(at(node, "name"));
  return name &&
    { name, count: number(at(node, "offers_count")), priceFrom: price(at(node, "price_from"), covers) };
}

function parseModeSummary(name: string, node: Node): ModeSummary | undefined {
  const mode = transportMode(name);
  return mode && {
    mode,
    count: number(at(node, "count")),
    priceFrom: price(at(node, "min_price"), priceCovers(mode)),
    minMinutes: positive(at(node, "min_duration_min")),
  };
}

function partyOf(stated: Node, args: Node): number {
  const count = (node: Node): number => positive(node)?.value ?? 0;
  const ages = at(args, "children_ages").value;
  const minors = count(at(args, "children")) + count(at(args, "infants")) +
    (Array.isArray(ages) ? ages.length : 0);
  return count(stated) || entries(stated).reduce((sum, [, node]) => sum + count(node), 0) ||
    (count(at(args, "passengers")) || count(at(args, "adults")) || 1) + minors;
}
