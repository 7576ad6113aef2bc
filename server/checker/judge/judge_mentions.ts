import { matchPhrase } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { CONTRAST } from "../binding/binding_words.ts";
import { isValueOf, statesAssumption } from "../disclosure/assumed_value.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { travellerSaid } from "../traveller.ts";
import { COMPUTABLE, derivations, derive } from "./arithmetic.ts";
import { averages } from "./averages.ts";
import type { Court } from "./court.ts";
import { isExcused } from "./excuses.ts";
import { explain } from "./explain.ts";
import { claimKindOf, confirmed, type Finding, finding, type Ruling } from "./finding.ts";
import { gatherOperands } from "./gather_operands.ts";
import { judgeCount } from "./judge_count.ts";
import type { Checked } from "./operands_for.ts";
import { directSupport, plainSupport, statedSupport } from "./stated_support.ts";

export function judgeMentions(bindings: readonly PlacedBinding[], court: Court): Finding[] {
  const checked = bindings.flatMap((binding) =>
    binding.clause.mentions.map((mention): Checked => ({
      binding,
      mention,
      support: statedSupport(mention, binding, court),
    }))
  );
  return checked.flatMap(({ binding, mention }, position) => {
    const ruling = mention.hint ? undefined : rule(checked, position, court);
    return ruling ? [finding(claimKindOf(mention), binding.clause.sentence.words, mention, ruling)] : [];
  });
}

function rule(checked: Checked[], position: number, court: Court): Ruling | undefined {
  const { binding, mention, support } = checked[position]!;
  const isQuoted = travellerSaid(court.traveller, mention);
  const isLimit = (mention.bound === "below" || mention.bound === "above") && mention.kind !== "baggage";
  if (!isQuoted && statesAssumption(mention, binding.clause.sentence, court.assumptions, court.opening)) {
    return { status: "assumed" };
  }
  if (isQuoted && isLimit && !(support?.match === "exact" && binding.by === "anchor")) {
    return { status: "user_stated" };
  }
  if (mention.kind === "count") {
    const ruling = judgeCount(mention, binding, court.index);
    return isQuoted && ruling?.status !== "confirmed" && mention.value <= 10 ? undefined : ruling;
  }
  if (support && !(mention.difference && support.match !== "exact")) return confirmed(support);
  // With no word of arithmetic, a price that some offer has is that offer's price and not a lucky sum.
  const isBorrowed = mention.kind === "price" && !mention.difference && !mention.basis.total &&
    mention.basis.party === undefined &&
    valuesNear(court.index, "price", mention.value, 0).length > 0;
  const operands = COMPUTABLE.has(mention.kind) ? gatherOperands(checked, position, court) : undefined;
  const means = averages(checked, position, court);
  const results = [...means, ...operands && !isBorrowed ? derivations(mention, operands) : []];
  // «Доплата 7 495 ₽ против 4 662 ₽» sets two prices side by side after all.
  const isCompared = mention.difference === "likely" &&
    matchPhrase(CONTRAST, binding.clause.sentence.words, mention.next)?.value;
  const derived = derive(mention, results) ?? support ??
    (isCompared ? directSupport(mention, binding, court) : undefined) ?? plainSupport(mention, court);
  if (derived) {
    // A subtotal is an operand of the totals after it.
    checked[position] = { binding, mention, support: derived };
    return confirmed(derived);
  }
  const isOwnValue = binding.single && (binding.by !== "values" || mention.kind !== "time") &&
    !mention.negated && !mention.proposed;
  if (
    isQuoted &&
    (!isOwnValue || isLimit || isBudget(mention, binding) ||
      isNamedAsAsked(mention, binding))
  ) {
    return { status: "user_stated" };
  }
  if (binding.by !== "anchor" && court.assumptions.some((assumption) => isValueOf(assumption, mention))) {
    return { status: "assumed" };
  }
  // «На 2 минуты быстрее обычной» does not say what it is compared with.
  const lacksOperand = mention.difference === "certain" && mention.kind !== "price" &&
    COMPUTABLE.has(mention.kind) && results.length === 0;
  if (lacksOperand || isExcused(mention, binding, court)) return undefined;
  // Among many operands some result is always near, so only the closest operands may say what was expected.
  const likely = operands
    ? derivations(mention, { ...operands, alike: operands.alike.slice(0, mention.difference ? 2 : 4) })
    : [];
  return explain(mention, binding, likely, court);
}

/** The traveller's figure is not the offer's price where something is taken from it, or the offer has its own beside it. */
function isBudget(mention: Stated, { clause }: PlacedBinding): boolean {
  const hasOwn = clause.sentence.mentions.some((other) =>
    other.kind === "price" && other.value !== mention.value
  );
  return mention.kind === "price" && (mention.difference !== undefined || hasOwn);
}

/** «ваши 3 000 ₽», «в бюджет 3 000 ₽», «вы просили 19:30». */
function isNamedAsAsked({ first }: Stated, { clause: { sentence } }: PlacedBinding): boolean {
  const part = sentence.parts[first]!;
  return sentence.words.slice(part.first, part.next).some(({ text }) =>
    /^(?:ваш|бюджет|лимит|просил|хотел|нужн|your|budget|asked|wanted)/.test(text)
  );
}
