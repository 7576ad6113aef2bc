import { CHECKOUT_REF_FIELDS } from "../../tutu/checkout_ref_fields.ts";
import { selfEvident, type ToolSummary } from "./summary.ts";

/** These are copied from `checkout_ref`, so a caller never needs to know what they mean. */
const COPIED_FIELDS = selfEvident(...CHECKOUT_REF_FIELDS);

export const CHECKOUT_SUMMARIES: Readonly<Record<string, ToolSummary>> = {
  create_checkout_link: {
    description:
      "The purchase link for one offer, once the traveller picks it or asks for a link; this call " +
      "holds and pays for nothing. Pass EVERY key of the offer's checkout_ref as a top-level " +
      "argument, unchanged. Without its passenger counts the cart opens for one adult. For another " +
      "fare of a flight or bus, take offer_hash (and service_class) from that variant. By default " +
      "the traveller picks seats or a room on Tutu; seat_numbers or offer_pack_hash go straight to " +
      "a cart, so send them ONLY after the traveller confirmed those seats or that room. Give every " +
      "returned link exactly; kind search_redirect is only a search page.",
    fields: {
      ...COPIED_FIELDS,
      car_number: "Rail: goes with seat_numbers",
      seat_numbers: "One per passenger. Rail: from the seat map, one car. Bus: available_seat_ids in details",
      fare_type: "With rail seats, the fare you quoted: NON_REFUNDABLE, or the dearer default REFUNDABLE",
      gender_type: "Single-sex compartments only: MALE or FEMALE. Ask, never guess",
      offer_pack_hash: "offerpack_hash of a room's rate in get_offer_details, not of best_offer",
    },
  },
};
