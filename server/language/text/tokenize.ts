import { unmixScripts } from "./look_alikes.ts";
import { prefixOf } from "./prefix.ts";

export interface Token {
  /** A run of letters, a run of digits, or any other single character. A line break is the mark "\n". */
  readonly kind: "word" | "digits" | "mark";
  /** In lower case, with «ё» as «е», every dash as "-", and no apostrophes or stress marks. */
  readonly text: string;
  /** `prefixOf(text)`, so change the text only through `withText`. */
  readonly prefix: number;
  /** UTF-16 offsets into the source. */
  readonly start: number;
  readonly end: number;
  /** How many characters of space stand before it: 0 for the «р» of «2500р». */
  readonly gap: number;
}

/** What a reader found: it covers the tokens from where it began up to, but not including, `next`. */
export interface Reading {
  readonly next: number;
}

const TOKEN = /(\p{L}[\p{L}\p{M}\u00ad]{0,99}(?:['’]\p{L}{1,20})?)|(\d+)|\n|[^\s\u200b-\u200d\u2060\ufe0f]/gu;
const PLAIN_WORD = /^(?:[a-z]+|[а-я]+)$/;
const UNSPOKEN = /[\p{M}\u00ad'’]/gu;
const DASHES = new Set("‐‑‒–—―−");

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let previousEnd = -1;
  for (const match of source.matchAll(TOKEN)) {
    const [raw, word, digits] = match;
    const kind = word ? "word" : digits ? "digits" : "mark";
    const text = word ? normalizeWord(word) : DASHES.has(raw) ? "-" : raw;
    const start = match.index;
    tokens.push({
      kind,
      text,
      prefix: prefixOf(text),
      start,
      end: start + raw.length,
      gap: start - previousEnd,
    });
    previousEnd = start + raw.length;
  }
  return tokens;
}

export function withText<T extends Token>(token: T, text: string): T {
  return { ...token, text, prefix: prefixOf(text) };
}

/** The token's text, or "" outside the list. */
export function textAt(tokens: readonly Token[], index: number): string {
  return index >= 0 && index < tokens.length ? tokens[index]!.text : "";
}

/** Whether the token is `text` and touches the one before it. */
export function isGlued(tokens: readonly Token[], index: number, text?: string): boolean {
  const token = tokens[index];
  return token?.gap === 0 && (text === undefined || token.text === text);
}

/** The digits at `index` when they touch the token before them. */
export function gluedDigits(tokens: readonly Token[], index: number): string | undefined {
  const token = tokens[index];
  return token?.kind === "digits" && token.gap === 0 ? token.text : undefined;
}

function normalizeWord(raw: string): string {
  const lower = raw.toLowerCase();
  if (PLAIN_WORD.test(lower)) return lower;
  return unmixScripts(lower.normalize("NFC").replace(UNSPOKEN, "").replaceAll("ё", "е"));
}
