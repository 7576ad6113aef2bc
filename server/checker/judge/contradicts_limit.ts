import { type Binding, isNamed } from "../binding/binding.ts";
import { dataOf } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";

/** «025А дешевле 1 000 ₽» when it costs more, even for one night or one traveller, or «более 900 отзывов» for 815. */
export function contradictsLimit(
  { kind, bound, value, proposed, negated }: Stated,
  binding: Binding,
): boolean {
  if (!isNamed(binding) || proposed || negated) return false;
  if (binding.clause.mentions.filter((other) => other.kind === kind).length > 1) return false;
  const held = binding.subjects.flatMap((subject) => dataOf(subject, kind));
  return held.length > 0 &&
    held.every(({ value: own, nights = 1, party = 1 }) =>
      kind === "price"
        ? bound === "below" && own / nights / party > value
        : kind === "reviews" && bound === "above" && own < value
    );
}
