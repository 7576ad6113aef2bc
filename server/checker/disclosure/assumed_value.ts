import { isIsoDate } from "../../language/calendar.ts";
import { readTime } from "../../language/entities/read_time.ts";
import type { Assumption } from "../../report/gate_verdict.ts";
import { plainWords } from "../answer/words.ts";
import { dateValue } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import type { Opening } from "./opening.ts";

/** A value inside a repeated preamble, an assumed date, or an assumed value in the opening or as a limit. */
export function statesAssumption(
  mention: Stated,
  sentence: Sentence,
  assumptions: readonly Assumption[],
  opening: Opening,
): boolean {
  const { start } = sentence.words[mention.first]!;
  if (
    !mention.data && [...opening.preambles.values()].some((span) => start >= span.start && start < span.end)
  ) return true;
  return assumptions.some((assumption) => isValueOf(assumption, mention)) &&
    (mention.kind === "date" || mention.bound !== undefined || opening.sentences.includes(sentence));
}

/** Whether a mention is the value that was assumed. */
export function isValueOf({ field, value, reason }: Assumption, mention: Stated): boolean {
  const { kind } = mention;
  if (value === undefined) {
    return kind === "time" && /time/.test(field) && namesTime(reason, mention.value);
  }
  return [value].flat().some((one) => {
    const text = String(one);
    if (kind === "date") return isIsoDate(text) && dateValue(text) === mention.value;
    if (kind === "time") return namesTime(text, mention.value);
    const fits = kind === "price"
      ? /price|budget/
      : kind === "rating"
      ? /rating/
      : kind === "stars"
      ? /star/
      : undefined;
    return fits !== undefined && fits.test(field) && Number(text) === mention.value;
  });
}

function namesTime(text: string, minutes: number): boolean {
  const words = plainWords(text);
  return words.some((_, at) => readTime(words, at)?.minutes === minutes);
}
