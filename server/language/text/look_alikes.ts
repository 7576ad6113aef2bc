const LATIN = "abcehkmoptxy";
const CYRILLIC = "авсенкмортху";

function swapLetters(text: string, from: string, to: string): string {
  let swapped = "";
  for (const letter of text) swapped += to[from.indexOf(letter)] ?? letter;
  return swapped;
}

/** Lower-case text with each Latin letter whose capital looks Cyrillic replaced by that letter. */
export function toCyrillicLookAlikes(text: string): string {
  return swapLetters(text, LATIN, CYRILLIC);
}

export function toLatinLookAlikes(text: string): string {
  return swapLetters(text, CYRILLIC, LATIN);
}

/** A lower-case word typed in two alphabets, such as «мoсква» with a Latin o, in the one that it mostly uses. */
export function unmixScripts(word: string): string {
  const latin = word.match(/[a-z]/g)?.length ?? 0;
  const cyrillic = word.match(/[а-я]/g)?.length ?? 0;
  if (latin === 0 || cyrillic === 0) return word;
  return cyrillic >= latin ? toCyrillicLookAlikes(word) : toLatinLookAlikes(word);
}
