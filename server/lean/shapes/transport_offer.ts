import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit, sameJson } from "../../json/records.ts";
import { MONEY, omitCurrency } from "./money.ts";
import { RATING, trimOwnRating } from "./rating.ts";
import { mergeChild, omitRepeats, onlyItem, type Shape } from "./shape.ts";

const SEGMENT: Shape = {
  drop: ["from_geo_point_id", "to_geo_point_id"],
  fields: { review_summary: RATING, vehicle_meta: {} },
};

const LEG: Shape = {
  fields: { segments: SEGMENT },
  fold: (leg) => mergeChild(leg, "segments", onlyItem(leg.segments)),
};

const VARIANT: Shape = {
  drop: ["variant_id", "offer_hash"],
  fields: {
    price: MONEY,
    price_party: MONEY,
    conditions: { fields: { baggage: {}, cabin_baggage: {}, exchange: {} } },
  },
  fold: (variant) => mergeChild(variant, "conditions", variant.conditions),
};

export const TRANSPORT_OFFER: Shape = {
  drop: ["offer_id", "checkout_ref", "details_ref"],
  dropEmpty: ["carriers"],
  fields: {
    price: MONEY,
    price_party: MONEY,
    legs: LEG,
    variants: VARIANT,
    fares: { fold: omitCurrency },
    review_summary: RATING,
  },
  fold: (offer) => omitOwnRepeats(mergeOnlyLeg(omitRideRatings(offer))),
};

/** Each ride by a carrier repeats that carrier's rating. */
function omitRideRatings(offer: JsonObject): JsonObject {
  const trim = (ride: unknown): unknown => {
    if (!isRecord(ride)) return ride;
    const own = omitRepeats(ride, offer, ["review_summary"]);
    return Array.isArray(own.segments) ? { ...own, segments: own.segments.map(trim) } : own;
  };
  return Array.isArray(offer.legs) ? { ...offer, legs: offer.legs.map(trim) } : offer;
}

function mergeOnlyLeg(offer: JsonObject): JsonObject {
  const leg = onlyItem(offer.legs);
  if (!isRecord(leg)) return offer;
  return mergeChild(offer, "legs", leg.label === "outbound" ? omit(leg, "label") : leg);
}

function omitOwnRepeats(offer: JsonObject): JsonObject {
  const carrier = onlyItem(offer.carriers);
  const repeats = [
    ...(carrier === offer.carrier ? ["carrier"] : []),
    ...(sameJson(offer.variants, [{ price: offer.price }]) ? ["variants"] : []),
  ];
  const { fares, price } = offer;
  const own = isRecord(fares)
    ? { ...offer, fares: omitRepeats(fares, { price_from: price }, ["price_from"]) }
    : offer;
  return trimOwnRating(omit(own, ...repeats), [carrier, offer.voyage_no]);
}
