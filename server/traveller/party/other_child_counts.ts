import { phraseSet } from "../../language/text/phrase_table.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { isUnreadNoun } from "./is_unread_noun.ts";
import { LARGEST_PARTY } from "./party_words.ts";
import type { AgeMention } from "./read_ages.ts";
import type { Children } from "./read_children.ts";
import { type CountMention, sumOf } from "./read_counts.ts";
import { distinct, type RelativeMention } from "./read_relatives.ts";

/** An age after one of these belongs to several children. */
const SHARES_AGE = wordSet("по им всем обоим обеим all both each");
const TRIPLETS = phraseSet("тройн~|тройняшк*|triplets");

/** The numbers of children that the words may mean, beside the one that was read. */
export function otherChildCounts(
  utterance: Utterance,
  children: Children,
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
  aged: readonly AgeMention[],
): number[] {
  if (sumOf(counts, "child", "infant") > 0) return [];
  return [...withoutNamesakes(children, relatives), ...ofOneAge(utterance, children, counts, aged)];
}

/** One child is a daughter to the speaker and a granddaughter to the host, so one who is only named may be no other. */
function withoutNamesakes({ count = 0, ages }: Children, relatives: readonly RelativeMention[]): number[] {
  const offspring = relatives.filter(({ relative }) => relative === "offspring");
  const sure = Math.max(1, ages.length, distinct(offspring.filter(({ part }) => part !== "maybe")));
  const doubtful = Math.min(count, distinct(offspring)) - sure;
  return Array.from({ length: Math.max(0, doubtful) }, (_, step) => count - step - 1);
}

/** «Трое гимнасток, им по девять»: the age is all that shows the counted people to be children. */
function ofOneAge(
  utterance: Utterance,
  { ages }: Children,
  counts: readonly CountMention[],
  aged: readonly AgeMention[],
): number[] {
  if (ages.length !== 1) return [];
  if (utterance.has(TRIPLETS)) return [3];
  const totals = new Set(counts.filter(({ noun }) => noun === "person").map(({ first }) => first));
  return utterance.tokens.flatMap((_, index) => {
    const count = utterance.isFree(index) || totals.has(index)
      ? readCount(utterance.tokens, index)
      : undefined;
    if (!count || count.value < 2 || count.value > LARGEST_PARTY) return [];
    const isShared = aged.some(({ first }) =>
      SHARES_AGE.has(utterance.text(first - 1)) || (first >= count.next && first <= count.next + 1)
    );
    const hasNoun = isUnreadNoun(utterance, count.next) || aged.some(({ first }) => first === count.next);
    return isShared && hasNoun ? [count.value] : [];
  });
}
