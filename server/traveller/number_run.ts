import { type NumberReading, readCount } from "../language/entities/read_number.ts";
import { isGlued, type Token } from "../language/text/tokenize.ts";
import { type Utterance, wordSet } from "./utterance.ts";

export interface NumberRun {
  readonly values: readonly number[];
  /** «3-5» or «от 3 до 5», as opposed to «3 или 5». */
  readonly isRange: boolean;
  readonly next: number;
}

const RANGE_LINKS = wordSet("- до to");
const LIST_LINKS = wordSet(", и или либо / and or &");
/** These count people and nothing else. */
export const COLLECTIVES = wordSet(
  "двое двоих трое троих четверо четверых пятеро пятерых шестеро шестерых семеро семерых восьмеро восьмерых",
);
const LONGEST_RUN = 9;

/** One unclaimed number or several that share a unit: «4-5», «3, 7 и 12». */
export function readNumberRun(
  utterance: Utterance,
  index: number,
  read: (tokens: readonly Token[], index: number) => NumberReading | undefined = readCount,
): NumberRun | undefined {
  if (isFraction(utterance, index)) return undefined;
  const values: number[] = [];
  let isRange = false;
  let next = index;
  for (let at = index; values.length < LONGEST_RUN;) {
    const number = read(utterance.tokens, at);
    if (!number || !utterance.isFree(at, number.next)) break;
    if (values.length > 0 && RANGE_LINKS.has(utterance.text(next))) isRange = true;
    values.push(number.value);
    next = number.next;
    at = RANGE_LINKS.has(utterance.text(next)) ? next + 1 : utterance.skip(LIST_LINKS, next, 1, 2);
    // «на двоих, 4 звезды»: a list is all in words or all in digits.
    const endsList = utterance.text(next) === "," &&
      (utterance.isWord(at) !== utterance.isWord(index) || COLLECTIVES.has(utterance.text(index)));
    if (at === next || endsList) break;
  }
  return values.length > 0 ? { values, isRange, next } : undefined;
}

/** The 5 of «8.5». */
function isFraction(utterance: Utterance, index: number): boolean {
  const { tokens } = utterance;
  return isGlued(tokens, index) && isGlued(tokens, index - 1, ".") && tokens[index - 2]?.kind === "digits" &&
    utterance.isFree(index - 2);
}

/** Every whole number of a range, or the list as it is. */
export function expandRun({ values, isRange }: NumberRun): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return isRange && high - low <= 31
    ? Array.from({ length: high - low + 1 }, (_, step) => low + step)
    : [...values];
}
