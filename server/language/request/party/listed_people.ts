import type { TokenSpan } from "../../find_name.ts";
import { phraseGroups, phraseSet } from "../../phrase_table.ts";
import { readCount } from "../../read_number.ts";
import { isOfAnotherTrip } from "../asides/aside_at.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { isUnreadNoun } from "./is_unread_noun.ts";
import type { CountMention } from "./read_counts.ts";
import { ADJECTIVES, type RelativeMention } from "./read_relatives.ts";

/** One entry of a list of people, and how many adults it may stand for. */
interface Entry extends TokenSpan {
  readonly kind: "speaker" | "relative" | "count" | "unread";
  readonly least: number;
  readonly most: number;
}

/** The entries that other readers have found, by their first token. */
type Known = ReadonlyMap<number, Entry>;

const SPEAKERS = wordSet("я мне меня себя мы нам нас i me myself we us");
const SEVERAL_SPEAKERS = wordSet("мы нам нас we us");
const LINKS = phraseGroups({
  and: "и|плюс|+|&|and|plus, да|а еще|также, с нами|мной",
  with: "с|со|with",
});
const COMMA = wordSet(",");
const OPENS = phraseGroups({
  along:
    "с|со|with, везу|везем|повезу|беру|берем|сопровожда*|taking|bringing, с нами|мной едет|едут|летит|летят?",
  for: "для|for, едут|летят|поедут|полетят :?, отправля*|отправить|командиру*",
});
const MORE = phraseSet("еще, more|other|others");
/** «главный инженер» and «двоюродная сестра» are one person each. */
const LONGEST_NAME = 3;
const LONGEST_LIST = 12;
const LARGEST_GROUP = 40;

/**
 * The numbers of adults that a list of people may come to: «тренер, я и ещё трое», «для судьи и двух его
 * помощников». A word that no table holds may be a person or not, so each number between the two passes.
 */
export function listedPeople(
  utterance: Utterance,
  counts: readonly CountMention[],
  relatives: readonly RelativeMention[],
): number[] {
  const known = knownEntries(counts, relatives);
  const sizes: number[] = [];
  for (let index = 0; index < utterance.tokens.length;) {
    const list = readList(utterance, index, known);
    const next = list.at(-1)?.next ?? index + 1;
    // «Нас трое: я, муж и Катя» has been counted by the traveller.
    const isCounted = counts.some(({ noun, first }) =>
      (noun === "adult" || noun === "person") && (first < index || first >= next)
    );
    const own = list.length > 0 && !isCounted ? sizesOf(utterance, list) : [];
    sizes.push(...own);
    index = own.length > 0 ? next : index + 1;
  }
  return sizes;
}

function knownEntries(counts: readonly CountMention[], relatives: readonly RelativeMention[]): Known {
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

function readList(utterance: Utterance, first: number, known: Known): Entry[] {
  const list: Entry[] = [];
  let entry = readEntry(utterance, first, known);
  while (entry && list.length < LONGEST_LIST) {
    list.push(entry);
    const afterComma = utterance.skip(COMMA, entry.next, 1, 1);
    const link = utterance.at(LINKS, afterComma);
    const start = link?.next ?? afterComma;
    if (start === entry.next) break;
    const following = readEntry(utterance, start, known);
    // In «на двоих с женой» and «мы с женой, двое» the count already holds the others.
    const isWhole = (entry.kind === "count" || following?.kind === "count") && link?.value !== "and" &&
      !utterance.at(MORE, start) && !(link && following?.kind === "count");
    // After a bare comma, unread words that run on are the next clause.
    const runsOn = !link && following?.kind === "unread" && utterance.isWord(following.next) &&
      !utterance.at(LINKS, following.next);
    entry = isWhole || runsOn ? undefined : following;
  }
  return list;
}

function readEntry(utterance: Utterance, first: number, known: Known): Entry | undefined {
  const word = utterance.text(first);
  if (SPEAKERS.has(word)) {
    // «Мы с женой» is two, and «мы и тёща» is three.
    const isSeveral = SEVERAL_SPEAKERS.has(word) && utterance.at(LINKS, first + 1)?.value === "and";
    return { first, next: first + 1, kind: "speaker", least: 1, most: isSeveral ? 2 : 1 };
  }
  const start = utterance.skip(ADJECTIVES, first);
  const number = utterance.isFree(start) ? readCount(utterance.tokens, start) : undefined;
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
      Number.isInteger(number.value) && number.value <= LARGEST_GROUP;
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
    return { ...entry, first, next: afterName(known.get(entry.next)?.next ?? entry.next) };
  }
  return next > head ? { first, next, kind: "unread", least: 0, most: 1 } : undefined;
}

function sizesOf(utterance: Utterance, list: readonly Entry[]): number[] {
  const [head] = list as [Entry];
  const has = (kind: Entry["kind"]): boolean => list.some((entry) => entry.kind === kind);
  const opening = utterance.before(OPENS, head.first)?.value;
  const isList = list.length > 1 || (opening === "along" && head.least > 1 && !isBareCount(utterance, head));
  const hasGroup = list.some(({ kind, least }) => kind === "unread" && least > 1);
  const joinsCount = has("count") &&
    (head.kind !== "count" || list.some(({ kind, least }) => kind !== "count" && least > 0));
  const isAnchored = has("speaker") || opening !== undefined || hasGroup || joinsCount;
  // The other readers are exact where they know every word.
  if (!isList || !isAnchored || !(has("unread") || has("count")) || isOfAnotherTrip(utterance, head)) {
    return [];
  }
  const unnamed = has("speaker") ? 0 : 1;
  const least = list.reduce((sum, entry) => sum + entry.least, opening === "along" ? unnamed : 0);
  const most = list.reduce(
    (sum, entry) => sum + entry.most,
    opening === "along" || !has("count") ? unnamed : 0,
  );
  return Array.from({ length: most - least + 1 }, (_, step) => least + step);
}

/** «Везу двоих» may count the speaker, and «везу двоих стажёров» does not. */
function isBareCount(utterance: Utterance, { kind, next }: Entry): boolean {
  return kind === "count" && !isUnreadNoun(utterance, next - 1);
}
