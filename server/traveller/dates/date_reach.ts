import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import type { Utterance } from "../utterance.ts";

export type Reach = readonly [before: number, after: number];

const BY_PREPOSITION = phraseTable<Reach>([
  [[2, 0], "к|ко|by, к утру|вечеру"],
  [[1, 0], "перед|before, ночь на"],
  [[1, 1], "позже|позднее|раньше|ранее, примерно|около|around|about, где то, в районе"],
  [[0, 1], "после|after, работаю|работаем|занят~ до"],
]);
const ARRIVAL = phraseSet(
  "быть, приехать|прибыть|оказаться|успеть, прибыти*, сбор|явка, arrive|arriving, be in|there",
);
const INCLUSIVE = phraseSet("включительно, вкл, inclusive");
const CUE_REACH = 7;

/** «Надо быть там 15-го» allows the night train of the 14th, and «по 8-е включительно» a check-out on the 9th. */
export function reachOf(utterance: Utterance, { first, next }: TokenSpan): Reach | undefined {
  if (utterance.at(INCLUSIVE, next)) return [0, 1];
  const arrives = utterance.near(ARRIVAL, { first, next }, CUE_REACH)
    .some((cue) => utterance.text(cue.first - 1) !== "может");
  return utterance.before(BY_PREPOSITION, first)?.value ?? (arrives ? [1, 0] : undefined);
}
