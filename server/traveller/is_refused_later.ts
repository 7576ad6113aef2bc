import type { TokenSpan } from "../language/text/find_name.ts";
import { placeNamed } from "../language/entities/known_place.ts";
import { isTellingVerb } from "./asides/is_telling_verb.ts";
import { REFUSED_BY_PRONOUN, WANTED_AFTER } from "./stance_words.ts";
import type { Utterance } from "./utterance.ts";

const PRONOUN_REACH = 16;
/** The mark that ends a sentence counts as the first token of the next, and a preposition may follow it. */
const TOPIC_REACH = 3;

/**
 * «Автобус меня измотал, больше им не поеду»: the sentence opens with a tale about the thing, and refuses it by a
 * pronoun. `following` is the next thing of its kind, which the pronoun would mean instead.
 */
export function isRefusedLater(utterance: Utterance, span: TokenSpan, following?: TokenSpan): boolean {
  if (utterance.sameSentence(span.first - TOPIC_REACH, span.first)) return false;
  const end = Math.min(span.next + PRONOUN_REACH, following?.first ?? Infinity);
  const [refusal] = utterance.find(REFUSED_BY_PRONOUN, span.next, end);
  if (!refusal || !utterance.sameSentence(refusal.first, span.first)) return false;
  const tale = Array.from({ length: refusal.first - span.next }, (_, step) => span.next + step)
    .filter((index) => utterance.sameClause(index, span.first));
  return tale.some((index) => utterance.text(index) === "я" || isTellingVerb(utterance, index)) &&
    !tale.some((index) => utterance.at(WANTED_AFTER, index) ?? placeNamed(utterance.text(index)));
}
