/** The words near a term that its own entry asks about. */
import { findPhrases, phraseSet } from "../../../../language/text/phrase_table.ts";
import type { Span } from "../../../match/mention.ts";
import { phraseAround, type Text } from "./phrases.ts";
import { type Item, TERMS } from "./vocabulary.ts";

const NEARBY = new Map(
  TERMS.flatMap(({ unless, after = [] }) => [unless, ...after.map(([verbs]) => verbs)]).flatMap((list) =>
    list ? [[list, phraseSet(list)] as const] : []
  ),
);

/** One of its `unless` words is in its phrase, or in the next after a «но». */
export function isHedged(text: Text, at: number, from: number, to: number): boolean {
  const { unless } = text.items[at]!.term!;
  const end = text.items[to + 1]?.kind === "stop" ? phraseAround(text.items, to + 2)[1] : to;
  return unless !== undefined && cuesAmong(text, unless, from, end).length > 0;
}

/** The term that its nearest verb makes of it. A phrase with no other word, such as a cell, has its verb in the one before. */
export function byVerb(text: Text, item: Item, at: number): Item {
  if (!item.term?.after) return item;
  const { items } = text;
  const [from, to] = phraseAround(items, at);
  const isJoint = ({ kind }: Item, index: number): boolean => kind === "and" && index >= from && index < to;
  const isAlone = items.slice(from, to).every(({ kind }) => kind !== "word") &&
    (items[from - 1]?.kind === "pause" ||
      (items[from - 1]?.kind === "comma" && item.term.after.length === 1));
  const start = Math.max(
    items.findLastIndex((one, index) => index < at && isJoint(one, index)),
    isAlone
      ? phraseAround(items, items[from - 1]!.kind === "comma" ? labelBefore(items, from - 1) : from - 1)[0]
      : from,
  );
  const end = items.findIndex((one, index) => index > at && isJoint(one, index));
  const [nearest] = item.term.after.flatMap(([verbs, term]) =>
    cuesAmong(text, verbs, start, end < 0 ? to : end).map(({ first }) => ({
      term,
      distance: Math.abs(first - item.first),
    }))
  )
    .sort((a, b) => a.distance - b.distance);
  return nearest ? { ...item, term: nearest.term, form: "yes", verbal: true } : item;
}

function cuesAmong({ items, tokens }: Text, list: string, from: number, to: number): Span[] {
  return findPhrases(NEARBY.get(list)!, tokens, items[from]!.first, items[to - 1]!.next);
}

/** In a cell such as «Прибытие: 09:30, на следующий день» the verb is in the header. */
function labelBefore(items: readonly Item[], comma: number): number {
  const [from] = phraseAround(items, comma);
  return items[from - 1]?.kind === "pause" && items.slice(from, comma).every(({ kind }) => kind === "value")
    ? from - 1
    : comma;
}
