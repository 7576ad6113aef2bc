const LATIN = "ABCEHKMOPTXY";
const CYRILLIC = "АВСЕНКМОРТХУ";

/** The same for every way of writing a number: any case, no leading zeros, Latin letters that look Cyrillic. */
export function trainNumberKey(number: string): string {
  return [...number.toUpperCase().replace(/[^\p{L}\p{N}]/gu, "").replace(/^0+/, "")]
    .map((letter) => CYRILLIC[LATIN.indexOf(letter)] ?? letter)
    .join("");
}
