import { at, type Node, number, objects, positive, text } from "./node.ts";
import type { Rating } from "./offer.ts";

/** A `review_summary` and its aspects. A rating of 0 means that nobody has rated it. */
export function parseRatings(summary: Node): Rating[] {
  const score = positive(at(summary, "rating"));
  const reviews = number(at(summary, "review_count"));
  if (!score && !reviews) return [];
  const ofClass = text(at(summary, "scope"))?.value === "rail_service_class";
  const topic = ofClass ? text(at(summary, "subject"))?.value ?? "class" : undefined;
  const aspects = objects(at(summary, "aspects")).map((aspect): Rating => ({
    score: positive(at(aspect, "rating")),
    topic: text(at(aspect, "text"))?.value ?? "aspect",
  }));
  return [{ score, reviews, topic }, ...aspects];
}
