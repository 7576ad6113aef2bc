import type { Words } from "./words.ts";

/** A point after one of these does not end a sentence. */
const ABBREVIATIONS: ReadonlySet<string> = new Set(
  ("г м ул пр просп наб пер д ст им терм ваг отпр приб ок прим напр т н no st mr dr vs approx ex arr dep incl excl прил выл вкл пл " +
    "jan feb aug sep sept oct nov dec").split(" "),
);
const ABBREVIATED_BEFORE_DIGITS: ReadonlySet<string> = new Set(["ч", "дн", "тыс", "авг", "сент", "окт"]);
/** «5 час. 30 мин.» and «2 140 руб. 50 коп.» are one value each. */
const SMALLER_UNIT = /^(?:коп|мин)$/;
const AFTER_A_NUMBER: ReadonlySet<string> = new Set(["г", "м"]);
const ENDS = ".!?…";
const EMOJI = /^[\p{Emoji_Presentation}\p{Extended_Pictographic}]/u;
/** These link two places, point on or give a grade. */
const NO_FULL_STOP = "👉👇➡▶↔⭐★✈🛫🛬";
/** Longer text with no full stop is cut, which keeps the work on a sentence bounded. */
const LONGEST_SENTENCE = 160;

export function splitSentences(line: Words): Words[] {
  const sentences: Words[] = [];
  let first = 0;
  for (let index = 0; index < line.length; index++) {
    const length = index + 1 - first;
    const overlong = length >= LONGEST_SENTENCE &&
      (line[index]!.text === "," || length >= 1.5 * LONGEST_SENTENCE);
    if (index === line.length - 1 || overlong || endsSentence(line, index)) {
      sentences.push(line.slice(first, index + 1));
      first = index + 1;
    }
  }
  return sentences;
}

function endsSentence(line: Words, index: number): boolean {
  const [before, mark, after] = [line[index - 1], line[index]!, line[index + 1]!];
  if (mark.kind !== "mark" || after.gap === 0) return false;
  if (!ENDS.includes(mark.text)) return after.capital && isClosingEmoji(line, index);
  if (mark.text !== ".") return true;
  if (after.kind === "word" && !after.capital) return endsInLowerCase(line, index);
  if ("₽(-,/".includes(after.text)) return false;
  // The number of a title, as in «**1. Отель**», is no sentence.
  if (before?.kind !== "word") return !(index === 1 && before?.kind === "digits");
  return !isAbbreviation(line, index);
}

/** The point at `index` belongs to the word before it. */
function isAbbreviation(line: Words, index: number): boolean {
  const [before, after] = [line[index - 1]!, line[index + 1]!];
  const followsNumber = line[index - 2]?.kind === "digits";
  if (
    after.kind === "digits" &&
    (ABBREVIATED_BEFORE_DIGITS.has(before.text) || SMALLER_UNIT.test(line[index + 2]?.text ?? ""))
  ) return true;
  if (followsNumber && (before.gap === 0 || AFTER_A_NUMBER.has(before.text))) return false;
  const isInitial = before.capital && before.text.length === 1 && before.text > "z" &&
    line[index - 2]?.text !== "*";
  return isInitial || ABBREVIATIONS.has(before.text);
}

/** Some write with no capitals. Before a small letter any short word may be an abbreviation. */
function endsInLowerCase(line: Words, index: number): boolean {
  const before = line[index - 1];
  return before?.kind === "word" ? before.text.length > 4 && !ABBREVIATIONS.has(before.text) : index > 1;
}

/** «Билет стоит 139 ₽ 🎫 Садитесь…»: in chat an emoji stands for the full stop, unless it follows a name or a lead-in. */
function isClosingEmoji(line: Words, index: number): boolean {
  const { text } = line[index]!;
  if (!EMOJI.test(text) || NO_FULL_STOP.includes(text)) return false;
  const last = line.slice(Math.max(0, index - 4), index).findLast((word) => !EMOJI.test(word.text));
  return last !== undefined && !last.capital && (last.kind !== "mark" || "₽)»".includes(last.text));
}
