import { phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";
import { inDays, readLength } from "./read_length.ts";

const NEARBY_DAYS = phraseTable<number>([
  [7, "соседние|другие даты|дни|числа, other|nearby|adjacent dates|days"],
  [
    2,
    "раньше|позже или позже|раньше, день|дня|дней туда сюда, before|earlier or after|later, day|days either side|way",
  ],
]);
const SLACK = phraseSet("±, + -, + / -, плюс минус, plus or? minus, give or take");

/** «± 2 дня», «плюс-минус день»: by how many days a date may move. */
export function readSlack(utterance: Utterance): number {
  const slacks = utterance.scan((first) => {
    const cue = utterance.at(SLACK, first);
    const length = cue && readLength(utterance, cue.next);
    return length && { first, next: length.next, days: Math.max(...inDays(length)) };
  });
  return slacks.at(-1)?.days ?? utterance.find(NEARBY_DAYS).at(-1)?.value ?? 0;
}
