import { findPhrases } from "../../language/text/phrase_table.ts";
import { holdersOf, type Setting } from "../binding/best_subjects.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { BOTH } from "../binding/binding_words.ts";
import { describesOffer } from "../binding/split_clauses.ts";
import { dataOf, isOffer, type Subject } from "../evidence/datum.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { COMPUTABLE } from "./arithmetic.ts";
import { fitAny } from "./fit.ts";
import type { Support } from "./support.ts";
import { toleranceOf } from "./tolerance.ts";

/** A saving or a surcharge is not confirmed by a price that happens to equal it, only by a charge in a hotel's rules. */
export function statedSupport(
  mention: Stated,
  binding: PlacedBinding,
  setting: Setting,
): Support | undefined {
  const support = directSupport(mention, binding, setting);
  // «Ещё одна ночь добавит 4 200 ₽» is the price of a night.
  const isDifference = mention.difference === "likely" && COMPUTABLE.has(mention.kind) &&
    mention.basis.nights !== 1;
  return isDifference && !support?.data.every(({ loose }) => loose) && mention.bound !== "from"
    ? undefined
    : support;
}

export function directSupport(
  mention: Stated,
  binding: PlacedBinding,
  setting: Setting,
): Support | undefined {
  if (mention.difference === "certain" && COMPUTABLE.has(mention.kind)) return undefined;
  const among = (subjects: readonly Subject[], claim = mention): Support | undefined =>
    fitAny(claim, subjects, setting.parties);
  const { subjects, peers, single, named } = binding;
  if (isSaidOfBoth(mention, binding) && !named.every((group) => among(group))) return undefined;
  const isGeneral = subjects.length === 0 || mention.kind === "city" || mention.negated === "direct" ||
    isSecondOfPair(mention, binding) ||
    ((mention.bound === "below" || mention.bound === "above") && mention.kind === "price" && !single);
  if (isGeneral) {
    const claim = mention.range && mention.kind === "time" ? { ...mention, role: undefined } : mention;
    return among(named.slice(-8).flat().slice(0, 60), claim) ?? among(holdersOf(claim, setting), claim);
  }
  const own =
    among(subjects, !single && mention.kind === "time" ? { ...mention, role: undefined } : mention) ??
      among(peers);
  if (own) return own;
  // What belongs to a search as a whole, or to a kind of thing that this offer has none of, is not the offer's to hold.
  const isForeign = ["date", "station", "link", "distance", "hotel"].includes(mention.kind) &&
    subjects.every((subject) => dataOf(subject, mention.kind).length === 0);
  const holders = isForeign || mention.kind === "link" ? holdersOf(mention, setting) : [];
  return among(isForeign ? holders : holders.filter((subject) => !isOffer(subject)));
}

/** «Оценка выше (9,7 и 8,6)»: an offer has one such value, so the second is another's. */
function isSecondOfPair(
  { kind, first }: Stated,
  { clause: { mentions, sentence }, subjects }: PlacedBinding,
): boolean {
  return subjects.length === 1 && ["rating", "reviews", "stars"].includes(kind) &&
    ["и", "and"].includes(sentence.words[first - 1]?.text ?? "") &&
    mentions.some((other) => other.kind === kind && other.next === first - 1);
}

function isSaidOfBoth(mention: Stated, { clause, named }: PlacedBinding): boolean {
  const { words, parts, mentions } = clause.sentence;
  return named.length === 2 && ["station", "price", "stars"].includes(mention.kind) &&
    describesOffer(mention) &&
    !mention.bound && !mention.approximate && !mention.basis.total &&
    findPhrases(BOTH, words, parts[mention.first]!.first, mention.first)[0]?.value === "offers" &&
    !mentions.some((other) =>
      other !== mention && other.kind === mention.kind && other.first >= clause.first
    );
}

/** A number in a result of a shape that we do not know confirms any claim of that value. */
export function plainSupport(mention: Stated, { index }: Setting): Support | undefined {
  if (mention.kind === "date" || mention.kind === "time" || (mention.data && mention.kind !== "number")) {
    return undefined;
  }
  const value = mention.kind === "number" ? Number(mention.text) : mention.value;
  const isKnownShape = (slot: number): boolean =>
    index.results[slot]!.search !== undefined || index.results[slot]!.offers.length > 0;
  if (mention.kind !== "seats_left" && index.results.every((_, slot) => isKnownShape(slot))) return undefined;
  const data = valuesNear(index, "plain", value, toleranceOf(mention))
    .filter(({ slot }) => mention.kind === "seats_left" || !isKnownShape(slot));
  return data[0] && { match: data[0].value === value ? "exact" : "rounded", value: data[0].value, data };
}
