import { isTypoOf } from "../../language/is_typo_of.ts";
import { soundKey } from "../../language/sound_key.ts";
import { tokenize } from "../../language/tokenize.ts";
import { sameWord } from "../../language/word_key.ts";

/**
 * How the place that Tutu searched relates to the one asked for. `longer` has the asked name and more
 * («Ростов-на-Дону» for «Ростов»). `unknown` may be either: a shorter name, or one in another alphabet.
 */
export type PlaceMatch = "same" | "longer" | "other" | "unknown";

/** Each entry is one city: Tutu's name, then the names that no rule of spelling leads to it from. */
const OTHER_NAMES: readonly (readonly string[])[] = [
  "Санкт-Петербург|Питер|Петербург|Ленинград|Saint Petersburg|St Petersburg|Petersburg",
  "Москва|Moscow",
  "Екатеринбург|Ебург|Екат|Свердловск",
  "Нижний Новгород|Нижний|НиНо",
  "Новосибирск|Новосиб",
  "Владивосток|Владик",
  "Калининград|Кениг|Кенигсберг",
  "Минеральные Воды|Минводы|Мин Воды",
  "Набережные Челны|Челны",
  "Челябинск|Челяба",
  "Магнитогорск|Магнитка",
  "Ростов|Ростов Великий",
  "Стамбул|Istanbul",
  "Алматы|Алма-Ата",
].map((names) => names.split("|"));

const GENERIC_WORDS: ReadonlySet<string> = new Set(
  ["г", "город", "пос", "поселок", "пгт", "село", "деревня", "станция", "курорт", "на", "on", "city"],
);

/** In a shorter word one changed letter makes another city: Омск, Орск, Томск. */
const SHORTEST_WITH_TYPO = 6;

export function placeWords(name: string): string[] {
  return tokenize(name.slice(0, 200)).map(({ kind, text }) => kind === "mark" ? "" : text)
    .filter((word) => word !== "" && !GENERIC_WORDS.has(word));
}

export function comparePlaces(asked: string, searched: string): PlaceMatch {
  const [ours, theirs] = [placeWords(asked), placeWords(searched)];
  if (ours.length === 0 || isOtherName(ours, searched) || isAbbreviation(ours, theirs)) return "same";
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

function isOtherName(words: readonly string[], searched: string): boolean {
  const names = OTHER_NAMES.find(([name]) => name === searched) ?? [];
  return names.map(placeWords).some((other) => hasAll(other, words) && hasAll(words, other));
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
