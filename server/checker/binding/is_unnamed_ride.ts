import { matchPhrase } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { BEFORE_ITS_VALUE, UNNAMED_RIDE } from "./binding_words.ts";

/** Whether a ride with no name is given a value at `index`: «скоростной — 2 675 ₽», but not «фирменный и удобный». */
export function isUnnamedRide(words: Words, index: number): boolean {
  const ride = matchPhrase(UNNAMED_RIDE, words, index);
  if (!ride) return false;
  const next = textAt(words, ride.next) === "," ? ride.next + 1 : ride.next;
  return words[ride.next]?.kind === "digits" || matchPhrase(BEFORE_ITS_VALUE, words, next) !== undefined;
}
