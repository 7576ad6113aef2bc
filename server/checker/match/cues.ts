/** Where to look for the words that qualify a value: its piece of the sentence, and its table's header. */
import type { Found, Reader } from "../../language/text/pattern.ts";
import { anyOf, findAll, findFirst } from "../../language/text/readers.ts";
import { textAt, type Token } from "../../language/text/tokenize.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Word } from "../answer/words.ts";
import type { Kind } from "../evidence/datum.ts";
import { type Mention, ofKind, type Sentence, type Span, within } from "./mention.ts";

const FILLER = anyOf(
  "в, на, с, со, из, и, а, за, от, уже, всего, ровно, туда, обратно, at, in, on, from, and, out, back",
);
/** What stands before a building's number, which is no date and no train. */
export const ADDRESS = anyOf(
  "д ., дом~, корпус~, ул . _ ,?, улиц~ _ ,?, проспект~, шоссе, переул*, набережн*",
);
const LONGEST_CELL = 60;
const LONGEST_LEAD_IN = 3;

export function cuesIn<T>(read: Reader<T>, tokens: readonly Token[], span?: Span): Found<T>[] {
  return span ? findAll(read, tokens, span.first, span.next) : [];
}

export function hasCue(read: Reader<unknown>, tokens: readonly Token[], span?: Span): boolean {
  return span !== undefined && findFirst(read, tokens, span.first, span.next) !== undefined;
}

export function wholeOf({ words }: Pick<Sentence, "words">): Span {
  return { first: 0, next: words.length };
}

export function pieceOf({ pieces }: Sentence, { first }: Span): Span {
  return pieces.find(({ next }) => next > first)!;
}

/** All such cues of a sentence. */
export function cuesOf<T>({ words }: Sentence, read: Reader<T>): Found<T>[] {
  return findAll(read, words);
}

export function says({ words }: Sentence, read: Reader<unknown>): boolean {
  return findFirst(read, words) !== undefined;
}

/** Whether a value's piece, or the header of its cell, has the cue. */
export function saysOf(sentence: Sentence, value: Span, read: Reader<unknown>): boolean {
  return spansOf(sentence, value).some((span) => hasCue(read, sentence.words, span));
}

export function spansOf(sentence: Sentence, value: Span): [piece: Span, header: Span | undefined] {
  return [pieceOf(sentence, value), labelOf(sentence.words, value.first)];
}

/** The values of some kinds in a value's piece, itself included. */
export function beside(sentence: Sentence, value: Span, ...kinds: Kind[]): Mention[] {
  return ofKind(within(sentence.mentions, pieceOf(sentence, value)), ...kinds);
}

/** The cues that say what sort of value it is: those of its piece, if it is alone of its kind there, or else its header's. */
export function sortsOf<T>(sentence: Sentence, value: Mention, read: Reader<T>): T[] {
  const [piece, header] = spansOf(sentence, value);
  const own = beside(sentence, value, value.kind).length === 1 ? cuesIn(read, sentence.words, piece) : [];
  return (own.length > 0 ? own : cuesIn(read, sentence.words, header)).map((cue) => cue.value);
}

/** Its piece; for a value in brackets, together with the words around the brackets. */
export function hostOf(sentence: Sentence, value: Span): Span {
  const { words, pieces } = sentence;
  const piece = pieceOf(sentence, value);
  const at = pieces.indexOf(piece);
  if (textAt(words, piece.first) !== "(" || textAt(words, piece.next) !== ")" || at === 0) return piece;
  return { first: pieces[at - 1]!.first, next: pieces[at + 1]!.next };
}

/** Whether a value's piece holds nothing but values, names and the little words between them. */
export function hasNoOtherWords(sentence: Sentence, value: Span): boolean {
  const { words, mentions } = sentence;
  const { first, next } = pieceOf(sentence, value);
  return words.slice(first, next).every(({ kind, label }, at) =>
    kind !== "word" || label || FILLER(words, first + at) ||
    mentions.some((one) => one.first <= first + at && first + at < one.next)
  );
}

/** It is bold from end to end. */
export function isSetOff({ words }: Sentence): boolean {
  return words.every(({ marked, kind }) => marked || kind === "mark");
}

/** The header of the table cell that `index` stands in. */
export function labelOf(tokens: readonly Token[], index: number): Span | undefined {
  let next = index - 1;
  while (
    next >= 0 && index - next < LONGEST_CELL && ![CELL_MARK, LABEL_MARK].includes(textAt(tokens, next))
  ) next--;
  if (textAt(tokens, next) !== LABEL_MARK) return undefined;
  let first = next;
  while (first > 0 && textAt(tokens, first - 1) !== CELL_MARK) first--;
  return { first, next };
}

/** Whether the cell's header, or a lead-in such as «Цена:», says this of the value at `index`. */
export function isTitled(read: Reader<unknown>, tokens: readonly Token[], index: number): boolean {
  const isLedIn = textAt(tokens, index - 1) === ":" && tokens[index]!.gap > 0;
  return hasCue(
    read,
    tokens,
    isLedIn ? { first: index - 1 - LONGEST_LEAD_IN, next: index - 1 } : labelOf(tokens, index),
  );
}

/** Rules see plain tokens, and those of an answer know their case. */
export function wordAt(tokens: readonly Token[], index: number): Partial<Word> {
  return tokens[index] ?? {};
}

/** Reads nothing, and only where no word follows: the figure before it has no unit. */
export const NO_WORD: Reader<true> = (tokens, first) =>
  tokens[first]?.kind === "word" || textAt(tokens, first) === "%"
    ? undefined
    : { value: true, first, next: first };
