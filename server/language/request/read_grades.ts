import type { TokenSpan } from "../find_name.ts";
import { phraseGroups, phraseSet, phraseTable } from "../phrase_table.ts";
import { readCount, readPlainNumber } from "../read_number.ts";
import { isGlued } from "../tokenize.ts";
import { withoutCorrected } from "./corrections.ts";
import { expandRun, readNumberRun } from "./number_run.ts";
import { stanceOf } from "./stance.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** The star categories that the traveller would take; none after «звёзды не важны». */
export interface StarsMention extends TokenSpan {
  readonly stars: readonly number[];
}

export interface RatingMention extends TokenSpan {
  /** Absent after «рейтинг не важен». */
  readonly rating?: number;
}

type Bound = "min" | "max" | "above" | "below";

const ALL_STARS: readonly number[] = [0, 1, 2, 3, 4, 5];
const STAR_WORD = phraseSet("звезд*, зв, *, ★, ⭐, star|stars", { typos: true });
const STAR_NAMES = phraseTable<number>([
  [0, "без звезд*, unrated"],
  [1, "однозвезд*"],
  [2, "двухзвезд*|двузвезд*"],
  [3, "трехзвезд*"],
  [4, "четырехзвезд*"],
  [5, "пятизвезд*"],
], { typos: true });
const STAR_SLANG = phraseTable<number>([[3, "трешк~|тройк~|троечк~"], [4, "четверк~|четверочк~"], [
  5,
  "пятерк~|пятерочк~",
]]);
const PRICE_CUES = phraseSet("до, за, дороже, пределах, бюджет, максимум, около, районе, улож* в");
const HEADCOUNT_CUES = wordSet("нас for гостей взрослых");
const BOUND_BEFORE = phraseGroups<Bound>({
  min: "от, минимум, мин, не ниже|меньше|менее|хуже, хотя бы, at least, min|minimum, from, no less than",
  max: "до, максимум, не выше|больше|более, up to, at most, max|maximum, no more than",
  above: "выше|больше|более, above|over, more than",
  below: "ниже|меньше|менее, below|under, less than",
});
const BOUND_AFTER = phraseGroups<Bound>({
  min: "+, плюс, и|или выше|больше|более|лучше, минимум, and|or up|above|more|higher|better, plus, minimum",
  max: "и|или ниже|меньше|менее, максимум, and|or below|less|lower|fewer",
});

const RATING_WORD = phraseSet(
  "рейтинг*, оценк*|оценок, балл~, отзыв*, rating*, rated, score*, review|reviews",
  { typos: true },
);
const BEFORE_RATING = wordSet(
  "не ниже меньше менее хуже от выше больше более минимум хотя бы чтобы чтоб был была были должен быть на по " +
    "гостей отзывам отеля около где то примерно в районе : - > = ≥ of at least above over from min minimum no " +
    "not less lower than below under is higher better a an",
);
const GRADE_NAMES = phraseTable<number>([[7, "семерк~"], [8, "восьмерк~"], [9, "девятк~"], [10, "десятк~"]]);
const OUT_OF = phraseSet("из|/|of 5|10|пяти|десяти, out of 5|10|five|ten");

export function readStars(utterance: Utterance): StarsMention[] {
  const mentions = utterance.scan((first) => {
    const named = readNamedStars(utterance, first) ?? readCountedStars(utterance, first);
    if (named) return bounded(utterance, named);
    const word = utterance.isWord(first) ? utterance.at(STAR_WORD, first) : undefined;
    return word && stanceOf(utterance, word) === "waived" ? { ...word, stars: [] } : undefined;
  });
  return withoutCorrected(utterance, mentions);
}

function readNamedStars(utterance: Utterance, first: number): StarsMention | undefined {
  const slang = utterance.before(PRICE_CUES, first) ? undefined : utterance.at(STAR_SLANG, first);
  const name = utterance.at(STAR_NAMES, first) ?? slang;
  return name && { first, next: name.next, stars: [name.value] };
}

function readCountedStars(utterance: Utterance, first: number): StarsMention | undefined {
  const wordFirst = utterance.isWord(first) ? utterance.at(STAR_WORD, first) : undefined;
  const start = wordFirst ? utterance.skip(BEFORE_RATING, wordFirst.next) : first;
  const run = readNumberRun(utterance, start);
  if (!run || run.values.some((value) => value > 5 || !Number.isInteger(value))) return undefined;
  if (HEADCOUNT_CUES.has(utterance.text(first - 1)) && run.values.length > 1) return undefined;
  if (wordFirst) return { first: start, next: run.next, stars: expandRun(run) };
  const at = ["-", "+"].includes(utterance.text(run.next)) ? run.next + 1 : run.next;
  const bound = utterance.at(BOUND_AFTER, run.next);
  const word = utterance.at(STAR_WORD, at) ?? (bound && utterance.at(STAR_WORD, bound.next));
  const name = utterance.at(STAR_NAMES, utterance.text(at) === "или" ? at + 1 : at);
  if (name) return { first, next: name.next, stars: [...expandRun(run), name.value] };
  return word && { first, next: word.next, stars: within(expandRun(run), bound?.value) };
}

function bounded(utterance: Utterance, mention: StarsMention): StarsMention {
  const before = utterance.before(BOUND_BEFORE, mention.first);
  const after = utterance.at(BOUND_AFTER, mention.next);
  // The «+» of «4 звезды + завтрак» and the «максимум» of «4 звезды максимум 5000» belong to what follows.
  const isOwn = after && (after.next - after.first > 1 || isGlued(utterance.tokens, after.first) ||
    !utterance.sameClause(after.first, after.next));
  const bound = mention.stars.length > 1 ? undefined : before?.value ?? (isOwn ? after.value : undefined);
  const stars = within(mention.stars, bound);
  const stance = stanceOf(utterance, { first: before?.first ?? mention.first, next: mention.next });
  if (stance === "waived") return { ...mention, stars: [] };
  return {
    ...mention,
    stars: stance === "refused" ? ALL_STARS.filter((star) => !stars.includes(star)) : stars,
  };
}

function within(stars: readonly number[], bound: Bound | undefined): readonly number[] {
  const [low, high] = [Math.min(...stars), Math.max(...stars)];
  const keeps: Record<Bound, (star: number) => boolean> = {
    min: (star) => star >= low,
    max: (star) => star <= high,
    above: (star) => star > low,
    below: (star) => star < high,
  };
  return bound ? ALL_STARS.filter(keeps[bound]) : stars;
}

export function readRatings(utterance: Utterance): RatingMention[] {
  const mentions = utterance.scan((first): RatingMention | undefined => {
    const word = utterance.at(RATING_WORD, first);
    if (!word) return readRatingFirst(utterance, first);
    const at = utterance.skip(BEFORE_RATING, word.next, 1, 7);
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
  return withoutCorrected(utterance, mentions);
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
    !readPlainNumber(utterance.tokens, utterance.skip(BEFORE_RATING, word.next, 1, 7));
  // "9/10" on its own is a date.
  const mayBeDate = utterance.text(at) === "/" && Number.isInteger(number.value) &&
    !utterance.has(RATING_WORD, first - 6, at + 4);
  const unit = ownsNumber ? word : mayBeDate ? undefined : utterance.at(OUT_OF, at);
  const isBarePlus = bound && number.value >= 6 && isGlued(utterance.tokens, number.next, "+") &&
    utterance.tokens[at]?.kind !== "digits";
  return unit || isBarePlus ? { first, next: unit?.next ?? at, rating: number.value } : undefined;
}
