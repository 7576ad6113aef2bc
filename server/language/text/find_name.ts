import { type Token, tokenize } from "./tokenize.ts";
import { wordKey } from "./word_key.ts";

export interface TokenSpan {
  readonly first: number;
  readonly next: number;
}

const INSIDE_A_NAME: ReadonlySet<string> = new Set("-.«»\"“”„'&");

/** The keys of a name's words and numbers, without its punctuation. */
export function nameKeys(name: string): string[] {
  return tokenize(name).filter(({ kind }) => kind !== "mark").map(({ text }) => wordKey(text));
}

/** The index after the name when it starts at `index`, in any case ending, with or without its hyphens and quotes. */
export function matchName(
  tokens: readonly Token[],
  index: number,
  keys: readonly string[],
): number | undefined {
  let at = index;
  for (const key of keys) {
    for (let skipped = 0; at > index && skipped < 3 && INSIDE_A_NAME.has(tokens[at]?.text ?? ""); skipped++) {
      at++;
    }
    const text = tokens[at]?.text;
    if (text === undefined || text[0] !== key[0] || wordKey(text) !== key) return undefined;
    at++;
  }
  return at > index ? at : undefined;
}

/** Every place where the name stands. */
export function findName(tokens: readonly Token[], name: string): TokenSpan[] {
  const keys = nameKeys(name);
  const spans: TokenSpan[] = [];
  for (let first = 0; first < tokens.length; first++) {
    const next = matchName(tokens, first, keys);
    if (next !== undefined) spans.push({ first, next });
  }
  return spans;
}
