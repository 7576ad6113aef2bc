import { findPhrases, matchPhrase } from "../../language/text/phrase_table.ts";
import type { Words } from "../answer/words.ts";
import { ADVICE, BOUNDS, NEGATION, RECOMMENDING } from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import type { Span } from "./parts.ts";

/** The words of «взять поезд №». */
const NAME_REACH = 3;

/** What holds for every value in one part of a sentence. `negations` are the indexes just after each. */
export function toneOf(
  words: Words,
  { first, next }: Span,
  mentions: readonly Mention[],
): { advised: boolean; negations: number[] } {
  const choosesOffer = (cue: Span): boolean =>
    matchPhrase(RECOMMENDING, words, cue.first)?.next === cue.next &&
    mentions.some(({ kind, first }) =>
      kind === "number" && first >= cue.next && first - cue.next <= NAME_REACH
    );
  return {
    advised: findPhrases(ADVICE, words, first, next).some((cue) => !choosesOffer(cue)),
    negations: findPhrases(NEGATION, words, first, next).filter((cue) =>
      !matchPhrase(BOUNDS, words, cue.first)
    ).map((cue) => cue.next),
  };
}
