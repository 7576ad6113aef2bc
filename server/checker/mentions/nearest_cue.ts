import { findPhrases, matchPhrase, phraseSet, type PhraseTable } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { CELL_MARK, LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import type { Role } from "../evidence/datum.ts";
import type { Mention } from "./mention.ts";
import type { Span } from "./parts.ts";

export interface Scene {
  readonly words: Words;
  readonly mentions: readonly Mention[];
  readonly parts: readonly Span[];
  /** The role of the city named at a word, for cues such as «в Москве в 05:00». */
  readonly cityRole: (index: number) => Role | undefined;
  /** The request or the line above speaks of arriving, so a time with no cue may be an arrival. */
  readonly aboutArrival: boolean;
}

export const AT: ReadonlySet<string> = new Set(["в", "at"]);
export const FROM: ReadonlySet<string> = new Set(["с", "со", "из", "от", "from"]);

/** A cue before these has had its time: «уезжаете вечером и в 09:50 уже в Казани». */
const SPENT = phraseSet(
  "вечером|утром|днем|ночью|накануне и, in the evening|morning|afternoon and, at night and",
);
const PAIRING: ReadonlySet<string> = new Set(["и", "/", "and"]);
const NEXT_PREDICATE: ReadonlySet<string> = new Set(["и", "чтобы", "and"]);

/** The last cue before the value in its own part of the sentence, or else the first one after it there. */
export function nearestCue<T>(
  { words, mentions, parts }: Pick<Scene, "words" | "mentions" | "parts">,
  mention: Mention,
  table: PhraseTable<T>,
): T | undefined {
  const part = parts[mention.first]!;
  // A remark in brackets does not part a verb from its time: «вылетает из Внукова (терминал A) в 08:55».
  const remark = textAt(words, part.first - 1) === ")"
    ? words.findLastIndex(({ text }, at) => at < part.first && text === "(")
    : -1;
  // Nor does a comma, when the time is all that follows it: «приходит на Восточный, в 06:07».
  const isAfterthought = part.first > 0 && textAt(words, part.first - 1) === "," &&
    mention.first === part.first + 1 &&
    AT.has(textAt(words, part.first)) &&
    words.slice(mention.next, part.next).every(({ kind }) => kind === "mark");
  const opening = remark > 0
    ? parts[remark - 1]!.first
    : isAfterthought
    ? parts[part.first - 2]?.first ?? 0
    : part.first;
  const earlier = mentions.findLast(({ kind, next }) => next <= mention.first && kind === mention.kind);
  const start = Math.max(opening, earlier?.next ?? 0);
  const following = mentions.find(({ kind, first }) => first >= mention.next && kind === mention.kind);
  const isFollowed = following !== undefined && following.first < part.next;
  const before = findPhrases(table, words, start, mention.first).filter((cue) =>
    (matchPhrase(SPENT, words, cue.next)?.next ?? Infinity) > mention.first
  );
  // A header such as «Вылет / прилёт» names both roles and so gives neither.
  const paired = before.filter(({ first, next }, at) =>
    words[first]!.label ||
    [first - 1, next].some((link) =>
      PAIRING.has(textAt(words, link)) &&
      (before[at - 1]?.next === link || before[at + 1]?.first === link + 1)
    )
  );
  if (new Set(paired.map(({ value }) => value)).size > 1) {
    return undefined;
  }
  // In «в 08:54 прибывает в 09:23» the one cue is the later value's.
  const later = isFollowed && !matchPhrase(table, words, mention.next)
    ? []
    : findPhrases(table, words, mention.next, endOfPredicate(words, mention.next, part.next));
  const after = isFollowed && later.length === 1 ? [] : later;
  // In «в 23:00 выехали — в 07:00 на месте» each cue follows its value.
  const trailsEarlier = before.at(-1)?.first === start && start > opening && after.length > 0;
  return (trailsEarlier ? after[0] : before.at(-1) ?? after[0])?.value;
}

/** In «сесть в 9:06 и через полчаса быть на месте» the cue after «и» is not the time's. */
function endOfPredicate(words: Words, from: number, to: number): number {
  const link = words.slice(from, to).findIndex(({ text }) => NEXT_PREDICATE.has(text));
  return link < 0 ? to : from + link;
}

/** The cue that a line or a cell is titled with, as in «Прибытие: 26 августа, 05:42», if it has one value of the kind. */
export function titleCue<T>(
  { words, mentions }: Scene,
  mention: Mention,
  table: PhraseTable<T>,
): T | undefined {
  const start = words.findLastIndex(({ text }, at) => at < mention.first && text === CELL_MARK) + 1;
  if (findPhrases(table, words, start, start + 2).length === 0) return undefined;
  const end = words.findIndex(({ text }, at) => at > mention.first && text === CELL_MARK);
  const next = end < 0 ? words.length : end;
  const cues = findPhrases(table, words, start, next);
  const isOnly =
    mentions.filter(({ kind, first }) => kind === mention.kind && first >= start && first < next).length ===
      1;
  const isTitle = cues.length === 1 && cues[0]!.first - start <= 1 &&
    [":", "-", LABEL_MARK].includes(textAt(words, cues[0]!.next));
  return isOnly && isTitle ? cues[0]!.value : undefined;
}
