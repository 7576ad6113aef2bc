import { matchPhrase, phraseSet, phraseTable } from "../../language/phrase_table.ts";
import { readCount } from "../../language/read_number.ts";
import { textAt } from "../../language/tokenize.ts";
import type { Words } from "../answer/words.ts";

const FOR: ReadonlySet<string> = new Set(["за", "на", "for"]);
const NIGHTS = phraseSet("ночи, ночей, суток, nights, - night");
const WITHOUT_NUMBER = phraseTable([
  [1, "еще одна|одну ночь, дополнительн*|лишн* ночь, extra|additional|another night, one more night"],
  [7, "неделя, за|на неделю, for a week, a week would|costs|comes"],
]);
/** After these the price is not for the span: «3 ночи по 4 200 ₽», «за неделю до заезда». */
const NO_LENGTH = phraseSet("по, ×, x, х, *, at, до, раньше, позже, вперед, before, earlier, later");
const AFTER_A_BARE_COUNT = phraseSet("было, будет, вышло, выйдет, получи*, около, примерно");

/** «За 5 ночей», «четыре ночи», «неделя», and the «за две» of «12 600 ₽ за три ночи, за две было бы 8 400 ₽». */
export function readNights(words: Words, index: number): { value: number; next: number } | undefined {
  const hasFor = FOR.has(textAt(words, index));
  const first = hasFor ? index + 1 : index;
  const count = readCount(words, first);
  const noun = count && matchPhrase(NIGHTS, words, count.next);
  const span = noun ? { value: count.value, next: noun.next } : matchPhrase(WITHOUT_NUMBER, words, index);
  // «В 2 ночи» is a time, and «каждая из трёх ночей» is one night.
  if (span) {
    return ["в", "из", "of"].includes(textAt(words, first - 1)) || matchPhrase(NO_LENGTH, words, span.next)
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
