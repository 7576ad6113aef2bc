import { matchPhrase, phraseSet } from "../../language/text/phrase_table.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import type { Words } from "../answer/words.ts";

const ROOMS = phraseSet(
  "номера, номеров, номерах, rooms, таких|такие|одинаковых|отдельных|двухместных|одноместных|стандартных номера|номеров|номерах, " +
    "double|single|twin|separate|standard|such rooms",
);
const BOTH_ROOMS = phraseSet("оба|обоих номера|номеров, both rooms");
/** A larger count is the size of the hotel. */
const MOST_ROOMS = 9;

/** «Два номера», «3 таких номера», "both rooms". */
export function readRooms(words: Words, index: number): { value: number; next: number } | undefined {
  const both = matchPhrase(BOTH_ROOMS, words, index);
  if (both) return { value: 2, next: both.next };
  const noun = matchPhrase(ROOMS, words, index + 1);
  const count = noun && readCount(words, index);
  return count && count.value >= 2 && count.value <= MOST_ROOMS
    ? { value: count.value, next: noun.next }
    : undefined;
}

export function roomsIn(words: Words): number[] {
  return phrasesIn(ROOMS, words).flatMap(({ first }) => readRooms(words, first - 1)?.value ?? []);
}
