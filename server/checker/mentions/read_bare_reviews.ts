import { matchPhrase, matchPhraseBefore, phraseSet } from "../../language/text/phrase_table.ts";
import { readMoney } from "../../language/entities/read_money.ts";
import { textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { type Found, found, type Mention } from "./mention.ts";

const NOUN = phraseSet("отзывов, оценок, review count, number of reviews");
const NONE_BEFORE = phraseSet("без, нет, no");
/** What may stand between a count, or its noun, and a further count that goes without the noun. */
const BETWEEN = phraseSet(
  '-, :, (, «, », ", у, а, и, него, нее, всего, лишь, пока, только, уже, больше, меньше, против, поезда, отеля, ' +
    "only, just, has, is, and, while, against, vs",
);
const MAY_FOLLOW = phraseSet("у, и, а, но, против, соответственно, respectively, for, and, against, vs");
const RATED_BY = phraseSet("оценил*, оценк* _? от, по оценкам|отзывам");
const REVIEWERS = phraseSet(
  "пассажир~, гост~, человек~, путешественник~",
);
const REACH = 12;

/**
 * A count of reviews with no noun after it: «9,3 (1530)», «отзывов всего 3», «1530 отзывов против 412»,
 * «оценили 1530 пассажиров». `earlier` are the values read so far.
 */
export function readBareReviews(
  words: Words,
  first: number,
  earlier: readonly Mention[],
  names: readonly Mention[],
): Found | undefined {
  const number = words[first]!.kind === "digits" ? readMoney(words, first) : undefined;
  if (!number || number.currency || number.step !== 1) return undefined;
  const { value, next } = number;
  const last = earlier.findLast(({ kind }) => kind !== "number");
  const isCount = matchPhrase(REVIEWERS, words, next)
    ? matchPhraseBefore(RATED_BY, words, first) !== undefined
    : standsAlone(words, next) &&
      (isAfterRating(words, first, next, last) || goesOnCounting(words, first, last, [...earlier, ...names]));
  return isCount ? found({ kind: "reviews", first, next, value, step: 1 }) : undefined;
}

function standsAlone(words: Words, next: number): boolean {
  const after = words[next];
  if (after?.kind === "word") return after.gap > 0 && matchPhrase(MAY_FOLLOW, words, next) !== undefined;
  return !after ||
    (after.kind === "mark" && !"%*★/×".includes(after.text) &&
      !(after.gap === 0 && ":-".includes(after.text)));
}

function isAfterRating(words: Words, first: number, next: number, last: Mention | undefined): boolean {
  // «/10» or «из 10» may stand between the two.
  return last?.kind === "rating" && first - last.next <= 3 && textAt(words, first - 1) === "(" &&
    textAt(words, next) === ")";
}

function goesOnCounting(
  words: Words,
  first: number,
  last: Mention | undefined,
  read: readonly Mention[],
): boolean {
  let isOfAnother = false;
  for (let at = first; at > 0 && first - at < REACH;) {
    // «240 отзывов — 12 600» goes on to the same offer's price.
    if (last?.next === at) return last.kind === "reviews" && isOfAnother;
    const noun = matchPhraseBefore(NOUN, words, at, 3);
    if (noun) return !matchPhraseBefore(NONE_BEFORE, words, noun.first, 1);
    const name = read.find(({ next }) => next === at);
    const text = textAt(words, at - 1);
    if (!name && !(text === "," && last?.kind === "reviews") && !matchPhrase(BETWEEN, words, at - 1)) break;
    isOfAnother ||= name !== undefined || ["против", "и", "against", "and", "vs"].includes(text);
    at = name?.first ?? at - 1;
  }
  return false;
}
