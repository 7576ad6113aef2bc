/** Case endings of Russian nouns and adjectives, and the English plural. */
export const CASE_ENDINGS: ReadonlySet<string> = new Set(
  ("а я у ю е и ы о ь й ой ей ом ем ам ям ах ях ов ев ью ая яя ое ее ые ие ый ий ую юю ым им ых их " +
    "ами ями ого его ому ему ыми ими s es").split(" "),
);

const FLEETING_VOWEL = /(?<=[^аеиоуыэюя])[ео](?=[кцлнр]$)/;
const SHORT_STEM_ENDINGS: ReadonlySet<string> = new Set(["а", "е", "у", "ы", "и", "я", "ю", "ой"]);

function withoutEnding(word: string): string {
  for (let length = 3; length > 0; length--) {
    if (word.length - length >= 3 && CASE_ENDINGS.has(word.slice(-length))) return word.slice(0, -length);
  }
  return word;
}

/**
 * One key for all case forms of a normalized word: «орел» and «орла», «нижний» and «нижнего».
 * A stemmer does not give that for names, whose own last letters look like endings («Муром», «Ростов»),
 * so endings are cut until none is left.
 */
export function wordKey(word: string): string {
  if (word.charCodeAt(0) < 0x400) return word;
  if (word.length <= 4 && SHORT_STEM_ENDINGS.has(word.slice(2))) return word.slice(0, 2);
  let stem = word;
  for (let cut = withoutEnding(stem); cut !== stem; cut = withoutEnding(stem)) stem = cut;
  return stem.replace(FLEETING_VOWEL, "").replaceAll("ь", "");
}

export function sameWord(a: string, b: string): boolean {
  return a === b || wordKey(a) === wordKey(b);
}
