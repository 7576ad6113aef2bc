import type { Language } from "../../language/detect_language.ts";
import type { ClaimReason } from "../../report/grounding_report.ts";
import { holdersOf, type Setting } from "../binding/best_subjects.ts";
import type { Binding } from "../binding/bind_clause.ts";
import { dataOf, type Datum } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { nearest, type Operand } from "./arithmetic.ts";
import type { Ruling } from "./finding.ts";
import { eligible, factorsFor, inAnyRole } from "./fit.ts";
import { formatValue } from "./format_value.ts";
import { mistakenFactors } from "./price_forms.ts";
import { toleranceOf } from "./tolerance.ts";

/** Says why a claim does not hold, and what the offer that it describes has instead. */
export function explain(
  mention: Stated,
  binding: Binding,
  derived: readonly Operand[],
  setting: Setting,
  language: Language,
): Ruling {
  const subjects = binding.single ? binding.subjects.slice(0, 4) : [];
  const own = subjects.flatMap((subject) => eligible(mention, subject)).filter(({ loose }) =>
    !loose || mention.kind === "distance"
  );
  const misplaced = subjects.flatMap((subject) => inAnyRole(mention, subject));
  const elsewhere = holdersOf(mention, setting).slice(0, 20).flatMap((subject) =>
    inAnyRole(mention, subject)
  );
  const multiplied = own.filter((datum) =>
    mention.kind === "price" &&
    mistakenFactors(datum).some((factor) =>
      Math.abs(datum.value * factor - mention.value) <= Math.max(1, toleranceOf(mention))
    )
  );
  const { basis, difference } = mention;
  const isComputed = difference === "certain" || (difference === "likely" && misplaced.length === 0) ||
    (misplaced.length === 0 &&
      (elsewhere.length === 0 &&
        (difference !== undefined && derived.length > 0 || basis.total || basis.night ||
          basis.party !== undefined)));
  const [reason, places]: [ClaimReason, readonly Datum[]] = multiplied.length > 0 || isComputed
    ? ["bad_arithmetic", multiplied]
    : misplaced.length > 0
    ? ["wrong_role", misplaced]
    : elsewhere.length > 0
    ? [binding.subjects.length > 0 ? "other_offer" : "wrong_role", elsewhere]
    : ["not_found", []];
  const direct = (multiplied.length > 0 ? multiplied : preferred(mention, own)).flatMap((datum) =>
    (mention.kind === "price" ? factorsFor(mention, datum, setting.parties) : [1])
      .filter((factor, _, all) => factor === 1 || isComputed || !all.includes(1))
      .map((factor) => ({ value: datum.value * factor, data: [datum] }))
  );
  const candidates = multiplied.length > 0 || !isComputed
    ? direct
    : difference
    ? derived
    : [...direct, ...derived];
  const expected = mention.kind === "seat" || mention.kind === "car"
    ? undefined
    : nearest(mention.value, candidates);
  const fallback = mention.kind === "date" && !expected ? onlyDate(setting) : undefined;
  const { value, data } = expected ?? fallback ?? {};
  const text = data && formatValue(mention.kind, value!, data[0], language);
  return { status: "unavailable", reason, places, expected: text ? { text, places: data } : undefined };
}

/** With no fare or topic named, the offer's own price or rating is the one meant. */
function preferred(mention: Stated, data: readonly Datum[]): readonly Datum[] {
  const isMain = (datum: Datum): boolean =>
    mention.kind === "price"
      ? (mention.terms?.has("car")
        ? datum.fare?.car !== undefined
        : datum.lowest === true && mention.bound === "from")
      : mention.kind === "link"
      ? datum.pointers[0]!.endsWith("checkout_url")
      : mention.kind === "rating" || mention.kind === "reviews"
      ? datum.text === undefined
      : mention.kind === "station" && !mention.role
      ? false
      : datum.role !== "layover" && datum.role !== "aboard";
  const main = data.filter(isMain);
  return main.length > 0 ? main : data;
}

function onlyDate({ index }: Setting): Operand | undefined {
  const departures = index.subjects.flatMap((subject) =>
    dataOf(subject, "date").filter(({ role }) => role === "departure")
  );
  const [first] = departures;
  return first && departures.every(({ value }) => value === first.value)
    ? { value: first.value, data: [first] }
    : undefined;
}
