import type { TokenSpan } from "../../language/text/find_name.ts";
import { phraseGroups, phraseSet } from "../../language/text/phrase_table.ts";
import { readCount } from "../../language/entities/read_number.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { isUnreadNoun } from "./is_unread_noun.ts";
import { LARGEST_PARTY } from "./party_words.ts";
import type { CountMention } from "./read_counts.ts";
import { ADJECTIVES, type RelativeMention } from "./read_relatives.ts";

/** One entry of a list of people, and how many adults it may stand for. */
export interface Entry extends TokenSpan {
  readonly kind: "speaker" | "relative" | "count" | "unread" | "partners";
  readonly least: number;
  readonly most: number;
}

/** The entries that other readers have found, by their first token. */
export type Known = ReadonlyMap<number, Entry>;

const SPEAKERS = wordSet("я мне меня себя мы нам нас i me myself we us");
const SEVERAL_SPEAKERS = wordSet("мы нам нас we us");
export const LINKS = phraseGroups({
  and: "и|плюс|+|&|and|plus, да|а еще|также, с нами|мной",
  with: "с|со|with",
});
/** Each of those listed may bring one. */
const PARTNERS = phraseSet(
  "мужья|мужьями|жены|женами|супругами|половинки|половинками, husbands|wives|spouses|partners",
);
const BOTH = wordSet("оба обе обоих обеих обоими обеими both");
/** The second word of «сестра жены» is no person of its own. That of «муж сестра» may be. */
const GENITIVE = /[ыи]$/;
export const MORE = phraseSet("еще, more|other|others");
/** «главный инженер» and «двоюродная сестра» are one person each. */
const LONGEST_NAME = 3;

export function knownEntries(counts: readonly CountMention[], relatives: readonly RelativeMention[]): Known {
  const counted = counts.flatMap(({ first, next, noun, counts: [count = 0] }): Entry[] => {
    if (noun === "room" || noun === "luggage") return [];
    const adults = noun === "child" || noun === "infant" ? 0 : noun === "couple" ? count * 2 : count;
    return [{
      first,
      next,
      kind: adults > 0 && noun !== "companion" ? "count" : "relative",
      least: adults,
      most: adults,
    }];
  });
  const named = relatives.map(({ first, next, relative }): Entry => {
    const adults = relative === "adult" ? 1 : relative === "pair" ? 2 : 0;
    return { first, next, kind: "relative", least: adults, most: adults };
  });
  return new Map([...counted, ...named].map((entry) => [entry.first, entry]));
}

export function readEntry(utterance: Utterance, first: number, known: Known): Entry | undefined {
  const word = utterance.text(first);
  if (SPEAKERS.has(word)) {
    // «Мы с женой» is two, and «мы и тёща» is three.
    const isSeveral = SEVERAL_SPEAKERS.has(word) && utterance.at(LINKS, first + 1)?.value === "and";
    return { first, next: first + 1, kind: "speaker", least: 1, most: isSeveral ? 2 : 1 };
  }
  const start = utterance.skip(ADJECTIVES, first);
  const partners = utterance.at(PARTNERS, start);
  if (partners) return { first, next: partners.next, kind: "partners", least: 0, most: 0 };
  const number = readSize(utterance, start);
  const head = number ? utterance.skip(ADJECTIVES, number.next) : start;
  const afterName = (from: number): number => {
    let at = from;
    while (at < from + LONGEST_NAME && isUnreadNoun(utterance, at) && !utterance.at(LINKS, at)) at++;
    return at;
  };
  const next = afterName(head);
  if (number) {
    const isPeople =
      (next > head || utterance.at(MORE, first) || utterance.at(MORE, number.next) || known.has(head)) &&
      Number.isInteger(number.value) && number.value <= LARGEST_PARTY;
    return isPeople
      ? {
        first,
        next: known.get(next)?.next ?? next,
        kind: "unread",
        least: number.value,
        most: number.value,
      }
      : undefined;
  }
  const entry = known.get(next);
  if (entry && (next === head || entry.kind === "relative")) {
    // «сестра мужа», «друг Петя», «трое стажёров»
    const second = known.get(entry.next);
    const most = entry.most + (second && !GENITIVE.test(utterance.text(second.first)) ? second.most : 0);
    return { ...entry, first, next: afterName(second?.next ?? entry.next), most };
  }
  return next > head ? { first, next, kind: "unread", least: 0, most: 1 } : undefined;
}

function readSize(utterance: Utterance, index: number): { value: number; next: number } | undefined {
  if (!utterance.isFree(index)) return undefined;
  return BOTH.has(utterance.text(index)) ? { value: 2, next: index + 1 } : readCount(utterance.tokens, index);
}
