import { type Utterance, wordSet } from "../utterance.ts";
import type { DatePhrase, DateSense } from "./date_phrase.ts";

const BACK_FROM = wordSet("до накануне before");
const ON_FROM = wordSet("после after from");

/** Joins an offset to the day that it counts from: the 9th of «за два дня до 9 мая» is no day of travel. */
export function anchorOffsets(utterance: Utterance, phrases: readonly DatePhrase[]): DatePhrase[] {
  const joined: DatePhrase[] = [];
  for (const phrase of phrases) {
    const offset = joined.at(-1);
    const { sense: anchor, first, next } = phrase;
    const isDay = anchor.is !== "period" || anchor.period.of === "new year";
    const isObject = offset && first - offset.next <= 1;
    if (
      isDay && isObject && offset.sense.is === "offset" && countsBy(offset.sense, utterance.text(first - 1))
    ) {
      joined[joined.length - 1] = {
        first: offset.first,
        next,
        sense: { is: "anchored", days: offset.sense.days, anchor },
      };
    } else joined.push(phrase);
  }
  return joined;
}

/** In «с завтра до 5 мая» and «через неделю до пятницы» the second day ends a range. */
function countsBy(
  { days, from, months }: Extract<DateSense, { is: "offset" }>,
  preposition: string,
): boolean {
  if (months || from === "today" || from === "end") return false;
  return (days[0]! < 0 ? BACK_FROM : ON_FROM).has(preposition);
}
