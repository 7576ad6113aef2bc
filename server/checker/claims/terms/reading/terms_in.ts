import type { Words } from "../../../answer/words.ts";
import { overlap, type Sentence, type Span } from "../../../match/mention.ts";
import { type Phrase, phraseAt, type Text, textOf } from "./phrases.ts";
import { readTerms, type TermMention } from "./read_terms.ts";

/** The reader takes «₽» and «кг» for cues, so those values stay open to it. */
const CUED_VALUES: ReadonlySet<string> = new Set(["price", "baggage", "count", "seats_left", "car", "seat"]);
const OPENING_QUOTES = '«"“„';
const CLOSING_QUOTES = '»"”“';
/** «Комфорт с видом на море» is a name that makes claims. */
const DESCRIBING = /^(?:с|со)$/;
const LONGEST_ROOM_NAME = 6;
const NO_NAMES = /^(?:wi|fi|terminal)$/;
const CABIN = /^(?:эконом|бизнес|economy|business)$/;

const read = new WeakMap<Sentence, { text: Text; terms: readonly TermMention[] }>();

/** The terms of a sentence. Names and quotations claim none. */
export function termsIn(sentence: Sentence): readonly TermMention[] {
  return readingOf(sentence).terms;
}

export function phraseIn(sentence: Sentence, span: Span): Phrase {
  return phraseAt(readingOf(sentence).text, span);
}

/** Whether a phrase is idle but for these words: «лучше» is advice only where it compares nothing. */
export function isIdleBeside(span: Span, sentence: Sentence): boolean {
  const { text } = readingOf(sentence);
  const items = text.items.map((item) => overlap(item, span) ? { ...item, kind: "word" as const } : item);
  return phraseAt({ ...text, items }, span).idle;
}

function readingOf(sentence: Sentence): { text: Text; terms: readonly TermMention[] } {
  const known = read.get(sentence);
  if (known) return known;
  const { words, mentions } = sentence;
  const names = [
    ...mentions.filter(({ kind, hint }) => !hint && !CUED_VALUES.has(kind)),
    ...quotesIn(words).filter(({ first, next }) =>
      words[first]!.capital &&
      !(next - first <= LONGEST_ROOM_NAME &&
        words.slice(first, next).some(({ text }) => DESCRIBING.test(text)))
    ),
  ];
  const named = new Set(names.flatMap(({ first, next }) => words.slice(first, next)));
  const text = textOf(words, (at) => named.has(words[at]!) || isCapitalized(words, at));
  const reading = { text, terms: readTerms(text) };
  read.set(sentence, reading);
  return reading;
}

/** What stands between quotation marks. */
export function quotesIn(words: Words): Span[] {
  const quotes: Span[] = [];
  let first: number | undefined;
  for (const [at, { text }] of words.entries()) {
    if (first === undefined) first = OPENING_QUOTES.includes(text) ? at + 1 : undefined;
    else if (CLOSING_QUOTES.includes(text)) {
      if (at > first) quotes.push({ first, next: at });
      first = undefined;
    }
  }
  return quotes;
}

/** In the middle of a phrase, or before another capital, as in «Эконом Плюс». */
function isCapitalized(words: Words, at: number): boolean {
  const isTitle = (index: number): boolean =>
    words[index]?.capital === true && !words[index]!.allCapitals && !NO_NAMES.test(words[index]!.text);
  return isTitle(at) && (words[at - 1]?.kind === "word" || (isTitle(at + 1) && CABIN.test(words[at]!.text)));
}
