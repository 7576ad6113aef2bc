import { type JsonObject, tryParseJson } from "../../json/json_object.ts";
import { filterFields, isEmpty, isRecord, omit, recordsIn, withoutNulls } from "../../json/records.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import type { Choice } from "./choice_of.ts";
import { mergeChoices } from "./merge_choices.ts";
import { checkoutOf, requireRate } from "./offer_arguments.ts";

/** The booking tool's ways to name an offer, all of which a ref replaces. */
export const OFFER_SOURCES = ["avia_offer", "rail_offer", "bus_offer", "offer_pack_id"];

/** What the traveller chooses on a train. Tutu takes these inside `rail_offer`. */
export const SEAT_CHOICES = ["car_number", "seat_numbers", "fare_type", "gender_type"];

/** `given` holds passport data: it is passed on untouched, and no error quotes it. */
export function bookingArguments(choice: Choice, given: JsonObject): JsonObject {
  const { product } = choice;
  const source = product === "hotels" ? "offer_pack_id" : `${product}_offer`;
  if (!OFFER_SOURCES.includes(source)) {
    throw invalidArguments(
      "A commuter train cannot be booked here.",
      "Call create_checkout_link with this ref.",
    );
  }
  if (product === "avia" && isSeparateTickets(choice)) {
    throw invalidArguments(
      "This trip is separate tickets, which cannot be booked here. Nothing was sent to Tutu.",
      "Call create_checkout_link with this ref, and give the traveller each ticket's link.",
    );
  }
  const other = OFFER_SOURCES.find((key) => key !== source && key in given);
  if (other) throw invalidArguments(`Both ref and ${other} name an offer.`, `Leave ${other} out.`);

  const seats = filterFields(given, (key, value) => SEAT_CHOICES.includes(key) && !isEmpty(value));
  if (product !== "rail" && !isEmpty(seats)) {
    throw invalidArguments(
      `This tool takes ${Object.keys(seats).join(", ")} only for a train.`,
      "Leave them out. For chosen bus seats, call create_checkout_link instead.",
    );
  }
  const rest = omit(given, ...SEAT_CHOICES);
  if (product === "hotels") return mergeChoices(hotelSource(choice), omit(rest, "product_source"));
  const nested = typeof given[source] === "string" ? tryParseJson(given[source]) : given[source];
  const choices = { ...(isRecord(nested) ? withoutNulls(nested) : {}), ...seats };
  return { ...omit(rest, "product_source"), [source]: mergeChoices(checkoutOf(choice), choices) };
}

/** Each part has a hash of its own, and the booking tool takes only one for the whole trip. */
function isSeparateTickets({ checkout }: Choice): boolean {
  return recordsIn(checkout?.checkout_parts).length > 1;
}

function hotelSource(choice: Choice): JsonObject {
  requireRate(choice);
  if (!choice.offerPack) {
    throw invalidArguments(
      "A hotel is booked by the rate, and this ref names none.",
      "Call get_offer_details with this ref, and pass the ref of the rate that the traveller chose.",
    );
  }
  return { offer_pack_id: choice.offerPack, product_source: "hotels" };
}
