import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import { gluedDigits, isGlued, textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import type { Known, Mention } from "./mention.ts";

const STREET = phraseSet(
  "ул, улиц~, пр, проспект~, пер, переул*, наб, набережн*, шоссе, д, дом~, адрес~, street, address",
);
const STREET_REACH = 5;
const NEARBY_DAYS = [0, -1, 1, -2, 2];

/**
 * «25/08» or "8/25". A score, two weights and a house are written alike, so it takes a zero before the month
 * or a day near it in the results, which also says whether the day or the month comes first.
 */
export function readSlashedDate(words: Words, first: number, known: Known): Mention | undefined {
  if (words[first]?.kind !== "digits" || !isGlued(words, first + 1, "/")) return undefined;
  const [left, right] = [textAt(words, first), gluedDigits(words, first + 2)];
  if (left.length > 2 || right?.length !== 2 || isGlued(words, first + 3, "/")) return undefined;
  const isScore = right === "10" && Number(left) <= 10 && !left.startsWith("0");
  if (isScore || findPhrases(STREET, words, first - STREET_REACH, first).length > 0) return undefined;
  const [dayFirst, monthFirst] = [dayOfYear(left, right), dayOfYear(right, left)];
  const value =
    [dayFirst, monthFirst].find((day) =>
      day && NEARBY_DAYS.some((shift) => known.holds("date", day + shift))
    ) ??
      (right.startsWith("0") ? dayFirst : undefined);
  return value ? { kind: "date", first, next: first + 3, value } : undefined;
}

function dayOfYear(dayText: string, monthText: string): number | undefined {
  const [day, month] = [Number(dayText), Number(monthText)];
  return day >= 1 && day <= 31 && month >= 1 && month <= 12 ? month * 100 + day : undefined;
}
