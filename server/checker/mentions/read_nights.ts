import { matchPhrase, matchPhraseBefore, phraseSet, phraseTable } from "../../language/text/phrase_table.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";

export const FOR: ReadonlySet<string> = new Set(["за", "на", "for"]);
const NIGHTS = phraseSet("ночи, ночей, суток, nights, - night");
const WITHOUT_NUMBER = phraseTable([
  [1, "еще одна|одну ночь, дополнительн*|лишн* ночь, extra|additional|another night, one more night"],
  [7, "неделя, за|на неделю, for a week, a week would|costs|comes"],
]);
/** After these the price is not for the span: «3 ночи по 4 200 ₽», «за неделю до заезда». */
const NO_LENGTH_AFTER = phraseSet("по, ×, x, х, *, at, до, раньше, позже, вперед, before, earlier, later");
/** Nor with these: «в 2 ночи», «каждая из трёх ночей», «разделить на 3 ночи», «от 2 ночей». */
const NO_LENGTH_BEFORE = phraseSet("в, из, от, минимум, /, дел*|раздел*|подел* на, of, least, minimum, by");
const AFTER_A_BARE_COUNT = phraseSet("было, будет, вышло, выйдет, получи*, около, примерно");

/** «За 5 ночей», «четыре ночи», «неделя», and the «за две» of «12 600 ₽ за три ночи, за две было бы 8 400 ₽». */
export function readNights(words: Words, index: number): { value: number; next: number } | undefined {
  const hasFor = FOR.has(textAt(words, index));
  const first = hasFor ? index + 1 : index;
  const count = readCount(words, first);
  const noun = count && matchPhrase(NIGHTS, words, count.next);
  const span = noun ? { value: count.value, next: noun.next } : matchPhrase(WITHOUT_NUMBER, words, index);
  if (span) {
    return matchPhraseBefore(NO_LENGTH_BEFORE, words, first, 2) ||
        matchPhrase(NO_LENGTH_AFTER, words, span.next)
      ? undefined
      : span;
  }
  if (!count) return undefined;
  const isBare = words[count.next]?.kind === "mark" || matchPhrase(AFTER_A_BARE_COUNT, words, count.next);
  // «За двоих» and "for two" count travellers.
  const isOfNights = textAt(words, index) === "за" && isBare && count.value < 31 &&
    !/(?:их|ых|го)$/.test(textAt(words, first)) &&
    words.slice(0, index).some((_, at) => matchPhrase(NIGHTS, words, at));
  return isOfNights ? count : undefined;
}
