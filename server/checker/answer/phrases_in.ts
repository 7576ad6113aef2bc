import { findPhrases, type PhraseMatch, type PhraseTable } from "../../language/text/phrase_table.ts";
import type { Words } from "./words.ts";

const cache = new WeakMap<Words, Map<PhraseTable<unknown>, readonly PhraseMatch<unknown>[]>>();

/** `findPhrases` for a cue that each claim of a sentence asks about: the sentence is searched only once. */
export function phrasesIn<T>(
  table: PhraseTable<T>,
  words: Words,
  from = 0,
  to = words.length,
): PhraseMatch<T>[] {
  const tables = cache.get(words) ?? new Map();
  cache.set(words, tables);
  if (!tables.has(table)) tables.set(table, findPhrases(table, words));
  return (tables.get(table) as readonly PhraseMatch<T>[]).filter(({ first }) => first >= from && first < to);
}
