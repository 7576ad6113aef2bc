import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet, phraseTable } from "../language/text/phrase_table.ts";
import { isGlued } from "../language/text/tokenize.ts";
import { ofThisTrip } from "./asides/aside_at.ts";
import { withoutCorrected } from "./corrections.ts";
import { BEFORE_GRADE, type Bound, BOUND_AFTER, BOUND_BEFORE } from "./grade_words.ts";
import { expandRun, readNumberRun } from "./number_run.ts";
import { stanceOf } from "./stance.ts";
import { type Utterance, wordSet } from "./utterance.ts";

/** The star categories that the traveller would take; none after «звёзды не важны». */
export interface StarsMention extends TokenSpan {
  readonly stars: readonly number[];
}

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
/** These change a category that an earlier message or an offer gave. */
const ONE_STAR_OFF = phraseSet("на одну? звезду|звездочку, a star");
const PRICE_CUES = phraseSet("до, за, дороже, пределах, бюджет, максимум, около, районе, улож* в");
const ALSO_STARRED = phraseSet("коньяк~|коньячок|бренди, cognac|brandy");
const HEADCOUNT_CUES = wordSet("нас for гостей взрослых");
export function readStars(utterance: Utterance): StarsMention[] {
  const mentions = utterance.scan((first) => {
    const step = utterance.at(ONE_STAR_OFF, first);
    if (step) return { first, next: step.next, stars: ALL_STARS };
    const named = readNamedStars(utterance, first) ?? readCountedStars(utterance, first);
    if (named) return bounded(utterance, named);
    const word = utterance.isWord(first) ? utterance.at(STAR_WORD, first) : undefined;
    return word && stanceOf(utterance, word) === "waived" ? { ...word, stars: [] } : undefined;
  });
  return withoutCorrected(
    utterance,
    ofThisTrip(utterance, mentions.filter(({ first }) => !utterance.before(ALSO_STARRED, first))),
  );
}

function readNamedStars(utterance: Utterance, first: number): StarsMention | undefined {
  const slang = utterance.before(PRICE_CUES, first) ? undefined : utterance.at(STAR_SLANG, first);
  const name = utterance.at(STAR_NAMES, first) ?? slang;
  return name && { first, next: name.next, stars: [name.value] };
}

function readCountedStars(utterance: Utterance, first: number): StarsMention | undefined {
  const wordFirst = utterance.isWord(first) ? utterance.at(STAR_WORD, first) : undefined;
  const start = wordFirst ? utterance.skip(BEFORE_GRADE, wordFirst.next) : first;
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
