import { matchPhrase, matchPhraseBefore, phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";
import { readMoney } from "../../language/entities/read_money.ts";
import { readOrdinal } from "../../language/entities/read_number.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import { labelsOf } from "./label_of.ts";
import { type Found, found, type Mention } from "./mention.ts";

const NOUNS = phraseGroups({
  car: "вагон~, ваг ., car, cars, coach, coaches, carriage, carriages",
  seat:
    "место, места, месте, местами, местах, полк~, кресло, кресла, seat, seats, berth, berths, нижнее|верхнее|нижние|верхние|нижняя|верхняя",
});
const LEAD_IN = phraseSet("№ №?, #, номер~, no ., number, :");
const CAR_AFTER = phraseSet("вагон, вагоне, car, coach, carriage");
const COUNTED_BEFORE = phraseSet("свободн*, осталось, free, available");
const LIST_MARKS: ReadonlySet<string> = new Set([",", "и", "или", "and", "or", "&", "+", "/", "-"]);
/** After a number, any other word says what it counts: «вагон 7, 2 места». */
const MAY_FOLLOW = phraseSet(
  "и, или, в, во, на, за, по, от, с, у, а, но, это, место, места, нижн*, верхн*, боков*, класс~, купе, плацкарт*, свободн*, " +
    "есть, стоит|стоят, рядом, уже, пока, тоже, and, or, in, on, at, for, is, are, has, seat*, berth*, lower, upper",
);

/** «вагон 8», «7-й вагон», «места 45 и 46», "berths 110 and 112", or a cell under such a header. */
export function readSeats(words: Words, index: number): Found | undefined {
  const noun = matchPhrase(NOUNS, words, index);
  if (noun) {
    if (
      noun.value === "seat" && matchPhraseBefore(COUNTED_BEFORE, words, index) &&
      textAt(words, noun.next) === ":"
    ) {
      return readList(words, noun.next + 1, "seat", true);
    }
    const list = readList(
      words,
      matchPhrase(LEAD_IN, words, noun.next)?.next ?? noun.next,
      noun.value,
      false,
    );
    const [head, ...rest] = list?.mentions ?? [];
    return list && head &&
      { ...list, mentions: [noun.value === "car" ? { ...head, first: index } : head, ...rest] };
  }
  if (textAt(words, index - 1) === LABEL_MARK) {
    const label = labelsOf(words, index)[0];
    const start = matchPhrase(LEAD_IN, words, index)?.next ?? index;
    if (label === "car" || label === "seat") return readList(words, start, label, false);
  }
  return readCarAfterNumber(words, index);
}

function readCarAfterNumber(words: Words, index: number): Found | undefined {
  const word = words[index]!;
  const plain = word.kind === "digits" && word.text.length <= 2
    ? { value: Number(word.text), next: index + 1 }
    : undefined;
  const number = readOrdinal(words, index) ?? plain;
  const noun = number && matchPhrase(CAR_AFTER, words, number.next);
  if (!noun) return undefined;
  // «Первый вагон» and «1 вагон» may tell a place in a list or a count.
  const tentative = number.value === 1 || (word.kind === "word" && number.value === 2);
  return found({ kind: "car", first: index, next: noun.next, value: number.value, tentative });
}

function readList(words: Words, start: number, kind: "car" | "seat", tentative: boolean): Found | undefined {
  const mentions: Mention[] = [];
  for (let at = start; isPlaceNumber(words, at, kind, mentions.length > 0);) {
    mentions.push({ kind, first: at, next: at + 1, value: Number(textAt(words, at)), tentative });
    const end = afterRemark(words, at + 1);
    if (!LIST_MARKS.has(textAt(words, end)) || (textAt(words, end) === "-" && !isGlued(words, end))) break;
    at = textAt(words, end + 1) === "№" ? end + 2 : end + 1;
  }
  return mentions.length > 0 ? { mentions, next: mentions.at(-1)!.next } : undefined;
}

/** Steps over the «(нижнее)» of «места 109 (нижнее) и 110». */
function afterRemark(words: Words, index: number): number {
  const isRemark = textAt(words, index) === "(" && words[index + 1]?.kind === "word" &&
    textAt(words, index + 2) === ")";
  return isRemark ? index + 3 : index;
}

function isPlaceNumber(words: Words, index: number, kind: "car" | "seat", continues: boolean): boolean {
  const [word, after] = [words[index], words[index + 1]];
  if (word?.kind !== "digits" || word.text.length > (kind === "car" ? 2 : 3)) return false;
  if (readMoney(words, index)?.next !== index + 1 || readOrdinal(words, index)) return false;
  if (["×", "%"].includes(after?.text ?? "")) return false;
  if (after?.kind !== "word") return !(isGlued(words, index + 1, ":") && isGlued(words, index + 2));
  if (after.gap === 0) return false;
  return matchPhrase(MAY_FOLLOW, words, index + 1) !== undefined &&
    !(continues && /^(?:мест|нижн|верхн|свобод|seat)/.test(after.text) && kind === "car");
}
