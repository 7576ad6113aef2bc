import type { ClaimReason } from "../../report/grounding_report.ts";
import { holdersOf } from "../binding/best_subjects.ts";
import type { Binding } from "../binding/binding.ts";
import type { Datum } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { nearest, type Operand } from "./arithmetic.ts";
import type { Court } from "./court.ts";
import { expectedValue } from "./expected_value.ts";
import type { Ruling } from "./finding.ts";
import { eligible, inAnyRole } from "./fit.ts";
import { formatValue } from "./format_value.ts";
import { mistakenFactors } from "./price_forms.ts";
import { toleranceOf } from "./tolerance.ts";

const MOST_SUBJECTS = 4;
const MOST_HOLDERS = 20;

/** Says why a claim does not hold, and what stands in its place. `derived` is what its arithmetic could have come to. */
export function explain(
  mention: Stated,
  binding: Binding,
  derived: readonly Operand[],
  court: Court,
): Ruling {
  const subjects = binding.single ? binding.subjects.slice(0, MOST_SUBJECTS) : [];
  const own = subjects.flatMap((subject) => eligible(mention, subject));
  const misplaced = subjects.flatMap((subject) => inAnyRole(mention, subject));
  const elsewhere = holdersOf(mention, court).slice(0, MOST_HOLDERS).flatMap((subject) =>
    inAnyRole(mention, subject)
  );
  const multiplied = mention.kind !== "price"
    ? []
    : own.filter((datum) =>
      mistakenFactors(datum).some((factor) =>
        Math.abs(datum.value * factor - mention.value) <= Math.max(1, toleranceOf(mention))
      )
    );
  const isComputed = multiplied.length === 0 &&
    readsAsComputed(mention, misplaced.length > 0, elsewhere.length > 0);
  const [reason, places]: [ClaimReason, readonly Datum[]] = multiplied.length > 0 || isComputed
    ? ["bad_arithmetic", multiplied]
    : misplaced.length > 0
    ? ["wrong_role", misplaced]
    : elsewhere.length > 0
    ? [binding.subjects.length > 0 ? "other_offer" : "wrong_role", elsewhere]
    : ["not_found", []];
  // A price that is the offer's own but is said to cover the wrong thing is put right by its own arithmetic.
  const rescaled = [...multiplied, ...own.filter((datum) => misplaced.includes(datum))];
  const direct = isComputed && mention.difference
    ? undefined
    : expectedValue(mention, rescaled.length > 0 ? rescaled : own, court);
  const expected = isComputed ? nearest(mention.value, direct ? [direct, ...derived] : derived) : direct;
  const text = expected && formatValue(mention.kind, expected.value, expected.data[0], court.language);
  return {
    status: "unavailable",
    reason,
    places,
    expected: text ? { text, places: expected.data } : undefined,
  };
}

function readsAsComputed({ difference, basis }: Stated, isOwnValue: boolean, isAnothers: boolean): boolean {
  if (difference === "certain") return true;
  if (isOwnValue) return false;
  return difference === "likely" ||
    (!isAnothers &&
      (difference === "possible" || Boolean(basis.total || basis.night || basis.party !== undefined)));
}
