import { phraseGroups } from "../../language/text/phrase_table.ts";
import { isOfAnotherTrip } from "../asides/aside_at.ts";
import { type Utterance, wordSet } from "../utterance.ts";
import { isUnreadNoun } from "./is_unread_noun.ts";
import type { CountMention } from "./read_counts.ts";
import { type Entry, type Known, knownEntries, LINKS, MORE, readEntry } from "./read_entry.ts";
import type { RelativeMention } from "./read_relatives.ts";

const COMMA = wordSet(",");
const OPENS = phraseGroups({
  along:
    "с|со|with, везу|везем|повезу|беру|берем|сопровожда*|taking|bringing, с нами|мной едет|едут|летит|летят?",
  for: "для|for, едут|летят|поедут|полетят :?, отправля*|отправить|командиру*",
});
const LONGEST_LIST = 12;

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

function readList(utterance: Utterance, first: number, known: Known): Entry[] {
  const list: Entry[] = [];
  let entry = readEntry(utterance, first, known);
  while (entry && list.length < LONGEST_LIST) {
    list.push(entry);
    const afterComma = utterance.skip(COMMA, entry.next, 1, 1);
    const link = utterance.at(LINKS, afterComma);
    const start = link?.next ?? afterComma;
    // Dictated text has no commas: «я муж и золовка».
    if (start === entry.next && !(entry.kind === "speaker" && known.get(start)?.kind === "relative")) break;
    const following = readEntry(utterance, start, known);
    // In «на двоих с женой» and «мы с женой, двое» the count already holds the others.
    const isWhole = (entry.kind === "count" || following?.kind === "count") && link?.value !== "and" &&
      !utterance.at(MORE, start) && !(link && following?.kind === "count");
    // After a bare comma, unread words are the next clause if they run on, or if «и» has closed the list.
    const runsOn = !link && following?.kind === "unread" && !utterance.at(LINKS, following.next) &&
      (utterance.isWord(following.next) || utterance.before(LINKS, entry.first) !== undefined);
    entry = isWhole || runsOn ? undefined : following;
  }
  return list;
}

function sizesOf(utterance: Utterance, list: readonly Entry[]): number[] {
  const [head] = list as [Entry];
  const has = (kind: Entry["kind"]): boolean => list.some((entry) => entry.kind === kind);
  const opening = utterance.before(OPENS, head.first)?.value;
  const isList = list.length > 1 || (opening === "along" && head.least > 1 && !isBareCount(utterance, head));
  const hasGroup = list.some(({ kind, least }) => kind === "unread" && least > 1);
  const joinsCount = has("count") &&
    (head.kind !== "count" ||
      list.some(({ kind, least }) => kind === "unread" || (kind !== "count" && least > 0)));
  const isAnchored = has("speaker") || opening !== undefined || hasGroup || joinsCount;
  // The other readers are exact where they know every word.
  if (
    !isList || !isAnchored || !(has("unread") || has("count") || has("partners")) ||
    isOfAnotherTrip(utterance, head)
  ) {
    return [];
  }
  const unnamed = has("speaker") ? 0 : 1;
  const least = list.reduce((sum, entry) => sum + entry.least, opening === "along" ? unnamed : 0);
  const most = list.reduce(
    (sum, entry) => sum + entry.most,
    opening === "along" || !has("count") ? unnamed : 0,
  );
  return Array.from({ length: most * (has("partners") ? 2 : 1) - least + 1 }, (_, step) => least + step);
}

/** «Везу двоих» may count the speaker, and «везу двоих стажёров» does not. */
function isBareCount(utterance: Utterance, { kind, next }: Entry): boolean {
  return kind === "count" && !isUnreadNoun(utterance, next - 1);
}
