import { findPhrases, matchPhrase, phraseSet } from "../../language/phrase_table.ts";
import { holdersOf, type Setting } from "../binding/best_subjects.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import type { Court } from "./court.ts";
import { BOTH, CONTRAST } from "../binding/binding_words.ts";
import { describesOffer } from "../binding/split_clauses.ts";
import { isValueOf, statesAssumption } from "../disclosure.ts";
import { dataOf, isOffer, type Subject } from "../evidence/datum.ts";
import { valuesNear } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { travellerSaid } from "../traveller.ts";
import { derivations, derive, type Operand } from "./arithmetic.ts";
import { isExcused } from "./excuses.ts";
import { explain } from "./explain.ts";
import { claimKindOf, confirmed, type Finding, finding, type Ruling } from "./finding.ts";
import { fit } from "./fit.ts";
import { judgeCount } from "./judge_count.ts";
import { type Checked, operandsFor } from "./operands_for.ts";
import { bestSupport, type Support } from "./support.ts";
import { toleranceOf } from "./tolerance.ts";

const CASHBACK = phraseSet("кешб*, кэшб*, бонус*, балл~, cashback, points");
const COMPUTABLE: ReadonlySet<string> = new Set(["price", "duration", "rating", "distance", "baggage"]);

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
  const results = COMPUTABLE.has(mention.kind) && !isBorrowed ? computed(checked, position, court) : [];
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
  const likely = COMPUTABLE.has(mention.kind)
    ? computed(checked, position, court, mention.difference ? 2 : 4)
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

/** A saving or a surcharge is not confirmed by a price that happens to equal it, only by a charge in a hotel's rules. */
function statedSupport(mention: Stated, binding: PlacedBinding, setting: Setting): Support | undefined {
  const support = directSupport(mention, binding, setting);
  const isDifference = mention.difference === "likely" && COMPUTABLE.has(mention.kind);
  return isDifference && !support?.data.every(({ loose }) => loose) && mention.bound !== "from"
    ? undefined
    : support;
}

function directSupport(mention: Stated, binding: PlacedBinding, setting: Setting): Support | undefined {
  if (mention.difference === "certain" && COMPUTABLE.has(mention.kind)) return undefined;
  const among = (subjects: readonly Subject[], claim = mention): Support | undefined =>
    bestSupport(subjects.map((subject) => fit(claim, subject, setting.parties)), mention.value);
  const { subjects, peers, single, named } = binding;
  if (isSaidOfBoth(mention, binding) && !named.every((group) => among(group))) return undefined;
  const isGeneral = subjects.length === 0 || mention.kind === "city" || mention.negated === "direct" ||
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

function isSaidOfBoth(mention: Stated, { clause, named }: PlacedBinding): boolean {
  const { words, parts } = clause.sentence;
  const isOnly =
    clause.sentence.mentions.filter(({ kind, first }) => kind === mention.kind && first >= clause.first)
      .length === 1;
  return named.length === 2 && isOnly && ["station", "price", "stars"].includes(mention.kind) &&
    describesOffer(mention) &&
    !mention.bound && !mention.approximate && !mention.basis.total &&
    findPhrases(BOTH, words, parts[mention.first]!.first, mention.first)[0]?.value === "offers";
}

/** A number in a result of a shape that we do not know confirms any claim of that value. */
function plainSupport(mention: Stated, { index }: Setting): Support | undefined {
  if (mention.kind === "date" || mention.kind === "time" || (mention.data && mention.kind !== "number")) {
    return undefined;
  }
  const value = mention.kind === "number" ? Number(mention.text) : mention.value;
  const isKnownShape = (slot: number): boolean =>
    index.results[slot]!.search !== undefined || index.results[slot]!.offers.length > 0;
  const data = valuesNear(index, "plain", value, toleranceOf(mention))
    .filter(({ slot }) => mention.kind === "seats_left" || !isKnownShape(slot));
  return data[0] && { match: data[0].value === value ? "exact" : "rounded", value: data[0].value, data };
}

/** Tutu's cashback, in per cent, where the sentence speaks of it. */
function cashbackRates({ binding, mention }: Checked, { index }: Court): Operand[] {
  if (mention.kind !== "price" || findPhrases(CASHBACK, binding.clause.sentence.words).length === 0) {
    return [];
  }
  const rates =
    index.values.get("plain")?.filter(({ pointers }) => pointers[0]!.endsWith("/cashback/rate_pct")) ?? [];
  return rates.slice(-1).map((datum) => ({ value: datum.value, data: [datum] }));
}

function computed(checked: readonly Checked[], position: number, court: Court, most = Infinity): Operand[] {
  const { mention } = checked[position]!;
  const said = court.traveller.turns.at(-1)?.flatMap(({ mentions }) => mentions) ?? [];
  const deadlines = said.filter(({ kind }) => kind === "time").map(({ value }) => ({ value, data: [] }));
  const alike = operandsFor(mention.kind, checked, position, court).slice(0, most);
  return derivations(mention, {
    alike,
    rates: cashbackRates(checked[position]!, court),
    times: mention.kind === "duration"
      ? [
        ...operandsFor("time", checked, position, court).slice(0, 12),
        ...deadlines.slice(0, 2),
      ]
      : [],
    budgets: mention.kind === "price"
      ? [...court.traveller.numbers].filter((value) => value >= 500 && value % 50 === 0).slice(-5)
      : said.filter(({ kind, bound }) => kind === mention.kind && bound).map(({ value }) => value).slice(-2),
    parties: court.parties,
  }).filter(({ data }) => data.length > 0);
}
