/** A total whose parts the answer lists. */
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import { textAt } from "../../../language/text/tokenize.ts";
import { type BoundBlock, isListed, sentenceBefore } from "../../binding/clause.ts";
import type { Datum } from "../../evidence/datum.ts";
import { cuesIn, hasCue, labelOf, pieceOf } from "../../match/cues.ts";
import { type Amount, isSum, partsOf } from "./amount.ts";
import { type Figure, hasPrice, TOTAL } from "./figure.ts";
import { type Entry, type Ledger, partOfTrip } from "./ledger.ts";

const LEAVING_OUT = anyOf("без, кроме, только, пока, without, excluding, only");
const PART = oneOf({
  rides: "дорог~, билет*, транспорт*, перелет*, проезд, travel, tickets",
  stays: "жиль*, проживани*, отел~, гостиниц~, hotels",
});

const RESTATING = anyOf(
  "то есть, это, или, значит, выходит, получается, по, примерно, около, всего, переплат~, доплат~, разниц~, экономи~, or, that is, about",
);

/** The figures that a total is made of: those of its sentence or of the one before, its column, or one from each item of a list. */
export function itemsOf(figure: Figure, { entries }: Ledger): Entry[] {
  const { block, sentence } = figure.clause;
  if (figure.sense !== "total") return [];
  const before = entries.filter(({ figure: other }) =>
    other.clause.sentence === sentence && other.mention.first < figure.mention.first
  );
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

/** The items that a total must add up: no word narrows it, and they are parts of one trip, none an alternative to another. */
export function listedParts(figure: Figure, ledger: Ledger): Amount[] {
  const items = itemsOf(figure, ledger);
  const amounts = items.map(({ amount }) => amount);
  const isOwnSentence = items[0]?.figure.clause.sentence === figure.clause.sentence;
  const mustAddUp = items.length > 1 && isWhole(figure, items) &&
    (isOwnSentence || figure.clause.tie !== "named") &&
    amounts.every(({ isDifference }) => !isDifference) && areApart(amounts.map(partsOf));
  return mustAddUp ? amounts : [];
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

/**
 * «Итого 15 540 ₽, с каждой по…» and «вместе 57 357 ₽, то есть переплата…» are of that whole total. A difference may
 * leave out a part, unless that was quoted at another price before and so has changed too.
 */
export function omitsPartOfTotal(amount: Amount, figure: Figure, { entries, earlier }: Ledger): boolean {
  const total = entries.findLast(({ figure: other }) =>
    other.clause.sentence === figure.clause.sentence && other.mention.first < figure.mention.first
  );
  if (!total || total.figure.sense !== "total" || !isSum(total.amount) || !restates(figure, total.figure)) {
    return false;
  }
  const whole = partsOf(total.amount).filter(({ loose }) => !loose);
  const taken = (part: Datum): Datum[] =>
    partsOf(amount).filter((one) => partOfTrip(one) === partOfTrip(part));
  if (figure.sense !== "difference") {
    return figure.basis.some(({ value }) => value.heads === 1) &&
      (amount.isDifference === true || whole.some((part) => taken(part).length === 0));
  }
  const kept = whole.filter((part) => taken(part).every(({ value }) => value === part.value));
  return kept.length < whole.length && kept.some((part) => {
    const before = earlier.flatMap(partsOf).filter(({ subject }) => subject === part.subject);
    return before.length > 0 && before.every(({ value }) => value !== part.value);
  });
}

/** No word after the total says that the figure is of something else. */
function restates({ clause: { sentence }, mention, basis }: Figure, total: Figure): boolean {
  const rest = { first: total.mention.next, next: sentence.words.length };
  const known = [mention, ...basis, ...total.basis, ...cuesIn(RESTATING, sentence.words, rest)];
  return sentence.words.every(({ kind }, at) =>
    at < rest.first || kind === "mark" || known.some(({ first, next }) => at >= first && at < next)
  );
}
