import { matchPhrase } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import type { NameEntry } from "../evidence/name_index.ts";
import { nameKey } from "../evidence/name_key.ts";
import {
  COMMON_WORDS,
  LINKING_WORDS,
  LODGING_WORDS,
  NAMESAKES,
  STREET_WORDS,
} from "../evidence/name_words.ts";

export interface NameMatch {
  readonly entry: NameEntry;
  readonly first: number;
  readonly next: number;
  /** How many of the name's telling words are there. */
  readonly told: number;
  readonly complete: boolean;
  /** False when the words may as well be a street, a landmark or plain speech. */
  readonly sure: boolean;
}

const INSIDE_A_NAME = "-.,:/&«»\"“”„'()№*";
const OPENING_QUOTES = '«"“„';
const LANDMARK_BEFORE: ReadonlySet<string> = new Set(["метро", "м", "ст", "metro", "subway"]);

/** How far `entry` matches when its word number `at` stands at `index`. Words that tell nothing may be left out. */
export function matchName(words: Words, index: number, entry: NameEntry, at: number): NameMatch | undefined {
  // An airport's code has no cases and no other spelling: «За» is not ZIA.
  const isCode = entry.kind === "station" && /^[a-z]{3}$/.test(entry.words.join(" "));
  if (isCode && textAt(words, index) !== entry.words[0]) return undefined;
  if (entry.telling.length === 0) return matchWhole(words, index, entry);
  const { next, told } = endOf(words, index, entry, at);
  const match = {
    entry,
    first: startOf(words, index, entry, at),
    next,
    told,
    complete: told === entry.telling.length,
  };
  if (entry.kind === "hotel") {
    return isLandmark(words, index) ? undefined : { ...match, sure: namesHotel(words, index, match, at) };
  }
  const runsOn = entry.kind === "station" && next - match.first === 1 && describesNext(words, index);
  return !runsOn && namesOther(words, index, match) ? { ...match, sure: true } : undefined;
}

/** Where the name's later words end, and how many of the telling ones they hold. */
function endOf(words: Words, index: number, entry: NameEntry, at: number): { next: number; told: number } {
  let [position, next, told] = [at, index + 1, 1];
  for (let ahead = next; ahead < words.length && ahead - next < 4; ahead++) {
    const word = words[ahead]!;
    if (word.kind === "mark" && INSIDE_A_NAME.includes(word.text)) continue;
    const key = nameKey(word.text);
    const limit = entry.telling.find((place) => place > position) ?? entry.keys.length;
    const place = entry.keys.indexOf(key, position + 1);
    const tells = place === limit;
    if (
      tells || (place >= 0 && place < limit && !words.slice(next, ahead).some(({ text }) => text === ","))
    ) {
      position = place;
      told += Number(tells);
      if (tells || !LINKING_WORDS.has(key)) next = ahead + 1;
    } else if (!LINKING_WORDS.has(key) && !STREET_WORDS.has(key)) break;
  }
  return { next, told };
}

/** A name that a result holds may be cut to one distinct word. One that is only well known may not. */
function namesOther(
  words: Words,
  index: number,
  { entry, first, next, complete }: Omit<NameMatch, "sure">,
): boolean {
  if (entry.data.length > 0) {
    return complete || (textAt(words, index).length >= 5 &&
      (entry.kind === "carrier" || (entry.kind !== "city" && isQuoted(words, first))));
  }
  const isShortened = next - first < Math.min(entry.keys.length, 2) && entry.kind !== "station" &&
    !/\d/.test(entry.keys[1] ?? "");
  return complete && !isShortened && !isLandmark(words, index);
}

/** «Балтийский Экспресс» and «Белорусским поездом» name no station, but «с Белорусского поезд уходит» does. */
function describesNext(words: Words, index: number): boolean {
  const [adjective, noun] = [textAt(words, index), words[index + 1]];
  if (!noun || !adjective.includes("ск")) return false;
  const agrees = adjective.endsWith("ий") || !["поезд", "состав", "экспресс"].includes(noun.text);
  return noun.capital || (agrees && matchPhrase(NAMESAKES, words, index + 1) !== undefined);
}

/** A name of common words only, such as «Ночной экспресс», counts only in full and as it is spelt. */
function matchWhole(words: Words, first: number, entry: NameEntry): NameMatch | undefined {
  let next = first;
  for (const [place, text] of entry.words.entries()) {
    if (place > 0 && words[next]?.kind === "mark") next++;
    const same = entry.kind === "hotel"
      ? textAt(words, next) === text
      : nameKey(textAt(words, next)) === entry.keys[place];
    if (!same) return undefined;
    next++;
  }
  const quoted = isQuoted(words, first);
  if (entry.words.length < 2 && (!quoted || entry.kind === "station")) return undefined;
  const sure = quoted ||
    (entry.kind !== "vehicle" && (words[first]!.marked || opensCell(words, first) || first > 0));
  return { entry, first, next, told: next - first > 1 ? 1.5 : 0, complete: true, sure };
}

/** Takes in the name's own common words that stand before its first telling one. */
function startOf(words: Words, index: number, entry: NameEntry, at: number): number {
  const before = entry.keys.slice(0, at);
  let first = index;
  for (let back = index - 1; back >= 0 && first - back <= 6 && !words[back]!.label; back--) {
    const word = words[back]!;
    const key = nameKey(word.text);
    if (word.text === "," && !LODGING_WORDS.has(nameKey(textAt(words, back - 1)))) break;
    if (word.kind === "mark" ? !"-:,.".includes(word.text) : !before.includes(key)) break;
    if (COMMON_WORDS[entry.kind].has(key)) first = back;
  }
  return first;
}

function namesHotel(words: Words, index: number, match: Omit<NameMatch, "sure">, at: number): boolean {
  const { entry, first, next, complete, told } = match;
  const goesOn = words[next]?.capital === true;
  if ((goesOn && isQuoted(words, first)) || (at !== entry.telling[0] && told < 2)) return false;
  const { hasNoun, isLedIn, isSetApart } = settingOf(words, index, first);
  // «Номера на Гончарной» without its noun is only a street.
  const isAddress = entry.keys.slice(0, at).some((key) =>
    STREET_WORDS.has(key) || (LINKING_WORDS.has(key) && key !== nameKey("the"))
  );
  if (isAddress) return first < index || (complete && [hasNoun, told >= 3, isLedIn].includes(true));
  const isLatin = textAt(words, index) < "а" && entry.words[at] === textAt(words, index);
  if (complete) return [isSetApart, hasNoun, isLatin, words[index]!.kind === "word"].includes(true);
  return !goesOn && (isLatin || standsAlone(words, index, match) || (told >= 2 && (hasNoun || isSetApart)));
}

/** What shows that a hotel's words are a name: a noun, a capital preposition that opens no sentence, or markup. */
function settingOf(
  words: Words,
  index: number,
  first: number,
): Record<"hasNoun" | "isLedIn" | "isSetApart", boolean> {
  const hasNoun = first < index ||
    words.slice(Math.max(0, index - 3), index).some(({ text, label }) =>
      !label && LODGING_WORDS.has(nameKey(text)) && text !== "номер"
    );
  const hasPreposition = first > 0 && words[first - 1]!.capital &&
    LINKING_WORDS.has(nameKey(textAt(words, first - 1)));
  const start = first - Number(hasPreposition);
  const isSetApart = isQuoted(words, start) || (words[first]!.marked && !words[start - 1]?.marked) ||
    opensCell(words, start);
  return { hasNoun, isSetApart, isLedIn: hasPreposition && (isSetApart || start > 0) };
}

/** It fills a cell or a pair of quotation marks. */
function standsAlone(words: Words, index: number, { first, next }: Omit<NameMatch, "sure">): boolean {
  return ((first === 0 || opensCell(words, first)) && [CELL_MARK, ""].includes(textAt(words, next))) ||
    (isQuoted(words, index) && words[next]?.kind === "mark");
}

function isLandmark(words: Words, index: number): boolean {
  let back = index - 1;
  while (
    words[back]?.kind === "mark" && index - back <= 3 &&
    `${OPENING_QUOTES}.${LABEL_MARK}`.includes(words[back]!.text)
  ) back--;
  return LANDMARK_BEFORE.has(textAt(words, back)) && words[back - 1]?.kind !== "digits";
}

export function isQuoted(words: Words, first: number): boolean {
  return first > 0 && words[first]!.gap === 0 && OPENING_QUOTES.includes(words[first - 1]!.text);
}

function opensCell(words: Words, first: number): boolean {
  return [LABEL_MARK, CELL_MARK].includes(textAt(words, first - 1));
}
