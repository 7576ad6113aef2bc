import type { JsonObject } from "../../json/json_object.ts";
import { isRecord, omit } from "../../json/records.ts";
import { MONEY } from "./money.ts";
import { RATING, trimOwnRating } from "./rating.ts";
import { omitRepeats, type Shape, unwrap } from "./shape.ts";

const PHOTOS = ["photos", "photos_total"];
const HOTEL_IDS = ["hotel_id", "hotel_geo_id"];
const FREE_CANCELLATION_BADGE = "Бесплатная отмена";

const RATE: Shape = {
  drop: ["offerpack_hash", "id"],
  fields: { price: MONEY, meal: {}, highlights: { drop: ["type"], fold: (badge) => unwrap(badge, "text") } },
  fold: omitRepeatedBadges,
};

/** A row of a search, and the `hotel` of its details. */
export const HOTEL: Shape = {
  drop: [...PHOTOS, "tutu_offer_id", "alias", "checkout_ref"],
  dropEmpty: ["location", "phones", "emails", "policy"],
  fields: {
    location: { drop: ["lat", "lng", "city_geo_id"] },
    best_offer: RATE,
    review_summary: RATING,
    policy: { fold: (policy) => policy.type === "POLICY_TYPE_UNKNOWN" ? omit(policy, "type") : policy },
  },
  fold(hotel): JsonObject {
    const own = omit(trimOwnRating(hotel, HOTEL_IDS.map((key) => hotel[key])), ...HOTEL_IDS);
    if (!isRecord(own.best_offer)) return own;
    return { ...own, best_offer: omitRepeats(own.best_offer, hotel, ["checkout_url"]) };
  },
};

export const ROOM: Shape = {
  drop: PHOTOS,
  fields: {
    price_from: MONEY,
    rates: RATE,
    room_amenities: { drop: ["id", "icon"], fold: (amenity) => unwrap(amenity, "name") },
    room_property_items: { drop: ["id", "icon"], fold: (item) => unwrap(item, "text") },
  },
};

export const HOTEL_DETAILS: Shape = {
  // `filters_available` describes the controls of Tutu's own page; no tool takes them.
  drop: ["checkout_hint", "checkout_ref", "filters_available"],
  fields: { hotel: HOTEL },
};

function omitRepeatedBadges(rate: JsonObject): JsonObject {
  if (!Array.isArray(rate.highlights)) return rate;
  const said = [
    isRecord(rate.meal) ? rate.meal.name : rate.meal_name,
    rate.free_cancellation === true ? FREE_CANCELLATION_BADGE : undefined,
  ];
  const highlights = rate.highlights.filter((badge) => !said.includes(badge));
  return highlights.length > 0 ? { ...rate, highlights } : omit(rate, "highlights");
}
