import type { JsonObject } from "../json/json_object.ts";
import { filterFields, isRecord, recordsIn } from "../json/records.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import type { Offer } from "../tutu/offer.ts";
import type { Page } from "./query.ts";
import { readArgument, whole } from "./read_argument.ts";

/** Tutu's bounds on `page_size` and `page`. */
export const FULL_PAGE = 30;
export const LAST_PAGE = 10;

/** The part of the answer that the agent asked for. */
export interface Paging {
  readonly page: number;
  readonly size: number;
}

/** A row of one of Tutu's pages, as it came and as it was parsed. */
export interface Listed<Kind extends Offer> {
  readonly page: Page;
  readonly row: JsonObject;
  readonly offer: Kind;
}

export function readPaging(args: JsonObject): Paging {
  return {
    page: readArgument(args, "page", whole(1, LAST_PAGE)) ?? 1,
    size: readArgument(args, "page_size", whole(1, FULL_PAGE)) ?? 10,
  };
}

/** The results that are searches. Any other counts as failed. */
export function searchesIn(pages: readonly Page[]): ParsedResult[] {
  return pages.flatMap(({ result }) => result?.search ? [result] : []);
}

export function listedOn<Kind extends Offer["kind"]>(
  page: Page,
  kind: Kind,
): Listed<Extract<Offer, { kind: Kind }>>[] {
  const { result } = page;
  if (!result?.search) return [];
  const rows = result.payload![result.search.listKey] as readonly JsonObject[];
  return result.offers
    .filter((offer): offer is Extract<Offer, { kind: Kind }> =>
      offer.kind === kind && offer.origin === "search"
    )
    .map((offer) => ({ page, offer, row: rows[Number(offer.pointer.split("/").at(-1))]! }));
}

/** The first of each kind: a list may shift between two pages, and then a row is on both. */
export function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  return [...Map.groupBy(items, keyOf).values()].map((group) => group[0]!);
}

/** The asked page of `ranked`, and its counters. `ended` says that Tutu has no further row that could pass. */
export function pageOf(
  ranked: readonly { readonly row: JsonObject }[],
  { page, size }: Paging,
  ended: boolean,
): { rows: readonly JsonObject[]; counters: JsonObject } {
  const rows = recordsIn(ranked.slice((page - 1) * size, page * size).map(({ row }) => row));
  const counters = {
    page,
    page_size: size,
    total_returned: rows.length,
    total_matched: ranked.length,
    total_matched_exact: ended,
    has_more: ranked.length > page * size || (!ended && rows.length === size),
  };
  return { rows, counters };
}

export function metaOf({ payload }: ParsedResult): JsonObject {
  return isRecord(payload?.meta) ? payload.meta : {};
}

/** What Tutu's own filters removed, over results that count different rows. */
export function summedCounters(results: readonly ParsedResult[]): JsonObject {
  const counters = results.flatMap((result) =>
    Object.entries(
      filterFields(metaOf(result), (key, value) => key.startsWith("post_filter_") && Number(value) > 0),
    )
  );
  return Object.fromEntries(
    [...Map.groupBy(counters, ([key]) => key)]
      .map(([key, counts]) => [key, counts.reduce((sum, [, count]) => sum + Number(count), 0)]),
  );
}
