import type { TokenSpan } from "../language/text/find_name.ts";
import { phraseSet } from "../language/text/phrase_table.ts";
import { outdone } from "./background.ts";
import { type Utterance, wordSet } from "./utterance.ts";

const CORRECTION = phraseSet(
  "а|хотя|ой|ан|но нет|не, нет нет, ой, упс, стоп|стой|стойте, точнее, вернее, верней, то есть, тоесть, пардон, сорри, " +
    "извин*, прости*, ошиб*, опечат*, перепутал*, передумал*, поправ*, исправ*, отбой, отставить, погоди*, " +
    "подожди*, хотя лучше|давай*|ладно|можно|пусть, нет лучше|давай*, давай* лучше, лучше давай*, ладно, " +
    "все таки, в итоге, перенес*, поменя*, измени*, замени*, подним*, увелич*, уменьш*, снизил*|урезал*|повысил*, нет мало|много|маловато|многовато|дорого, планы _? изменились, " +
    "actually, wait, sorry, oops, i mean|meant, make it|that, scratch that, correction, on second thought*, " +
    "change*, or rather",
);
const BARE_NO = phraseSet("нет, неа, no, nope");
const CONDITION = phraseSet("если, иначе, либо, if, otherwise");
const FILLERS = wordSet("давай давайте лучше тогда хотя точнее вернее actually sorry make wait");
const REACH = 9;

/** Whether the words between two mentions take the first one back: «до 4000, а нет, можно до 6500». */
export function isCorrected(utterance: Utterance, earlier: TokenSpan, later: TokenSpan): boolean {
  const from = Math.max(earlier.next, later.first - REACH);
  if (utterance.has(CONDITION, from, later.first)) return false;
  if (utterance.find(CORRECTION, from, later.first).some((cue) => !negatesWhatFollows(utterance, cue))) {
    return true;
  }
  return utterance.find(BARE_NO, from, later.first)
    .some(({ first, next }) => !utterance.isWord(first - 1) && !utterance.isWord(next));
}

/** The «а не» of «купе, а не плацкарт» refuses what follows; that of «купе, а не, плацкарт» corrects. */
function negatesWhatFollows(utterance: Utterance, { next }: TokenSpan): boolean {
  return utterance.text(next - 1) === "не" && utterance.text(next) !== ",";
}

/** Drops each mention that the next one of its sort corrects, or that was only part of a story. */
export function withoutCorrected<T extends TokenSpan>(
  utterance: Utterance,
  mentions: readonly T[],
  sortOf: (mention: T) => unknown = () => undefined,
): T[] {
  const latest = new Map<unknown, T>();
  const corrected = new Set<T>(outdone(utterance, mentions, sortOf));
  for (const mention of mentions) {
    const earlier = latest.get(sortOf(mention));
    if (earlier && isCorrected(utterance, earlier, mention)) corrected.add(earlier);
    latest.set(sortOf(mention), mention);
  }
  return mentions.filter((mention) => !corrected.has(mention));
}

/** Whether the message as a whole takes something back. */
export function hasCorrection(utterance: Utterance): boolean {
  return utterance.at(BARE_NO, 0) !== undefined ||
    utterance.find(CORRECTION).some((cue) => !negatesWhatFollows(utterance, cue));
}

/** «нет, 20-го»: a correction that gives values and no word to say of what. */
export function isBareCorrection(utterance: Utterance, values: readonly TokenSpan[]): boolean {
  return hasCorrection(utterance) &&
    utterance.tokens.every(({ text }, index) =>
      text.length <= 3 || FILLERS.has(text) ||
      values.some(({ first, next }) => first <= index && index < next)
    );
}
