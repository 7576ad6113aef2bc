import { anyOf, oneOf, readBefore } from "../../language/text/readers.ts";
import type { Words } from "../answer/words.ts";
import { isTitled } from "./cues.ts";
import type { QualifiedValue, Value } from "./mention.ts";

const ABOUT = anyOf(
  "около, ок ., примерно, приблизительно, порядка, ориентировочно, почти, где то, в районе, под, чуть _, немного _, " +
    "плюс минус, ориентир, заклад*, залож*, рассчитывайте на, грубо, без малого, в среднем, ≈, ~, ∼, " +
    "about, around, roughly, approx*, approx ., nearly, almost, just over|under, a little|bit over|under, close to, some",
);
const AND_A_BIT = anyOf("с небольшим|лишним|копейками|хвостиком|четвертью, с чем то, - ish, or so");
/** After a figure that is not round, these are kopecks indeed. */
const AND_KOPECKS = anyOf("с копейками");
/** Said once, these make rough every round figure of the sentence, the column or the list. */
export const ROUNDED = anyOf(
  "округл*, грубо, приблизительн*, ориентировочн*, примерная|примерные|примерную|примерный, примерно :, ≈, rounded, approximate, rough, ballpark",
);
const BOUNDS = oneOf({
  from: "от, from, начиная с, starting|start|starts at",
  below:
    "до, не дороже|больше|более|выше|позже|позднее|дольше|дальше, дешевле, меньше, менее, ниже, раньше, максимум, " +
    "в пределах|радиусе|рамках, к, ≤, <, under, below, up to, within, less|cheaper than, before, by, until, max",
  above:
    "не дешевле|меньше|менее|ниже|раньше|ранее, дороже, больше, более, свыше, выше, позже, после, минимум, ≥, >, " +
    "over, above, more than, at least, after",
});
const UP_TO = anyOf("до, to");
/** «Примерно за 1 300 ₽», «почти на час». */
const PREPOSITION = anyOf("за, на, в, по, к, от, до, через, +, at, for");

/** The words around a value that make it a rough one or a limit. */
export function qualified(value: Value, words: Words): QualifiedValue {
  const about = readBefore(ABOUT, words, value.first, 3);
  const bound = readBefore(BOUNDS, words, about?.first ?? value.first, 3)?.value;
  const isToRouble = value.value % 10 !== 0 && AND_KOPECKS(words, value.next) !== undefined;
  const approximate = about !== undefined || (!isToRouble && AND_A_BIT(words, value.next) !== undefined) ||
    (PREPOSITION(words, value.first - 1) !== undefined &&
      readBefore(ABOUT, words, value.first - 1, 3) !== undefined) ||
    isTitled(ROUNDED, words, value.first);
  const ranged = value.ranged ||
    (bound === "from" && UP_TO(words, value.next) !== undefined && words[value.next + 1]?.kind === "digits");
  return { ...value, approximate, ranged, bound: ranged ? undefined : bound };
}

/**
 * Half of the last place shown, so «около 3 000» reaches 500 either way and «около 1 300» only 50. A figure that
 * ends in 5, as «4 500» does, is a half of the place above. Cutting digits off, as «15 200» for 15 280, passes too.
 */
export function roughly({ value, step = 1 }: Pick<Value, "value" | "step">): number {
  let place = step;
  while (step <= 1 && place < value && value % (place * 10) === 0) place *= 10;
  const isHalf = Math.round(value / place) % 10 === 5 && value > place * 10;
  return Math.max(
    Math.min(place / 2, value / 4),
    Math.min(place - 1e-6, value / 20),
    isHalf ? Math.min(place * 2.5, value / 15) : 0,
  );
}
