import { anyOf } from "../../../language/text/readers.ts";
import type { BoundBlock } from "../../binding/clause.ts";
import type { Datum } from "../../evidence/datum.ts";
import { hasCue, labelOf, pieceOf } from "../../match/cues.ts";
import {
  added,
  type Amount,
  canAdd,
  type Counts,
  mixesOf,
  multiplesOf,
  partsOf,
  scaled,
  sharesOf,
} from "./amount.ts";
import { type Figure, TOTAL } from "./figure.ts";
import { distinct, type Entry, type Ledger, partOfTrip } from "./ledger.ts";

const MOST_MIXED_PRICES = 4;
/** «Итого без отеля», «итого за дорогу». */
const QUALIFIED = anyOf(
  "без, кроме, только, пока, дорог~, билет*, жиль*, проживани*, транспорт*, перелет*, without, excluding, only, travel, tickets",
);

/**
 * Every sum of these amounts that pays for nothing twice, those of the first ones first. `keyOf` says what counts
 * as the same thing. Sums above `most` are not built on.
 */
export function* sumsOf(
  amounts: readonly Amount[],
  keyOf: (datum: Datum) => unknown,
  most: number,
): Iterable<Amount> {
  const bits = new Map<unknown, bigint>();
  const bitOf = (key: unknown): bigint => bits.get(key) ?? bits.set(key, 1n << BigInt(bits.size)).get(key)!;
  const sums: { amount: Amount; mask: bigint }[] = [];
  for (const amount of amounts) {
    const parts = partsOf(amount);
    const mask = (parts.length > 0 ? parts.map(keyOf) : [amount]).reduce(
      (all: bigint, key) => all | bitOf(key),
      0n,
    );
    for (let at = 0, count = sums.length; at < count; at++) {
      const other = sums[at]!;
      if (
        (other.mask & mask) !== 0n || other.amount.value + amount.value > most ||
        !canAdd(other.amount, amount)
      ) continue;
      sums.push({ amount: added(other.amount, amount), mask: other.mask | mask });
      yield sums.at(-1)!.amount;
    }
    sums.push({ amount, mask });
  }
}

/** Each operand as it may enter a total: as it stands, for the whole party, for the whole stay, or mixed with its fellows. */
export function addends(operands: readonly Amount[], counts: Counts): Amount[] {
  const whole = operands.map((amount) => {
    const nights = partsOf(amount)[0]?.nights;
    return amount.share === "night" && nights ? scaled(amount, nights, { nights, share: undefined }) : amount;
  });
  const mixes = Map.groupBy(mixedFares(whole, counts), (mix) => partsOf(mix)[0]!.subject);
  return distinct([
    ...whole.flatMap((amount) => [...multiplesOf(amount, counts), amount]),
    ...[...mixes.values()].flat(),
    ...operands,
  ]);
}

/** One party on several fares of one offer. */
export function mixedFares(amounts: readonly Amount[], counts: Counts): Amount[] {
  const units = amounts.filter(({ datum }) => datum).flatMap((amount) =>
    amount.heads === 1 || amount.rooms ? [amount] : sharesOf(amount, counts).slice(0, 1)
  );
  return [...Map.groupBy(distinct(units), (unit) => partsOf(unit)[0]!.subject).values()].flatMap((prices) =>
    (prices[0]!.rooms ? counts.rooms : counts.heads).flatMap((
      count,
    ) => [...mixesOf(prices.slice(0, MOST_MIXED_PRICES), count)])
  );
}

/** The figures that a total stands under: its column of a table, the one figure of each item of a list, or the figures before it in prose. */
export function columnAbove(figure: Figure, { entries }: Ledger): Entry[] {
  const { block } = figure.clause;
  const form = block.previous?.form;
  if (figure.sense !== "total") return [];
  const place = block.sentences.indexOf(figure.clause.sentence);
  const before = entries.filter(({ figure: other }) =>
    other.clause.sentence === figure.clause.sentence && other.mention.first < figure.mention.first
  );
  if (block.form !== "row" && before.length > 1) return before;
  if (place > 0) {
    return entries.filter(({ figure: other }) => other.clause.sentence === block.sentences[place - 1]);
  }
  if (form !== "row" && form !== "item") return [];
  const column = block.form === "row" ? columnOf(figure) : undefined;
  const rows: Entry[][] = [];
  for (let row: BoundBlock | undefined = block.previous; row?.form === form; row = row.previous) {
    rows.push(
      entries.filter(({ figure: other }) =>
        other.clause.block === row && (column === undefined || columnOf(other) === column)
      ),
    );
  }
  return rows.some((cells) => cells.length > 1) ? [] : rows.flat().toReversed();
}

function columnOf({ clause: { sentence: { words } }, mention }: Figure): number | undefined {
  return words[labelOf(words, mention.first)?.first ?? -1]?.start;
}

/** A bare «Итого» under the parts of one trip, none of them an alternative to another, must hold them all. */
export function mustAddUp(figure: Figure, column: readonly Entry[]): boolean {
  const { sentence, block } = figure.clause;
  const title = { first: 0, next: figure.mention.first };
  const parts = column.map(({ amount }) => [...new Set(partsOf(amount).map(partOfTrip))]);
  const lead = block.form === "row"
    ? sentence.pieces[0]!
    : { first: pieceOf(sentence, figure.mention).first, next: figure.mention.first };
  const isPlain = hasCue(TOTAL, sentence.words, lead) &&
    !hasCue(QUALIFIED, sentence.words, block.form === "row" ? title : pieceOf(sentence, figure.mention)) &&
    (figure.clause.tie !== "named" || column[0]?.figure.clause.sentence === sentence) &&
    (block.form === "row" ||
      !sentence.mentions.some(({ kind, first }) =>
        kind === "price" && first >= lead.first && first < lead.next
      ));
  return isPlain && column.length > 1 && column.every(({ isDifference }) => !isDifference) &&
    parts.every((own) => own.length > 0) && new Set(parts.flat()).size === parts.flat().length;
}
