import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import { MOVEMENT } from "../mentions/cue_words.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { speaksOfArrival } from "../mentions/time_role.ts";
import type { Contest } from "./contest.ts";

/** With «раньше всех» these mean the arrival. They give no role to a time: «долетите за час рейсом в 07:30». */
const REACHING = phraseSet(
  "добира*, добер*, добрат*, доед*, доезж*, доеха*, долет*, довез*, довоз*, домч*, достав*, окаж*, оказ*, попад*, попаст*, " +
    "будет|будут|быть на|в, get|gets there, be there",
);
const ADVERB_ENDS: ReadonlySet<string> = new Set(["всех", "всего"]);

/** The ends of a ride that «раньше всех» or «самый поздний» may be about. `context` is the request and the titles above. */
export function comparedEnds(
  { words, parts }: Sentence,
  phrase: Span,
  context: readonly Sentence[],
): Contest["role"][] {
  // An adverb goes with its verb wherever that stands. «Самый ранний поезд прибывает в 17:45» may be the first to leave.
  const isAdverb = ADVERB_ENDS.has(words[phrase.next - 1]!.text);
  const isToVerb = words[phrase.next]?.text === "to";
  const { first, next } = isAdverb
    ? parts[phrase.first]!
    : { first: phrase.first - 2, next: phrase.next + (isToVerb ? 2 : 1) };
  const distance = (cue: Span): number => Math.max(cue.first - phrase.next, phrase.first - cue.next);
  const [cue] = [
    ...findPhrases(MOVEMENT, words, first, next),
    ...findPhrases(REACHING, words, first, next).map((verb) => ({ ...verb, value: "arrival" as const })),
  ].sort((a, b) => distance(a) - distance(b));
  if (cue) return [cue.value];
  const mayArrive = [words, ...context.map((other) => other.words)].some((said) =>
    speaksOfArrival(said) || findPhrases(REACHING, said).length > 0
  );
  return mayArrive ? ["departure", "arrival"] : ["departure"];
}
