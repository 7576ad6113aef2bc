import { type Token, tokenize, withText } from "../../language/text/tokenize.ts";
import type { LinkTarget, PlainText } from "./strip_markup.ts";

/** A token of an answer. Its offsets are into the answer as it was written. */
export interface Word extends Token {
  readonly capital: boolean;
  readonly allCapitals: boolean;
  /** Bold, or a link's caption. */
  readonly marked: boolean;
  /** Copied from a table's header to stand before a cell. It gives cues and makes no claim. */
  readonly label: boolean;
  readonly link?: LinkTarget;
}

export type Words = readonly Word[];

const CONTRACTIONS: ReadonlySet<string> = new Set(["its", "thats", "theres", "heres", "whats", "lets"]);

export function wordsOf({ text, origin, marked, links }: PlainText): Word[] {
  return tokensOf(text).map((token): Word => {
    const link = links.get(token.start);
    return {
      kind: token.kind,
      text: token.text,
      prefix: token.prefix,
      gap: token.gap,
      start: origin[token.start]!,
      end: link?.end ?? origin[token.end - 1]! + 1,
      capital: isCapital(text[token.start]!),
      allCapitals: isCapital(text[token.start]!) && isCapital(text[token.end - 1]!),
      marked: marked[token.start]!,
      label: false,
      link,
    };
  });
}

/** Text that has no markup: a traveller's turn, or a string from a payload. */
export function plainWords(text: string): Word[] {
  return tokensOf(text).map((token): Word => {
    const capital = isCapital(text[token.start]!);
    const allCapitals = capital && isCapital(text[token.end - 1]!);
    const { kind, prefix, gap, start, end } = token;
    return {
      kind,
      text: token.text,
      prefix,
      gap,
      start,
      end,
      capital,
      allCapitals,
      marked: false,
      label: false,
      link: undefined,
    };
  });
}

/** The runs of words between separators, empty ones included. */
export function splitAt(words: Words, separator: string): Word[][] {
  const runs: Word[][] = [[]];
  for (const word of words) word.text === separator ? runs.push([]) : runs.at(-1)!.push(word);
  return runs;
}

/** A name's "'s" is dropped, so that "Aeroflot's" is the carrier. */
export function tokensOf(text: string): Token[] {
  return tokenize(text).map((token) =>
    "'’".includes(text[token.end - 2] ?? " ") && token.kind === "word" && token.text.endsWith("s") &&
      isCapital(text[token.start]!) && !CONTRACTIONS.has(token.text)
      ? withText(token, token.text.slice(0, -1))
      : token
  );
}

function isCapital(letter: string): boolean {
  return letter !== letter.toLowerCase();
}
