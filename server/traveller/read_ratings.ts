import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet, phraseTable } from "../language/text/phrase_table.ts";
import { readCount, readPlainNumber } from "../language/entities/read_number.ts";
import { isGlued } from "../language/text/tokenize.ts";
import { ofThisTrip } from "./asides/aside_at.ts";
import { withoutCorrected } from "./corrections.ts";
import { BEFORE_GRADE, BOUND_AFTER, BOUND_BEFORE } from "./grade_words.ts";
import { stanceOf } from "./stance.ts";
import type { Utterance } from "./utterance.ts";

export interface RatingMention extends TokenSpan {
  /** Absent after «рейтинг не важен». */
  readonly rating?: number;
}

const RATING_WORD = phraseSet(
  "рейтинг*, оценк*|оценок, балл~, отзыв*, rating*, rated, score*, review|reviews",
  { typos: true },
);
const GRADE_NAMES = phraseTable<number>([[7, "семерк~"], [8, "восьмерк~"], [9, "девятк~"], [10, "десятк~"]]);
const OUT_OF = phraseSet("из|/|of 5|10|пяти|десяти, out of 5|10|five|ten");

export function readRatings(utterance: Utterance): RatingMention[] {
  const mentions = utterance.scan((first): RatingMention | undefined => {
    const word = utterance.at(RATING_WORD, first);
    if (!word) return readRatingFirst(utterance, first) ?? readGradeName(utterance, first);
    const at = utterance.skip(BEFORE_GRADE, word.next, 1, 7);
    const name = utterance.at(GRADE_NAMES, at);
    const number = name ?? readPlainNumber(utterance.tokens, at);
    if (
      number && number.value <= 10 && utterance.isFree(at, number.next) && !opensRange(utterance, number.next)
    ) {
      const suffixed = Number.isInteger(number.value) ? readCount(utterance.tokens, at)?.next : undefined;
      const next = suffixed ?? number.next;
      return { first, next: utterance.at(OUT_OF, next)?.next ?? next, rating: number.value };
    }
    return stanceOf(utterance, word) === "waived" ? word : undefined;
  });
  return withoutCorrected(utterance, ofThisTrip(utterance, mentions));
}

/** «от восьмёрки». A budget in the same slang has an upper bound. */
function readGradeName(utterance: Utterance, first: number): RatingMention | undefined {
  const name = utterance.at(GRADE_NAMES, first);
  const isFloor = name && utterance.before(BOUND_BEFORE, first)?.value === "min";
  return isFloor ? { first, next: name.next, rating: name.value } : undefined;
}

/** «с хорошими отзывами 9-12 мая» */
function opensRange(utterance: Utterance, index: number): boolean {
  return ["-", "по"].includes(utterance.text(index)) && !utterance.isFree(index + 1) &&
    index + 1 < utterance.tokens.length;
}

/** «8+», «от 8 баллов», "9/10", "8.5 rating". */
function readRatingFirst(utterance: Utterance, first: number): RatingMention | undefined {
  const number = readPlainNumber(utterance.tokens, first);
  if (!number || number.value > 10 || number.value < 4) return undefined;
  const bound = utterance.at(BOUND_AFTER, number.next);
  const at = bound?.next ?? number.next;
  const word = utterance.at(RATING_WORD, ["по", "guest"].includes(utterance.text(at)) ? at + 1 : at);
  const ownsNumber = word &&
    !readPlainNumber(utterance.tokens, utterance.skip(BEFORE_GRADE, word.next, 1, 7));
  // "9/10" on its own is a date.
  const mayBeDate = utterance.text(at) === "/" && Number.isInteger(number.value) &&
    !utterance.has(RATING_WORD, first - 6, at + 4);
  const unit = ownsNumber ? word : mayBeDate ? undefined : utterance.at(OUT_OF, at);
  const isBarePlus = bound && number.value >= 6 && isGlued(utterance.tokens, number.next, "+") &&
    utterance.tokens[at]?.kind !== "digits";
  const isFraction = !Number.isInteger(number.value) && utterance.has(RATING_WORD, first - 5, first);
  return unit || isBarePlus || isFraction
    ? { first, next: unit?.next ?? at, rating: number.value }
    : undefined;
}
