import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, withoutNulls } from "../../json/records.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import type { Choice } from "./choice_of.ts";

const NO_ARGUMENTS = "Use the offer's own link if it has one, or search again.";

export function detailsArguments(choice: Choice): JsonObject {
  const { product, row } = choice;
  if (product === "hotels") {
    const { hotel_geo_id, check_in, check_out, adults, children_ages } = checkoutOf(choice);
    const hotel_id = row?.hotel_id ?? hotel_geo_id;
    return withoutNulls({ product_type: product, hotel_id, check_in, check_out, adults, children_ages });
  }
  // For a flight or a commuter train Tutu only lays the offer out anew, so it takes the whole row.
  const details = row?.details_ref ?? (product === "avia" || product === "etrain" ? row : undefined);
  if (!isRecord(details)) throw invalidArguments("Tutu gave no details for this offer.", NO_ARGUMENTS);
  return { product_type: product, details_ref: details };
}

export function seatMapArguments(choice: Choice): JsonObject {
  if (choice.product !== "rail") {
    throw invalidArguments(
      `A seat map is for long-distance trains, and this ref is of type ${choice.product}.`,
      "Pass a train's ref. A bus's free seats are in get_offer_details.",
    );
  }
  return { details_ref: detailsArguments(choice).details_ref };
}

export function checkoutArguments(choice: Choice): JsonObject {
  requireRate(choice);
  const checkout = checkoutOf(choice);
  return choice.offerPack ? { ...checkout, offer_pack_hash: choice.offerPack } : checkout;
}

export function checkoutOf({ checkout }: Choice): JsonObject {
  if (!checkout) throw invalidArguments("Tutu gave no checkout data for this offer.", NO_ARGUMENTS);
  return checkout;
}

export function requireRate({ rateRefs }: Choice): void {
  if (!rateRefs) return;
  throw invalidArguments(
    "This ref names a room, and a room is sold by the rate.",
    rateRefs.length > 0
      ? `Pass the ref of the rate that the traveller chose: ${rateRefs.slice(0, 20).join(", ")}.`
      : "Call get_offer_details with this ref and the default view, which lists the rates.",
  );
}
