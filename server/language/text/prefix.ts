/**
 * A text is read by hundreds of readers at every token, and nearly all of them find nothing there. So each says how
 * the tokens that it can open with begin, and is not asked at any other.
 */

const LETTERS = 64;
const [DIGIT, OTHER] = [59, 60];
export const PREFIXES = LETTERS * LETTERS;

/** A set of prefixes, a bit for each. */
export type Prefixes = Readonly<Int32Array>;

function letterOf(code: number): number {
  if (code >= 0x430 && code <= 0x44f) return code - 0x430 + 1;
  if (code >= 0x61 && code <= 0x7a) return code - 0x61 + 33;
  return code >= 0x30 && code <= 0x39 ? DIGIT : OTHER;
}

/** The first two letters of a token as one small number. All digits share one, and rare characters may. */
export function prefixOf(text: string): number {
  const code = text.charCodeAt(0);
  const first = letterOf(code);
  if (first === OTHER) return OTHER * LETTERS + (code & 0xff);
  return first * LETTERS + (first === DIGIT || text.length < 2 ? 0 : letterOf(text.charCodeAt(1)));
}

function setOf(prefixes: Iterable<number>): Prefixes {
  const bits = new Int32Array(PREFIXES / 32);
  for (const prefix of prefixes) bits[prefix >> 5]! |= 1 << prefix;
  return bits;
}

export function prefixesOf(texts: readonly string[]): Prefixes {
  return setOf(texts.map(prefixOf));
}

/** Those of all words with the same first letter as one of these, which a word with a typo keeps. */
export function initialsOf(words: readonly string[]): Prefixes {
  const rows = new Set(words.map((word) => letterOf(word.charCodeAt(0)) * LETTERS));
  return setOf([...rows].flatMap((row) => Array.from({ length: LETTERS }, (_, second) => row + second)));
}

export const ANY_DIGITS: Prefixes = prefixesOf(["0"]);

/** Here and below, `undefined` stands for every prefix. */
export function unionOf(sets: readonly (Prefixes | undefined)[]): Prefixes | undefined {
  if (sets.length === 1) return sets[0];
  const bits = new Int32Array(PREFIXES / 32);
  for (const set of sets) {
    if (!set) return undefined;
    for (let at = 0; at < bits.length; at++) bits[at]! |= set[at]!;
  }
  return bits;
}

export function holds(set: Prefixes | undefined, prefix: number): boolean {
  return set === undefined || (set[prefix >> 5]! & 1 << prefix) !== 0;
}

/** Whether every set holds at least one of these. */
export function holdsEach(sets: readonly Prefixes[], prefixes: readonly number[]): boolean {
  for (const set of sets) {
    let at = 0;
    while (at < prefixes.length && !holds(set, prefixes[at]!)) at++;
    if (at === prefixes.length) return false;
  }
  return true;
}

type Text = readonly { readonly prefix: number }[];

const present = new WeakMap<Text, readonly number[]>();
let latest: { tokens?: Text; prefixes: readonly number[] } = { prefixes: [] };

/** The distinct prefixes of a text's tokens. */
export function prefixesIn(tokens: Text): readonly number[] {
  if (tokens === latest.tokens) return latest.prefixes;
  let prefixes = present.get(tokens);
  if (!prefixes) present.set(tokens, prefixes = [...new Set(tokens.map(({ prefix }) => prefix))]);
  latest = { tokens, prefixes };
  return prefixes;
}
