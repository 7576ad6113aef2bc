const LATIN_OF: Readonly<Record<string, string>> = Object.fromEntries(
  ("а:a б:b в:v г:g д:d е:e ж:zh з:z и:i й:i к:k л:l м:m н:n о:o п:p р:r с:s т:t у:u ф:f х:h ц:ts ч:ch " +
    "ш:sh щ:sh ъ: ы:i ь: э:e ю:u я:a").split(" ").map((pair) => pair.split(":")),
);

/** Spellings that the systems of transliteration disagree on, each with the one that the key uses. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/shch|sch/g, "sh"],
  [/kh/g, "h"],
  [/ph/g, "f"],
  [/th/g, "t"],
  [/tz/g, "ts"],
  [/c(?!h)|q/g, "k"],
  [/x/g, "ks"],
  [/w/g, "v"],
  [/[yj]/g, "i"],
  [/i+o/g, "e"],
  [/i+(?=[aeu])/g, ""],
  [/(.)\1+/g, "$1"],
];

/** One key for a normalized word in either alphabet: «ярославль», "yaroslavl" and "jaroslavl". */
export function soundKey(word: string): string {
  let key = "";
  for (const letter of word.normalize("NFC")) key += LATIN_OF[letter] ?? letter.normalize("NFD")[0];
  return SPELLINGS.reduce((text, [spelling, chosen]) => text.replace(spelling, chosen), key);
}
