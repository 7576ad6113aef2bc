import { detectLanguage, type Language } from "../language/text/detect_language.ts";
import type { TokenSpan } from "../language/text/find_name.ts";
import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  type PhraseMatch,
  type PhraseTable,
} from "../language/text/phrase_table.ts";
import { isGlued, textAt, type Token, tokenize } from "../language/text/tokenize.ts";

const SENTENCE_ENDS: ReadonlySet<string> = new Set(".!?;\n…");
const CLAUSE_ENDS: ReadonlySet<string> = new Set([",", "(", ")", "а", "но", "зато", "but"]);
const ABBREVIATIONS: ReadonlySet<string> = new Set(
  ("тыс т чел взр реб мес г ст им н макс мин янв фев февр апр авг сен сент окт ноя нояб дек " +
    "st mt max min no jan feb mar apr aug sep sept oct nov dec").split(" "),
);

/**
 * One message being read. Readers run in turn and claim the tokens that they understood, so that a number
 * has one meaning: the 4 of «4 ночи» is never four guests.
 */
export class Utterance {
  readonly source: string;
  readonly language: Language;
  readonly tokens: readonly Token[];
  readonly #clauses: Int32Array;
  readonly #sentences: Int32Array;
  readonly #claimed: Uint8Array;

  constructor(text: string) {
    this.source = text;
    this.language = detectLanguage([text]);
    const tokens = this.tokens = tokenize(text);
    this.#clauses = new Int32Array(tokens.length);
    this.#sentences = new Int32Array(tokens.length);
    this.#claimed = new Uint8Array(tokens.length);
    let clause = 0;
    let sentence = 0;
    tokens.forEach(({ text }, index) => {
      const inNumber = tokens[index - 1]?.kind === "digits" && tokens[index + 1]?.kind === "digits" &&
        isGlued(tokens, index) && isGlued(tokens, index + 1);
      const abbreviates = text === "." && ABBREVIATIONS.has(textAt(tokens, index - 1));
      const endsSentence = SENTENCE_ENDS.has(text) && !inNumber && !abbreviates;
      if (endsSentence) sentence++;
      if (endsSentence || (CLAUSE_ENDS.has(text) && !inNumber)) clause++;
      this.#clauses[index] = clause;
      this.#sentences[index] = sentence;
    });
  }

  text(index: number): string {
    return textAt(this.tokens, index);
  }

  isWord(index: number): boolean {
    return this.tokens[index]?.kind === "word";
  }

  sameClause(a: number, b: number): boolean {
    return this.#clauses[a] !== undefined && this.#clauses[a] === this.#clauses[b];
  }

  sameSentence(a: number, b: number): boolean {
    return this.#sentences[a] !== undefined && this.#sentences[a] === this.#sentences[b];
  }

  /** The clauses in text order. Each but the first begins with the mark or the conjunction that opens it. */
  clauses(): TokenSpan[] {
    const starts = this.tokens.flatMap((_, index) => this.sameClause(index - 1, index) ? [] : [index]);
    return starts.map((first, index) => ({ first, next: starts[index + 1] ?? this.tokens.length }));
  }

  claim({ first, next }: TokenSpan): void {
    this.#claimed.fill(1, first, next);
  }

  isFree(first: number, next = first + 1): boolean {
    for (let index = first; index < next; index++) if (this.#claimed[index] !== 0) return false;
    return true;
  }

  at<T>(table: PhraseTable<T>, index: number): PhraseMatch<T> | undefined {
    return matchPhrase(table, this.tokens, index);
  }

  before<T>(table: PhraseTable<T>, index: number): PhraseMatch<T> | undefined {
    return matchPhraseBefore(table, this.tokens, index);
  }

  find<T>(table: PhraseTable<T>, from?: number, to?: number): PhraseMatch<T>[] {
    return findPhrases(table, this.tokens, from, to);
  }

  has<T>(table: PhraseTable<T>, from?: number, to?: number): boolean {
    return this.find(table, from, to).length > 0;
  }

  /** The phrases within `reach` tokens of a span that share its clause. */
  near<T>(table: PhraseTable<T>, { first, next }: TokenSpan, reach: number): PhraseMatch<T>[] {
    return this.find(table, first - reach, next + reach).filter((cue) => this.sameClause(cue.first, first));
  }

  /** The first index from `index`, in the given direction, whose token is not one of `words`. */
  skip(words: ReadonlySet<string>, index: number, direction: 1 | -1 = 1, most = 4): number {
    let at = index;
    while (Math.abs(at - index) < most && words.has(this.text(at))) at += direction;
    return at;
  }

  /** Tries `read` at each unclaimed token, left to right, and claims what it finds. */
  scan<T extends TokenSpan>(read: (index: number) => T | undefined): T[] {
    const found: T[] = [];
    for (let index = 0; index < this.tokens.length; index++) {
      const item = this.isFree(index) ? read(index) : undefined;
      if (!item || !this.isFree(index, item.next)) continue;
      this.claim(item);
      found.push(item);
    }
    return found;
  }
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(" "));
}
