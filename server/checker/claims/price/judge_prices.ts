import { anyOf, readBefore } from "../../../language/text/readers.ts";
import type { ClaimReason } from "../../../report/grounding_report.ts";
import type { Clause } from "../../binding/clause.ts";
import { isLimit, ofKind } from "../../match/mention.ts";
import { referencesIn } from "../../binding/references.ts";
import { type Datum, heldBy, isOffer } from "../../evidence/datum.ts";
import type { Span } from "../../match/mention.ts";
import { type Court, derived, type Finding, finding, flagged, type Verdict } from "../claim.ts";
import { fareKindsIn, isOtherFare } from "../fare_words.ts";
import { formatValue } from "../format_value.ts";
import { confirmed, wasSaid } from "../hold_against.ts";
import { added, type Amount, amountOf, conflicts, partsOf, paysFor } from "./amount.ts";
import { merged } from "./basis.ts";
import { judgeBudgetFit } from "./budget_fit.ts";
import { listedParts } from "./itemised.ts";
import { formsFor } from "./totals.ts";
import { differenceOf } from "./differences.ts";
import { type Figure, figuresOf } from "./figure.ts";
import { settleAll } from "./settle_all.ts";
import { distinct, type Entry, type Ledger, lowestPrices } from "./ledger.ts";
import { openLedger } from "./open_ledger.ts";
import { judgeStatedBasis } from "./stated_basis.ts";
import type { Settlement } from "./settle_figure.ts";

const CHEAPER_THAN = anyOf("дешевле, cheaper than");

/** Prices, and the totals, shares and differences that follow from them, here or in earlier answers. */
export function* judgePrices(clauses: readonly Clause[], court: Court): Iterable<Finding | undefined> {
  let earlier: Entry[] = [];
  for (const [at, answer] of court.earlier.entries()) {
    const ledger = openLedger(answer, { ...court, earlier: court.earlier.slice(0, at) }, earlier);
    yield* settleAll(yield* figuresOf(answer), ledger, court);
    earlier = [...ledger.entries.toReversed(), ...earlier];
  }
  const ledger = openLedger(clauses, court, earlier);
  const figures = yield* figuresOf(clauses);
  const settled = yield* settleAll(figures, ledger, court);
  for (const figure of figures) yield* findingsOn(figure, settled.get(figure)!, ledger, court);
  yield* judgeStatedBasis(clauses, ledger);
  yield* judgeBudgetFit(clauses, ledger);
}

/** Words that misstate what a real sum covers are flagged with it, since either may be the slip. */
function* findingsOn(
  figure: Figure,
  settlement: Settlement,
  ledger: Ledger,
  court: Court,
): Iterable<Finding | undefined> {
  const { words } = figure.clause.sentence;
  const verdict = verdictOn(figure, settlement, ledger, court);
  yield verdict && finding("price", words, figure.mention, verdict);
  const { miscast } = settlement;
  if (verdict?.status !== "unavailable" || !miscast) return;
  const cue = figure.basis.find(({ value }) => conflicts(miscast, value, ledger.counts)) ??
    wrongFare(miscast, figure);
  if (cue) {
    yield finding("price", words, cue, flagged("wrong_role", partsOf(miscast)));
  }
}

/** The word of its clause that calls a real price another fare's. */
function wrongFare({ datum }: Amount, { clause, fare }: Figure): Span | undefined {
  const [word, other] = fareKindsIn(clause.sentence.words, clause).filter(({ side, holds, first }) =>
    datum && !clause.sentence.words[first]!.label && fare.sides.has(side) && !holds(datum) &&
    isOtherFare(datum, { sides: new Map([[side, fare.sides.get(side)!]]), keys: new Set() })
  );
  return other || ofKind(clause.mentions, "price").length > 1 ? undefined : word;
}

function verdictOn(
  figure: Figure,
  { found: amount, miscast }: Settlement,
  ledger: Ledger,
  court: Court,
): Verdict | undefined {
  const { mention } = figure;
  if (!amount) {
    const expected = expectedFor(figure, ledger, court);
    return miscast
      ? flagged("wrong_role", partsOf(miscast), expected)
      : flagged(reasonFor(figure), mention.data, expected);
  }
  if (wasSaid(mention, court) && (isLimit(mention) || !amount.datum)) {
    return limitVerdict(figure) ?? { status: "user_stated" };
  }
  if (amount.datum) {
    return confirmed(mention, [
      ...mention.data.filter(({ subject }) => subject === amount.datum!.subject),
      amount.datum,
    ]);
  }
  const places = partsOf(amount);
  if (places.length > 0) return derived(places);
  return limitVerdict(figure) ?? (amount.operands ? { status: "user_stated" } : undefined);
}

/** «002Й дешевле 3 000 ₽» is false when none of its prices is. */
function limitVerdict(figure: Figure): Verdict | undefined {
  const { mention, clause } = figure;
  const cue = readBefore(CHEAPER_THAN, clause.sentence.words, mention.first, 2);
  const prices = heldBy(clause.subjects, "price").filter(({ loose }) => !loose);
  const followsName = clause.references.length === 1 &&
    clause.references[0]!.next >= (cue?.first ?? Infinity) - 1;
  const isFalse = followsName && clause.tie === "named" && figure.basis.length === 0 && prices.length > 0 &&
    prices.every(({ value }) => value > mention.value);
  return isFalse ? flagged("contradicted", prices.slice(0, 1)) : undefined;
}

function reasonFor({ mention, clause, sense, basis }: Figure): ClaimReason {
  if (mention.data.length > 0 && sense !== "margin") return "other_offer";
  const isMultiple = heldBy(clause.subjects, "price").some(({ value }) =>
    Math.abs(mention.value / value - Math.round(mention.value / value)) < 1e-4
  );
  return isMultiple || basis.length > 0 || (sense !== "own" && sense !== "open")
    ? "bad_arithmetic"
    : "not_found";
}

/** The sum of a column, the difference of the two offers named, or the one price that fits the words. */
function expectedFor(figure: Figure, ledger: Ledger, { language }: Court): Verdict["expected"] {
  const [amount, other] = distinct(candidatesFor(figure, ledger));
  if (!amount || other) return undefined;
  const places = partsOf(amount);
  return { text: formatValue("price", amount.value, places[0], language), places };
}

function candidatesFor(figure: Figure, ledger: Ledger): Amount[] {
  const { clause, sense, mention } = figure;
  const listed = listedParts(figure, ledger);
  const basis = merged(figure.basis);
  const fitting = (amounts: readonly Amount[]): Amount[] =>
    amounts.filter((amount) => !conflicts(amount, basis, ledger.counts));
  if (listed.length > 0) return fitting([listed.reduce(added)]).filter(({ share }) => !share);
  if (sense === "margin") return marginsFor(figure, ledger);
  const isOfOne = clause.references.length <= 1 && [...clause.subjects].filter(isOffer).length === 1;
  const isBare = sense === "open" && ofKind(clause.mentions, "price").length === 1;
  if (!isOfOne || clause.tie === "context" || !(sense === "own" || isBare)) return [];
  const prices = heldBy(clause.subjects, "price").filter((datum) =>
    !datum.loose && !isOtherFare(datum, figure.fare)
  );
  const lowest = (all: readonly Datum[]): Datum[] =>
    all.filter(({ value }) => all.every((other) => value <= other.value));
  return (mention.bound === "from" ? lowest(prices) : prices).flatMap((datum) =>
    fitting(formsFor(amountOf(datum), figure, ledger)).slice(0, 1)
  );
}

/** Between two offers that its sentence names, each at the one price that the answer gives for it, or else at its lowest. */
function marginsFor(figure: Figure, { entries }: Ledger): Amount[] {
  const named = referencesIn(figure.clause.sentence);
  const [a, b] = named.map(({ subjects }) => {
    const stated = entries.map(({ amount }) => amount).filter((amount) => paysFor(amount, subjects));
    return distinct(stated.length > 0 ? stated : lowestPrices(subjects));
  });
  const isPlain = named.length === 2 && a!.length === 1 && b!.length === 1 && figure.counted.length === 0 &&
    figure.fare.sides.size === 0;
  return isPlain && !a![0]!.share ? [differenceOf(a![0]!, b![0]!)] : [];
}
