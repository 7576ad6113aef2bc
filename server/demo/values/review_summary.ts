import type { JsonObject } from "../../json/json_object.ts";
import { seededFraction } from "./seeded.ts";

const PLURALS = new Intl.PluralRules("ru");
const REVIEW_WORDS: Readonly<Record<string, string>> = { one: "отзыв", few: "отзыва" };

export function reviewCount(subject: string, rating: number): number {
  return rating === 0 ? 0 : 40 + Math.floor(seededFraction("reviews", subject) * 900);
}

export function reviewSummary(scope: string, subject: string, rating: number): JsonObject {
  const count = reviewCount(subject, rating);
  const label = `⭐ ${rating}/10 · ${count} ${REVIEW_WORDS[PLURALS.select(count)] ?? "отзывов"}`;
  return { rating, review_count: count, label, source: "demo", scope, subject, scale: 10 };
}
