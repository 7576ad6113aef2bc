/** That a trip or an offer fits the traveller's budget, or does not. */
import { grammar, rule } from "../../../language/text/grammar.ts";
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, optional } from "../../../language/text/readers.ts";
import { type Clause, isListed, ownReferences, subjectsIn } from "../../binding/clause.ts";
import { dataOf } from "../../evidence/datum.ts";
import { cuesIn, hasCue, pieceOf, says, saysOf } from "../../match/cues.ts";
import type { Span } from "../../match/mention.ts";
import { isProposal } from "../../match/mood.ts";
import { type Finding, finding, flagged } from "../claim.ts";
import { fareWordsIn, isOtherFare } from "../fare_words.ts";
import { type Amount, amountOf, partsOf, paysFor } from "./amount.ts";
import { hasPrice } from "./figure.ts";
import { type Budget, budgetsMeant, type Entry, type Ledger, partOfTrip } from "./ledger.ts";

const BUDGET = anyOf("бюджет*, лимит*, норматив*, котел, budget, cap, limit");
const FITTING = anyOf("укладыва*, уложи*, вписыва*, впиш*, влеза*, влез*, помеща*, умеща*, fit, fits");
const PASSING = anyOf("проход*, вход*, попада*");
const NOT = optional(anyOf("не, doesnt, dont, not, wont"));
const EVERY = anyOf(
  "все, оба, обе, любой, любая, любым, любом, каждом, обоих, каждый, all, both, either, any",
);
/** The words are about some of the offers, or about a sum that the answer does not give. */
const PARTLY = anyOf(
  "только, лишь, кроме, почти, часть, целиком, без, иначе, бы, чтобы, only, except, almost",
);

const ALSO_FOR = anyOf("и на");
const SOME = anyOf(":, вариант*, отел*, поезд*, рейс*, тариф*, номер*, option*");

const FIT = grammar<boolean>([
  rule({
    name: "fits",
    pattern: [
      "<not> <fitting>",
      "<not> хватит|хватает вашего|твоего? <budget>",
      "<budget> <not> хватит|хватает",
      "в ваш|твой|наш? <budget> <not> <passing>",
      "<not> <passing> в ваш|твой|наш? <budget>",
    ],
    parts: { not: NOT, fitting: FITTING, passing: PASSING, budget: BUDGET },
    yields: ({ not }) => !not,
    examples: { "укладываетесь с запасом": true, "в лимит не входит": false },
  }),
  rule({
    name: "within the budget",
    pattern: ["в бюджете|лимите", "в пределах|рамках <budget>", "within|under the|your? <budget>"],
    parts: { budget: BUDGET },
    yields: () => true,
    examples: { "тоже в бюджете": true },
  }),
  rule({
    name: "over the budget",
    pattern: [
      "выше|сверх|дороже|больше|вне|превыша* ваш~|твоего? <budget>",
      "выход*|выйд* за рамки? <budget>",
      "over|above|exceeds the|your? <budget>",
    ],
    parts: { budget: BUDGET },
    notAfter: anyOf("не, not"),
    yields: () => false,
    examples: { "чуть выше бюджета": false, "не выше бюджета": undefined },
  }),
]);

/** It is wrong only if it is so by every budget that it can mean, however that budget is read. */
export function* judgeBudgetFit(clauses: readonly Clause[], ledger: Ledger): Iterable<Finding | undefined> {
  for (const clause of ledger.budgets.length > 0 ? clauses : []) {
    for (const cue of cuesIn(FIT, clause.sentence.words, clause)) yield misfit(cue, clause, ledger);
    yield;
  }
}

function misfit(cue: Found<boolean>, clause: Clause, ledger: Ledger): Finding | undefined {
  const { sentence } = clause;
  if (isProposal(sentence) || saysOf(sentence, cue, PARTLY)) return undefined;
  const amounts = classesMeant(cue, clause, ledger) ?? amountsMeant(cue, clause, ledger);
  const wrong = amounts.filter((amount) =>
    budgetsMeant(ledger, sentence).every((budget) =>
      cue.value ? exceeds(amount, budget, ledger) : isTotal(amount) && amount.value <= budget.value
    )
  );
  return wrong[0] && (wrong.length === amounts.length || saysOf(sentence, cue, EVERY))
    ? finding("comparison", sentence.words, cue, flagged("contradicted", partsOf(wrong[0])))
    : undefined;
}

function isTotal(amount: Amount): boolean {
  return amount.share === undefined && new Set(partsOf(amount).map(partOfTrip)).size > 1;
}

/** A budget for one offer may be for each person or each night without saying so. One for a whole trip is not. */
function exceeds(amount: Amount, { value, basis }: Budget, { counts }: Ledger): boolean {
  const isOpen = !isTotal(amount);
  const heads = basis.heads === 1 || (isOpen && basis.heads === undefined)
    ? amount.heads ?? Math.max(1, ...counts.heads)
    : 1;
  const nights = basis.nights === 1 || (isOpen && basis.nights === undefined)
    ? Math.max(1, ...partsOf(amount).map((part) => part.nights ?? 1))
    : 1;
  return amount.value > value * heads * nights * (amount.rooms ?? 1) && (isOpen || basis.nights !== 1);
}

/** «На купе бюджета хватит в любом»: that class's lowest price in the train named, or in each of the list above. */
function classesMeant(cue: Found<boolean>, clause: Clause, { entries }: Ledger): Amount[] | undefined {
  const { sentence, block } = clause;
  const piece = pieceOf(sentence, cue);
  const also = ALSO_FOR(sentence.words, piece.next) &&
    pieceOf(sentence, { first: piece.next, next: piece.next });
  const { sides } = fareWordsIn(sentence.words, [piece, also]);
  if (!cue.value || sides.get("category")?.length !== 1 || hasPrice(sentence)) return undefined;
  const listed = entries.map(({ figure }) => figure.clause).filter((item) =>
    isListed(item.block) && item.block.parent === block.previous?.parent && isListed(block.previous ?? block)
  );
  const named = subjectsIn(ownReferences(clause));
  const trains = named.length === 0 && saysOf(sentence, cue, EVERY) ? subjectsIn(listed) : named;
  const lowest = trains.flatMap((train) =>
    dataOf(train, "price").filter((price) =>
      price.fare?.category && !isOtherFare(price, { sides, keys: new Set() })
    )
      .sort((a, b) => a.value - b.value).slice(0, 1)
  );
  return lowest.length > 0 ? lowest.map(amountOf) : undefined;
}

/** The sum nearest to the words in their sentence; or else the answer's totals, as far as it names their offers. */
function amountsMeant(cue: Span, clause: Clause, { entries, budgets }: Ledger): Amount[] {
  const sums = entries.filter(({ amount, figure }) =>
    !amount.isDifference && partsOf(amount).length > 0 &&
    budgets.every(({ value }) => value !== figure.mention.value)
  );
  const own = sums.filter(({ figure }) => figure.clause.sentence === clause.sentence);
  const distance = ({ figure: { mention } }: Entry): number =>
    mention.first < cue.first ? cue.first - mention.next : mention.first - cue.next + 2;
  if (own.length > 0) {
    return own.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1).map(({ amount }) => amount);
  }
  const { sentence } = clause;
  const hasVerb = [FITTING, PASSING].some((verb) => hasCue(verb, sentence.words, cue));
  if (!hasVerb || (says(sentence, SOME) && !saysOf(sentence, cue, EVERY))) return [];
  const totals = sums.map(({ amount }) => amount).filter(isTotal);
  const widest = Math.max(...totals.map((total) => partsOf(total).length));
  const named = subjectsIn(ownReferences(clause));
  return totals.filter((total) =>
    partsOf(total).length === widest && (named.length === 0 || paysFor(total, named))
  );
}
