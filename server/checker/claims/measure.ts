import { anyOf, readBefore } from "../../language/text/readers.ts";
import { type Clause, subjectsIn } from "../binding/clause.ts";
import { COMPARATIVE } from "../binding/turning_away.ts";
import { heldBy } from "../evidence/datum.ts";
import { saysOf } from "../match/cues.ts";
import type { Mention } from "../match/mention.ts";
import { isDenied, isUnasserted } from "../match/mood.ts";
import { type Court, flagged, type Place, type Verdict } from "./claim.ts";
import { type Charge, holdAgainst } from "./hold_against.ts";

const MORE_THAN = anyOf("более, больше, свыше, more than, over");
const WISH = anyOf(
  "если, просили, хотели, нужен, нужно, нужны, фильтр*, искал*, средн*, медиан*, if, asked, wanted, average, median",
);
const BY = anyOf("на, by");

/** A rating, a distance or a weight: an offer's own, a floor that it must reach, or the difference of two. */
export function judgeMeasure(
  mention: Mention,
  clause: Clause,
  court: Court,
  charge: Charge,
): Verdict | undefined {
  const { sentence } = clause;
  const own = heldBy(clause.subjects, mention.kind);
  const isFloor = readBefore(MORE_THAN, sentence.words, mention.first, 2) && clause.tie === "named";
  if (isFloor && own.length > 0 && !isDenied(sentence, mention)) {
    const enough = own.filter(({ value }) => value >= mention.value);
    if (enough.length > 0) return { status: "confirmed", match: "rounded", places: enough };
    if (mention.kind === "reviews") return flagged("contradicted", own);
  }
  const isMargin = BY(sentence.words, mention.first - 1) !== undefined &&
    saysOf(sentence, mention, COMPARATIVE);
  const isWish = mention.ranged || (mention.bound !== undefined && mention.kind !== "baggage") ||
    isUnasserted(sentence, mention) || saysOf(sentence, mention, WISH);
  const derive = (): readonly Place[] | undefined => isMargin ? marginOf(mention, clause) : undefined;
  const asserted = charge.asserted && !isWish && (!isMargin || clause.references.length === 2);
  return holdAgainst(mention, clause, court, { ...charge, asserted, derive, isUnclear: isMargin });
}

function marginOf({ kind, value, tolerance }: Mention, { block }: Clause): readonly Place[] | undefined {
  const data = heldBy(subjectsIn(block.clauses), kind);
  for (const a of data) {
    const b = data.find((other) => Math.abs(a.value - other.value - value) <= tolerance + 1e-6);
    if (b) return [a, b];
  }
  return undefined;
}
