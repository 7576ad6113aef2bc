import { isTypoOf } from "../../language/text/is_typo_of.ts";
import { placeNamed } from "../../language/entities/known_place.ts";
import { soundKey } from "../../language/text/sound_key.ts";
import { tokenize } from "../../language/text/tokenize.ts";
import { sameWord } from "../../language/text/word_key.ts";

/**
 * How the place that Tutu searched relates to the one asked for. `longer` has the asked name and more
 * («Ростов-на-Дону» for «Ростов»). `unknown` may be either: a shorter name, or one in another alphabet.
 */
export type PlaceMatch = "same" | "longer" | "other" | "unknown";

/** Short names that usually mean one large city, but are another town's too. */
const SHARED_NAMES = ["ростов", "новгород", "петропавловск"];

const GENERIC_WORDS: ReadonlySet<string> = new Set(
  ["г", "город", "пос", "поселок", "пгт", "село", "деревня", "станция", "курорт", "на", "on", "city"],
);

/** In a shorter word one changed letter makes another city: Омск, Орск, Томск. */
const SHORTEST_WITH_TYPO = 6;
const LONGEST_NAME = 200;

export function placeWords(name: string): string[] {
  return tokenize(name.slice(0, LONGEST_NAME)).map(({ kind, text }) => kind === "mark" ? "" : text)
    .filter((word) => word !== "" && !GENERIC_WORDS.has(word));
}

export function comparePlaces(asked: string, searched: string): PlaceMatch {
  if (asked === searched) return "same";
  const [ours, theirs] = [placeWords(asked), placeWords(searched)];
  if (ours.length === 0) return "same";
  const [meant, found] = [knownCity(asked, ours), knownCity(searched, theirs)];
  if (meant && found) return meant === found ? "same" : "other";
  if (isAbbreviation(ours, theirs)) return "same";
  if (hasAll(ours, theirs)) return hasAll(theirs, ours) ? "same" : "unknown";
  if (hasAll(theirs, ours)) return "longer";
  return isLatin(ours.join("")) === isLatin(theirs.join("")) ? "other" : "unknown";
}

/** Whether each of `words` is in `name`, in any case ending, order or alphabet. */
export function hasAll(name: readonly string[], words: readonly string[]): boolean {
  return words.every((word) => name.some((own) => sameName(own, word)));
}

function sameName(left: string, right: string): boolean {
  // «Пушкино» is no form of «Пушкин», though «о» is an ending.
  if (left === `${right}о` || right === `${left}о`) return false;
  if (sameWord(left, right)) return true;
  const [a, b] = [soundKey(left), soundKey(right)];
  return a === b || (Math.max(left.length, right.length) >= SHORTEST_WITH_TYPO && isTypoOf(a, b));
}

/** The well-known city that a nickname, an English name or an airport stands for. */
function knownCity(name: string, words: readonly string[]): string | undefined {
  return hasAll(SHARED_NAMES, words) ? undefined : placeNamed(name.slice(0, LONGEST_NAME))?.city;
}

/** «Мск», «Екб», «СПб», «НН»: the first letter, then one or two of the name's consonants in their order. */
function isAbbreviation(ours: readonly string[], theirs: readonly string[]): boolean {
  if (!/^\p{L}[^аеиоуыэюяaeiouy ]{1,2}$/u.test(ours.join(" "))) return false;
  const letters = [...ours.join("")].map(soundKey);
  const name = [...theirs.join("")].map(soundKey);
  let at = 0;
  return letters[0] === name[0] && letters.every((letter) => (at = name.indexOf(letter, at) + 1) > 0);
}

function isLatin(text: string): boolean {
  return /^[\p{Script=Latin}\d]*$/u.test(text);
}
