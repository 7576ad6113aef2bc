import type { JsonObject } from "../../json/json_object.ts";
import { isEmpty, isRecord, omit, recordsIn } from "../../json/records.ts";
import { omitRepeats, type Shape } from "./shape.ts";

/** A result names this scale once. A rating on any other keeps its own. */
export const RATING_SCALE = 10;

const PROVENANCE = ["label", "source", "feedback_key", "color"];

const ASPECT: Shape = { drop: [...PROVENANCE, "scope", "subject"], fold: omitScale };

export const RATING: Shape = {
  drop: PROVENANCE,
  dropEmpty: ["aspects", "available_reviews_from_partners"],
  fields: { aspects: ASPECT },
  fold: (rating) => foldAspects(omitScale(rating)),
};

/** Drops from an object's `review_summary` what the object says itself. `names` are what it goes by. */
export function trimOwnRating(owner: JsonObject, names: readonly unknown[]): JsonObject {
  if (!isRecord(owner.review_summary)) return owner;
  let rating = omitRepeats(owner.review_summary, owner, ["rating", "review_count"]);
  if (names.includes(rating.subject)) rating = omit(rating, "subject");
  // A row of transport may rate the train or the carrier, so there `scope` is news.
  if (rating.scope === "hotel" || rating.scope === "rail_service_class") rating = omit(rating, "scope");
  return isEmpty(rating) ? omit(owner, "review_summary") : { ...owner, review_summary: rating };
}

function omitScale(rating: JsonObject): JsonObject {
  return rating.scale === RATING_SCALE ? omit(rating, "scale") : rating;
}

/** `[{text, rating}]` becomes `{text: rating}`, in which an aspect with no score has no place. */
function foldAspects(rating: JsonObject): JsonObject {
  if (!Array.isArray(rating.aspects)) return rating;
  const plain = recordsIn(rating.aspects)
    .filter((aspect) => typeof aspect.text === "string" && isEmpty(omit(aspect, "text", "rating")));
  if (new Set(plain.map((aspect) => aspect.text)).size < rating.aspects.length) return rating;
  const scores = plain.filter((aspect) => "rating" in aspect).map((aspect) => [aspect.text, aspect.rating]);
  return scores.length > 0 ? { ...rating, aspects: Object.fromEntries(scores) } : omit(rating, "aspects");
}
