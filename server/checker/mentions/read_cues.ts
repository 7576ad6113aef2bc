import { findPhrases, matchPhrase, matchPhraseBefore } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { phrasesIn } from "../answer/phrases_in.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import {
  AND_A_BIT,
  APPROXIMATELY,
  BOUNDS,
  COMPARATIVES,
  DIFFERENCE_AFTER,
  DIFFERENCE_BEFORE,
  DURATION_ROLES,
  FOR_EXAMPLE,
  LEFT_OVER,
  LIMIT_AFTER,
  OWN_VALUE,
  PROPOSAL,
  ROUNDED,
  TOTAL_LINE,
} from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import type { Span } from "./parts.ts";
import { nearestCue, type Scene } from "./nearest_cue.ts";
import type { FareTerms } from "./read_terms.ts";
import { type Basis, basisAfter, basisBefore, merged, skipPoint, withSharedBasis } from "./read_basis.ts";
import { toneOf } from "./tone_of.ts";

/** A mention with what the words around it say. */
export interface Stated extends Mention {
  readonly approximate: boolean;
  readonly bound?: "from" | "below" | "above";
  /** `certain` is «на 500 ₽ дороже», `likely` is «сэкономите 500 ₽», and `possible` has such a word further off. */
  readonly difference?: "certain" | "likely" | "possible";
  readonly basis: Basis;
  /** A duration said to cover the journey with its layovers. */
  readonly whole?: boolean;
  /** In a question or an offer to do something next. */
  readonly proposed: boolean;
  /** In general advice. */
  readonly advised: boolean;
  /** `direct` is «не 22:15»; `near` is a negation elsewhere in its part of the sentence. */
  readonly negated?: "direct" | "near";
  /** Which fare a price, a weight or a seat is said to belong to. */
  readonly terms?: FareTerms;
}

const FILLERS: ReadonlySet<string> = new Set(
  'всего лишь целых еще где только only just « " на в за по вам you'.split(" "),
);

export function readCues(
  words: Words,
  mentions: readonly Mention[],
  parts: readonly Span[],
  { afterQuestion = false, rounded = false }: {
    readonly afterQuestion?: boolean;
    readonly rounded?: boolean;
  },
): Stated[] {
  if (mentions.length === 0) return [];
  const isExample = afterQuestion && matchPhrase(FOR_EXAMPLE, words, 0) !== undefined;
  const proposed = isExample || isQuestion(words) ||
    findPhrases(PROPOSAL, words).length > 0;
  const isTotal =
    matchPhrase(TOTAL_LINE, words, words.findIndex(({ kind, label }) => kind === "word" && !label)) !==
      undefined;
  const isRounded = rounded ||
    (mentions.some((mention) => isRound(words, mention)) && findPhrases(ROUNDED, words).length > 0);
  // The words that qualify one price are not read again as the lead-in of the next.
  let claimed = 0;
  const valued = new Set(mentions.map(({ first }) => parts[first]!));
  const tones = new Map([...valued].map((part) => [part, toneOf(words, part, mentions)]));
  const latest = new Map<Mention["kind"], Stated>();
  const stated = mentions.map((mention, position): Stated => {
    const part = parts[mention.first]!;
    const anchor = mention.range === "high" && mentions[position - 1]?.range === "low"
      ? mentions[position - 1]!
      : mention;
    const end = mention.range === "low" && mentions[position + 1]?.range === "high"
      ? mentions[position + 1]!
      : mention;
    const lead = leadIn(words, anchor.first);
    // "Doesn't get in until 10:16" states the time, and neither limits nor denies it.
    const isNotUntil = textAt(words, mention.first - 1) === "until" && tones.get(part)!.negations.length > 0;
    const earlier = mentions.findLast((other) => other.kind === mention.kind && other.next <= anchor.first);
    const start = Math.max(part.first, earlier?.next ?? 0, mention.kind === "price" ? claimed : 0);
    const closesBetween = earlier?.next === mention.first - 1 &&
      ["между", "between"].includes(textAt(words, earlier.first - 1));
    const after = mention.kind === "price" ? basisAfter(words, end.next) : { basis: {}, next: end.next };
    if (mention.kind === "price" && mention === end) claimed = after.next;
    const durationRole = mention.kind === "duration"
      ? nearestCue({ words, mentions, parts }, mention, DURATION_ROLES)
      : undefined;
    const { advised, negations } = tones.get(part)!;
    // «На 025А останется 2 часа, на 195А — 40 минут»: the dash stands for the words before.
    const isEcho = latest.get(mention.kind)?.difference && textAt(words, lead.first - 1) === "-";
    const read: Stated = {
      ...mention,
      role: durationRole === "layover" || durationRole === "aboard" ? durationRole : mention.role,
      whole: durationRole === "whole",
      approximate: lead.approximate || matchPhrase(AND_A_BIT, words, mention.next) !== undefined ||
        (isRound(words, mention) &&
          (isRounded && mention.kind === "price" || latest.get(mention.kind)?.approximate === true)),
      bound: mention.range || mention.data || isNotUntil
        ? undefined
        : lead.bound ?? boundAfter(words, mention.next) ?? (closesBetween ? "below" : undefined),
      difference: differenceOf(words, start, lead.first, skipPoint(words, after.next)) ??
        (isEcho || isLeftOver({ words, mentions, parts }, mention, lead.first) ? "possible" : undefined),
      basis: mention.kind === "price"
        ? merged(
          { ...isTotal && !earlier && { total: true }, ...basisBefore(words, start, anchor.first) },
          after.basis,
        )
        : {},
      proposed,
      advised,
      negated: isNotUntil || isDescribed(words, mention, mentions[position + 1])
        ? undefined
        : negations.includes(lead.first)
        ? "direct"
        : negations.length > 0
        ? "near"
        : undefined,
    };
    latest.set(mention.kind, read);
    return read;
  });
  return withSharedBasis(words, stated);
}

/** «Вместо 002Й за 3 310 ₽»: the offer is turned down, but the price is still its own. */
function isDescribed(words: Words, name: Mention, value: Mention | undefined): boolean {
  return Boolean(name.data?.length) && (value?.kind === "price" || value?.kind === "time") &&
    value.first === name.next + 1 && ["за", "в", "(", "at", "for"].includes(textAt(words, name.next));
}

/** «300 ₽ на такси останется», «осталось 300 ₽», but not «112М за 2 140 ₽ остаётся лучшим». */
function isLeftOver(
  { words, mentions, parts }: Pick<Scene, "words" | "mentions" | "parts">,
  { kind, first, next }: Mention,
  leadFirst: number,
): boolean {
  if (kind !== "price" && kind !== "duration") return false;
  const end = parts[first]!.next;
  const isSaid = matchPhraseBefore(LEFT_OVER, words, leadFirst, 1) !== undefined ||
    (phrasesIn(LEFT_OVER, words, next, end).length > 0 &&
      !mentions.some((other) => !other.data && other.first >= next && other.first < end));
  return isSaid && findPhrases(OWN_VALUE, words, Math.min(leadFirst, first - 1), first).length === 0;
}

/** A figure that may share the «около» said of another. */
function isRound(words: Words, { kind, value, first }: Mention): boolean {
  return (kind === "price" ? value % 100 === 0 : kind === "reviews" && value % 10 === 0) &&
    !["ровно", "exactly"].includes(textAt(words, first - 1));
}

export function isQuestion(words: Words | undefined): boolean {
  return words?.slice(-3).some(({ text }) => text === "?") ?? false;
}

/** Walks back over «примерно за», «от ≈», «не дороже» and the like. */
function leadIn(
  words: Words,
  from: number,
): { first: number; approximate: boolean; bound?: Stated["bound"] } {
  let [first, approximate] = [from, false];
  let bound: Stated["bound"];
  for (let steps = 0; steps < 4; steps++) {
    const rough = matchPhraseBefore(APPROXIMATELY, words, first, 3);
    const limit = matchPhraseBefore(BOUNDS, words, first, 3);
    if (rough) [first, approximate] = [rough.first, true];
    else if (limit && !bound && (textAt(words, first) !== "на" || limit.value === "from")) {
      [first, bound] = [limit.first, limit.value];
    } else if (FILLERS.has(textAt(words, first - 1)) || textAt(words, first - 1) === LABEL_MARK) first--;
    else break;
  }
  return { first, approximate, bound };
}

function boundAfter(words: Words, next: number): Stated["bound"] {
  if (textAt(words, next) === "+" && words[next]!.gap === 0) return "above";
  const isLimit = matchPhrase(LIMIT_AFTER, words, skipPoint(words, next)) !== undefined;
  return isLimit
    ? "below"
    : ["и", "or"].includes(textAt(words, next)) && matchPhrase(DIFFERENCE_AFTER, words, next + 1)
    ? "above"
    : undefined;
}

function differenceOf(words: Words, start: number, first: number, next: number): Stated["difference"] {
  const lead = words.slice(first, next).map(({ text }) => text);
  const hasBy = lead.slice(0, 4).includes("на");
  // In «112М за 2 140 ₽ остаётся лучшим» it is the train that remains.
  const isOfOffer = lead[0] === "за" && matchPhrase(LEFT_OVER, words, next) !== undefined;
  const trailing = isOfOffer ? undefined : matchPhrase(DIFFERENCE_AFTER, words, next);
  if (trailing && (hasBy || textAt(words, next) < "а" || /[ыи]$/.test(textAt(words, next)))) return "certain";
  if (hasBy && findPhrases(COMPARATIVES, words, start, first).length > 0) return "certain";
  // A capital inside a sentence makes it a name, as in «Эконом Плюс».
  const cue = findPhrases(DIFFERENCE_BEFORE, words, start, first).findLast((word) =>
    !(words[word.first]!.capital && words[word.first - 1]?.kind === "word")
  );
  if (cue) {
    return cue.next === first && !/^(?:оста|плюс)/.test(textAt(words, cue.first)) ? "likely" : "possible";
  }
  const signed = textAt(words, first - 1) === "+" ||
    (textAt(words, first - 1) === "-" && words[first]!.gap === 0 && words[first - 1]!.gap > 0);
  return signed || trailing || hasBy || ["через", "спустя"].includes(textAt(words, first - 1))
    ? "possible"
    : undefined;
}
