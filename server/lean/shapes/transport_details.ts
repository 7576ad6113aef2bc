import type { JsonObject } from "../../json/json_object.ts";
import { omit, sameJson } from "../../json/records.ts";
import { MONEY } from "./money.ts";
import { RATING, trimOwnRating } from "./rating.ts";
import { type Shape, unwrap } from "./shape.ts";

const NO_DESCRIPTION = "нет описания";

/** A car's amenity, which is its label. A bus's has a flag too, and so stays an object. */
export const AMENITY: Shape = {
  fold(amenity): unknown {
    const described = amenity.description === NO_DESCRIPTION ? omit(amenity, "description") : amenity;
    return "label" in described ? unwrap(omit(described, "code"), "label") : described;
  },
};

const SERVICE_CLASS: Shape = {
  drop: ["photos"],
  fields: { amenities: AMENITY, review_summary: RATING },
  fold(card): JsonObject {
    const own = sameJson(card.services, card.amenities) ? omit(card, "services") : card;
    return trimOwnRating(own, [card.service_class]);
  },
};

export const DETAILS_FARE: Shape = { drop: ["offer_hash", "variant_id"], fields: { price: MONEY } };

export const TRANSPORT_DETAILS: Shape = {
  drop: ["source", "checkout_hint", "checkout_ref", "details_ref"],
  dropEmpty: ["warnings"],
  fields: {
    summary: { fields: { price_from: MONEY, detail_price_from: MONEY, review_summary: RATING } },
    service_classes: SERVICE_CLASS,
    amenities: AMENITY,
  },
};
