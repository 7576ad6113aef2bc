/** Case endings of Russian nouns and adjectives, and the English plural. */
export const CASE_ENDINGS: ReadonlySet<string> = new Set(
  ("а я у ю е и ы о ь й ой ей ом ем ам ям ах ях ов ев ью ая яя ое ее ые ие ый ий ую юю ым им ых их " +
    "ами ями ого его ому ему ыми ими s es").split(" "),
);

/** The same as a tree, from the last letter back: a look-up by slices would make new strings for every word. */
interface Endings {
  readonly isWhole: boolean;
  readonly before: ReadonlyMap<number, Endings>;
}

function treeOf(endings: readonly string[]): Endings {
  const byLast = Map.groupBy(endings.filter(Boolean), (ending) => ending.charCodeAt(ending.length - 1));
  return {
    isWhole: endings.includes(""),
    before: new Map([...byLast].map(([last, all]) => [last, treeOf(all.map((one) => one.slice(0, -1)))])),
  };
}

const ENDINGS = treeOf([...CASE_ENDINGS]);
const FLEETING_VOWEL = /(?<=[^аеиоуыэюя])[ео](?=[кцлнр]$)/;
const SHORT_STEM_ENDINGS: ReadonlySet<string> = new Set(["а", "е", "у", "ы", "и", "я", "ю", "ой"]);

/** Where the longest case ending that leaves three letters starts, in the word's first `end` letters. */
function startOfEnding(word: string, end: number): number {
  let start = end;
  let node: Endings | undefined = ENDINGS;
  for (let at = end - 1; at >= 3 && (node = node.before.get(word.charCodeAt(at))); at--) {
    if (node.isWhole) start = at;
  }
  return start;
}

/**
 * One key for all case forms of a normalized word: «орел» and «орла», «нижний» and «нижнего».
 * A stemmer does not give that for names, whose own last letters look like endings («Муром», «Ростов»),
 * so endings are cut until none is left.
 */
export function wordKey(word: string): string {
  if (word.charCodeAt(0) < 0x400) return word;
  if (word.length <= 4 && SHORT_STEM_ENDINGS.has(word.slice(2))) return word.slice(0, 2);
  let end = word.length;
  for (let cut = startOfEnding(word, end); cut < end; cut = startOfEnding(word, end)) end = cut;
  return word.slice(0, end).replace(FLEETING_VOWEL, "").replaceAll("ь", "");
}

export function sameWord(a: string, b: string): boolean {
  return a === b || wordKey(a) === wordKey(b);
}
