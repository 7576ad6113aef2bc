import { LRUCache } from "lru-cache";
import { CARDINALS } from "../../language/lexicon/number_words.ts";
import { soundKey } from "../../language/text/sound_key.ts";
import { wordKey } from "../../language/text/word_key.ts";
import { tokensOf } from "../answer/words.ts";

const ENDING = /(?<=.{3})(?:[aeiou]|[eo][vm])$/;
const FLEETING_VOWEL = /(?<=[^aeiou])[eo](?=[klnr]$)/;
/** These keep keys of their own, so that «Инн» is not taken for "in". */
export const LINKS: ReadonlySet<string> = new Set(
  "на в у с и от из по для near on at in of by the and a".split(" "),
);
const keys = new LRUCache<string, string>({ max: 20_000 });

/** One key for a word of a name in any case ending and in either alphabet: «Шереметьева» and "Sheremetyevo". */
export function nameKey(word: string): string {
  if (LINKS.has(word)) return `~${word}`;
  // «Три» and «Трёх» share no stem.
  if (CARDINALS.has(word)) return `#${CARDINALS.get(word)}`;
  let key = keys.get(word);
  if (key === undefined) {
    key = /^\d/.test(word) ? word : soundKey(wordKey(word));
    while (ENDING.test(key)) key = key.replace(ENDING, "");
    key = key.replace(FLEETING_VOWEL, "").replace(
      /(.)\1$/,
      (pair, letter) => /\d/.test(pair) ? pair : letter,
    );
    keys.set(word, key);
  }
  return key;
}

export function nameWords(name: string): string[] {
  return tokensOf(name).filter(({ kind }) => kind !== "mark").map(({ text }) => text);
}

export function keySet(words: string): ReadonlySet<string> {
  return new Set(nameWords(words).map(nameKey));
}
