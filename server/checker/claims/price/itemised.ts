/** A total whose parts the answer lists. */
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import {
  type BoundBlock,
  isListed,
  ownReferences,
  sentenceBefore,
  subjectsIn,
} from "../../binding/clause.ts";
import { type Datum, heldBy } from "../../evidence/datum.ts";
import { cuesIn, hasCue, labelOf, pieceOf } from "../../match/cues.ts";
import { type Amount, partsOf, paysFor } from "./amount.ts";
import { type Figure, hasPrice, TOTAL } from "./figure.ts";
import { type Entry, type Ledger, partOfTrip } from "./ledger.ts";

const LEAVING_OUT = anyOf("без, кроме, только, пока, without, excluding, only");
const PART = oneOf({
  rides: "дорог~, билет*, транспорт*, перелет*, проезд, travel, tickets",
  stays: "жиль*, проживани*, отел~, гостиниц~, hotels",
});

/** The figures that a total is made of: those of its sentence or of the one before, its column, or one from each item of a list. */
export function itemsOf(figure: Figure, { entries }: Ledger): Entry[] {
  const { block, sentence } = figure.clause;
  const own = entries.filter((entry) => entry.figure.clause.sentence === sentence);
  const before = own.filter((entry) => entry.figure.mention.first < figure.mention.first);
  const after = own.filter((entry) => entry.figure.mention.first > figure.mention.first);
  if (block.form !== "row" && opensSum(figure) && after.length > 1) return after;
  if (figure.sense !== "total") return [];
  if (block.form !== "row" && before.length > 1) return before;
  const earlier = sentenceBefore(figure.clause);
  if (earlier) return entries.filter((entry) => entry.figure.clause.sentence === earlier);
  const column = block.form === "row" ? columnOf(figure) : undefined;
  const rows = linesAbove(block).map((row) =>
    entries.filter(({ figure: other }) =>
      other.clause.block === row && (column === undefined || columnOf(other) === column)
    )
  );
  return rows.some((cells) => cells.length > 1) ? [] : rows.flat();
}

/** «29 461 ₽: дорога 10 261 ₽ и отель 19 200 ₽». */
function opensSum({ clause, mention, sense }: Figure): boolean {
  return textAt(clause.sentence.words, mention.next) === ":" && (sense === "total" || clause.tie === "none");
}

function linesAbove({ previous }: BoundBlock): BoundBlock[] {
  const lines: BoundBlock[] = [];
  for (let line = previous; line && isListed(line) && line.form === previous!.form; line = line.previous) {
    lines.unshift(line);
  }
  return lines;
}

function columnOf({ clause: { sentence: { words } }, mention }: Figure): number | undefined {
  return words[labelOf(words, mention.first)?.first ?? -1]?.start;
}

/** A total that no word narrows, over the parts of one trip, none of them an alternative to another. */
export function mustAddUp(figure: Figure, items: readonly Entry[]): boolean {
  const isOwnSentence = items[0]?.figure.clause.sentence === figure.clause.sentence;
  return items.length > 1 && (isWhole(figure, items) || opensSum(figure)) &&
    (isOwnSentence || figure.clause.tie !== "named") &&
    items.every(({ amount }) => !amount.isDifference) && areApart(items.map(({ amount }) => partsOf(amount)));
}

/** Each pays for some part of the trip, and no two for the same. */
function areApart(items: readonly (readonly Datum[])[]): boolean {
  const parts = items.flatMap((prices) => [...new Set(prices.map(partOfTrip))]);
  return items.every(({ length }) => length > 0) && new Set(parts).size === parts.length;
}

/** «Итого за дорогу» is whole where all its items are rides. */
function isWhole({ clause: { sentence, block }, mention }: Figure, items: readonly Entry[]): boolean {
  const { words } = sentence;
  const piece = block.form === "row" ? sentence.pieces[0]! : pieceOf(sentence, mention);
  const kinds = new Set(
    items.flatMap(({ amount }) => partsOf(amount)).map(({ covers }) => covers === "stay" ? "stays" : "rides"),
  );
  const isNarrowed = hasCue(LEAVING_OUT, words, piece) ||
    cuesIn(PART, words, piece).some(({ value }) => kinds.size !== 1 || !kinds.has(value));
  if (block.form === "row") return hasCue(TOTAL, words, piece) && !isNarrowed;
  const lead = { first: piece.first, next: mention.first };
  return textAt(words, mention.first - (mention.bound ? 2 : 1)) === "=" ||
    (!hasPrice(sentence, lead) && hasCue(TOTAL, words, lead) && !isNarrowed);
}

/** Whether a sum holds all that the answer lists for this total, at the prices listed. A list may name its offers with no prices. */
export function holdsItems(figure: Figure, ledger: Ledger): (amount: Amount) => boolean {
  const items = itemsOf(figure, ledger);
  if (mustAddUp(figure, items)) {
    const needed = items.flatMap(({ amount }) => partsOf(amount));
    return (amount) => needed.every(({ value }) => partsOf(amount).some((part) => part.value === value));
  }
  const { block, tie } = figure.clause;
  const isBare = items.length === 0 && tie !== "named" && figure.sense === "total" &&
    isWhole(figure, items) &&
    block.sentences[0] === figure.clause.sentence;
  const named = isBare
    ? linesAbove(block).map(({ clauses }) => subjectsIn(clauses.flatMap(ownReferences)))
    : [];
  const prices = named.map((subjects) => heldBy(subjects, "price").filter(({ loose }) => !loose));
  return (amount) => !areApart(prices) || named.every((subjects) => paysFor(amount, subjects));
}
