import type { JsonObject } from "../json/json_object.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { isRecord, recordsIn } from "../json/records.ts";
import { formatRef } from "./refs.ts";
import { HOTEL, HOTEL_DETAILS, ROOM } from "./shapes/hotel.ts";
import { searchHead } from "./shapes/search_head.ts";
import { CAR, SEAT_MAP } from "./shapes/seat_map.ts";
import type { Shape } from "./shapes/shape.ts";
import { DETAILS_FARE, TRANSPORT_DETAILS } from "./shapes/transport_details.ts";
import { TRANSPORT_OFFER } from "./shapes/transport_offer.ts";
import type { Sharing } from "./state_once.ts";

/** How one kind of result divides into rows, and how each part shrinks. */
export interface Layout {
  /** `search`: rows are offers. `rooms`: rows are one hotel's rooms. `offer`: rows are parts of one offer. */
  readonly kind: "search" | "rooms" | "offer";
  readonly listKey: string;
  /** Everything but the list. */
  readonly head: Shape;
  readonly row: Shape;
  readonly sharing: readonly Sharing[];
  /** The list inside a row whose items can be bought one by one. */
  readonly fares?: { readonly key: string; readonly haveRefs: (row: JsonObject) => boolean };
}

const TRANSPORT_SEARCH = {
  kind: "search",
  row: TRANSPORT_OFFER,
  sharing: [{}, { by: ["transport"] }, { list: "variants", by: ["fare_family", "service_class"] }],
  fares: { key: "variants", haveRefs: hasDistinctFares },
} as const;

const HOTEL_SEARCH = { kind: "search", row: HOTEL, sharing: [{}] } as const;

const ROOMS: Layout = {
  kind: "rooms",
  listKey: "rooms",
  head: HOTEL_DETAILS,
  row: ROOM,
  sharing: [{}, { list: "rates" }],
  fares: { key: "rates", haveRefs: () => true },
};

const CARS: Layout = {
  kind: "offer",
  listKey: "cars",
  head: SEAT_MAP,
  row: CAR,
  sharing: [{}, { by: ["service_class"] }],
};

const FARES: Layout = {
  kind: "offer",
  listKey: "variants",
  head: TRANSPORT_DETAILS,
  row: DETAILS_FARE,
  sharing: [{}],
};

/** `undefined` for a result that has no lean form. */
export function layoutOf({ tool, payload, search }: ParsedResult, id: string): Layout | undefined {
  if (!payload) return undefined;
  if (tool === "get_rail_seatmap") return CARS;
  if (tool === "get_offer_details") return isRecord(payload.hotel) ? ROOMS : FARES;
  if (!search) return undefined;
  const { listKey } = search;
  const head = searchHead((offerId) => {
    const index = rowsOf(payload, listKey).findIndex((row) => isRecord(row) && row.offer_id === offerId);
    return offerId === undefined || index < 0 ? undefined : formatRef({ id, path: [index] });
  });
  return { ...(search.domain === "hotels" ? HOTEL_SEARCH : TRANSPORT_SEARCH), listKey, head };
}

export function rowsOf(owner: JsonObject, key: string): readonly unknown[] {
  const list = owner[key];
  return Array.isArray(list) ? list : [];
}

/** A train's fares all lead to the one link, so refs of their own would promise a choice that is not there. */
function hasDistinctFares({ checkout_ref: checkout, variants }: JsonObject): boolean {
  if (!isRecord(checkout) || !checkout.offer_hash) return false;
  return recordsIn(variants).some(({ offer_hash: hash }) => hash && hash !== checkout.offer_hash);
}
