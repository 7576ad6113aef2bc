import type { JsonObject } from "../../json/json_object.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import { transportMode } from "../../tutu/transport_mode.ts";
import type { TransportMode } from "../../tutu/offer.ts";
import { rowsOf } from "../layout_of.ts";
import { isRecord, withoutNulls } from "../../json/records.ts";
import { formatRef, type LoadResult } from "../refs.ts";
import { findTarget, type Target, unknownRef } from "../resolve_ref.ts";

/** The offer that a ref stands for, in Tutu's own values. */
export interface Choice {
  readonly product: TransportMode | "hotels";
  /** The search's row. A hotel's details may outlive it. */
  readonly row?: JsonObject;
  /** The offer's `checkout_ref`, with a chosen fare's hash and class in place of the cheapest one's. */
  readonly checkout?: JsonObject;
  /** The `offerpack_hash` of a chosen rate. */
  readonly offerPack?: unknown;
  /** Set when the ref names a room and leaves its rate open. */
  readonly rateRefs?: readonly string[];
}

export function choiceOf(target: Target, load: LoadResult): Promise<Choice> {
  switch (target.layout?.kind) {
    case "search":
      return Promise.resolve(searchChoice(target));
    case "rooms":
      return roomChoice(target, load);
    default:
      return parentChoice(target, load).then((choice) => choice ?? Promise.reject(unknownRef("")));
  }
}

function searchChoice({ result, row, fare }: Target): Choice {
  if (!row) throw invalidArguments("This ref names a whole search.", "Pass the ref of one of its rows.");
  const domain = result.search?.domain;
  const product = domain === "hotels" ? domain : transportMode(row.transport) ?? transportMode(domain);
  if (!product) {
    throw invalidArguments(
      "This offer is of a kind that the proxy does not know.",
      "Read its original with fetch_resource proxy://refs/<ref>, and pass Tutu's own arguments with no ref.",
    );
  }
  if (!isRecord(row.checkout_ref)) return { product, row };
  return { product, row, checkout: fareCheckout(row.checkout_ref, fare) };
}

/** An offer's `checkout_ref` with this fare's hash and class in place of the cheapest one's. */
export function fareCheckout(checkout: JsonObject, fare: JsonObject | undefined): JsonObject {
  // A class without its fare's hash would be sold at another fare's price.
  if (!fare?.offer_hash) return checkout;
  const own = ["offer_hash", "service_class"].filter((key) => Object.hasOwn(checkout, key));
  return { ...checkout, ...withoutNulls(Object.fromEntries(own.map((key) => [key, fare[key]]))) };
}

async function roomChoice(target: Target, load: LoadResult): Promise<Choice> {
  const { ref, row: room, fare } = target;
  const hotel = await parentChoice(target, load) ??
    { product: "hotels", checkout: checkoutOfDetails(target) };
  if (!room) return hotel;
  const rates = rowsOf(room, "rates");
  const rate = fare ?? (rates.length === 1 ? rates[0] : undefined);
  if (isRecord(rate)) return { ...hotel, offerPack: rate.offerpack_hash ?? undefined };
  return { ...hotel, rateRefs: rates.map((_, index) => formatRef({ ...ref, path: [...ref.path, index] })) };
}

/** The offer that details or a seat map were fetched for. A hotel's other rooms are open again. */
async function parentChoice({ result }: Target, load: LoadResult): Promise<Choice | undefined> {
  const parent = result.via ? await findTarget(result.via, load) : undefined;
  if (!parent) return undefined;
  const { product, row, checkout } = await choiceOf(parent, load);
  return { product, row, checkout };
}

/** A hotel's `checkout_ref` as far as its details repeat it, which is enough for a link. */
function checkoutOfDetails({ result }: Target): JsonObject {
  const part = (value: unknown): JsonObject => isRecord(value) ? value : {};
  const hotel = part(result.payload?.hotel);
  const stay = part(result.payload?.stay);
  const guests = part(stay.guests);
  return withoutNulls({
    transport: "hotels",
    hotel_geo_id: hotel.hotel_id,
    check_in: stay.check_in,
    check_out: stay.check_out,
    adults: guests.adults,
    children_ages: rowsOf(guests, "children_ages").length > 0 ? guests.children_ages : undefined,
    hotel_alias: hotel.alias,
  });
}
