import { REVIEW_TOPICS, REVIEWS } from "../../../fixtures/reviews.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { addDays } from "../../language/calendar.ts";
import { knownValues } from "../tool/argument_rules.ts";
import { choice, integer, optional, preset, text } from "../tool/field.ts";
import type { ArgumentsOf } from "../tool/read_arguments.ts";
import type { Hotel } from "./hotels.ts";

export const REVIEW_FIELDS = {
  review_limit: preset(integer({ minimum: 0, maximum: 50 }), 5, "How many of a hotel's reviews to return."),
  review_offset: preset(integer({ minimum: 0 }), 0, "How many reviews to skip."),
  review_sort: preset(choice("postedAt", "rating"), "postedAt", "Order the reviews by date or by rating."),
  review_order: preset(choice("desc", "asc"), "desc", "Newest or best first, or the other way."),
  review_topics: optional(
    text,
    "Keep reviews on these topics: ids from hotel.reviews.topics, joined by commas.",
  ),
};
export type ReviewArguments = ArgumentsOf<typeof REVIEW_FIELDS>;

export function hotelReviews(hotel: Hotel, args: ReviewArguments, today: string): JsonObject {
  const { review_limit: limit, review_offset: offset } = args;
  const asked = args.review_topics ? args.review_topics.split(",") : [];
  const topics = knownValues("review_topics", asked, Object.keys(REVIEW_TOPICS));
  const direction = args.review_order === "asc" ? 1 : -1;
  const all = (hotel.rating === 0 ? [] : REVIEWS)
    .filter(([, , topic]) => topics.length === 0 || topics.includes(topic))
    .map(([daysAgo, ratingShift, topic, pros, cons]) => ({
      posted_at: addDays(today, -daysAgo),
      rating: Math.min(10, Math.round((hotel.rating + ratingShift) * 10) / 10),
      topic,
      texts: [
        { sentiment: "pros", text: pros },
        ...(cons === null ? [] : [{ sentiment: "cons", text: cons }]),
      ],
    }))
    .sort((a, b) =>
      direction *
      (args.review_sort === "rating" ? a.rating - b.rating : a.posted_at.localeCompare(b.posted_at))
    );
  return {
    items: all.slice(offset, offset + limit),
    topics: Object.entries(REVIEW_TOPICS).map(([id, name]) => ({ id, name })),
    pagination: { limit, offset, total: all.length, has_more: offset + limit < all.length },
  };
}
