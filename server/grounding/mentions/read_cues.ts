import { findPhrases, matchPhrase, matchPhraseBefore } from "../../language/phrase_table.ts";
import { readCount } from "../../language/read_number.ts";
import { textAt } from "../../language/tokenize.ts";
import { LABEL_MARK } from "../answer/table_rows.ts";
import type { Words } from "../answer/words.ts";
import {
  ADVICE,
  AND_A_BIT,
  APPROXIMATELY,
  BASIS,
  BOUNDS,
  COMPARATIVES,
  DIFFERENCE_AFTER,
  DIFFERENCE_BEFORE,
  DURATION_ROLES,
  EVERYONE,
  FOR_EXAMPLE,
  LIMIT_AFTER,
  NEGATION,
  PAIR,
  PROPOSAL,
  TOTAL_LINE,
  TRAVELLER_NOUNS,
} from "./cue_words.ts";
import type { Mention } from "./mention.ts";
import type { Span } from "./parts.ts";
import { nearestCue } from "./read_roles.ts";
import type { FareTerms } from "./read_terms.ts";

/** What a price is said to be for. */
export interface Basis {
  readonly night?: boolean;
  readonly person?: boolean;
  readonly stay?: boolean;
  readonly total?: boolean;
  readonly returning?: boolean;
  /** How many travellers; 0 for «за всех». */
  readonly party?: number;
}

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

const FILLERS: ReadonlySet<string> = new Set([
  "всего",
  "лишь",
  "целых",
  "еще",
  "где",
  "только",
  "only",
  "just",
  "«",
  '"',
  "на",
  "в",
  "за",
  "по",
  "вам",
  "you",
]);

export function readCues(
  words: Words,
  mentions: readonly Mention[],
  parts: readonly Span[],
  afterQuestion = false,
): Stated[] {
  const isExample = afterQuestion && matchPhrase(FOR_EXAMPLE, words, 0) !== undefined;
  const proposed = isExample || isQuestion(words) ||
    findPhrases(PROPOSAL, words).length > 0;
  const isTotal =
    matchPhrase(TOTAL_LINE, words, words.findIndex(({ kind, label }) => kind === "word" && !label)) !==
      undefined;
  // The words that qualify one price are not read again as the lead-in of the next.
  let claimed = 0;
  const stated = mentions.map((mention, position): Stated => {
    const part = parts[mention.first]!;
    const anchor = mention.range === "high" && mentions[position - 1]?.range === "low"
      ? mentions[position - 1]!
      : mention;
    const end = mention.range === "low" && mentions[position + 1]?.range === "high"
      ? mentions[position + 1]!
      : mention;
    const lead = leadIn(words, anchor.first);
    const earlier = mentions.findLast((other) => other.kind === mention.kind && other.next <= anchor.first);
    const start = Math.max(part.first, earlier?.next ?? 0, mention.kind === "price" ? claimed : 0);
    const closesBetween = earlier?.next === mention.first - 1 &&
      ["между", "between"].includes(textAt(words, earlier.first - 1));
    const after = mention.kind === "price" ? basisAfter(words, end.next) : { basis: {}, next: end.next };
    if (mention.kind === "price" && mention === end) claimed = after.next;
    const durationRole = mention.kind === "duration"
      ? nearestCue({ words, mentions, parts }, mention, DURATION_ROLES)
      : undefined;
    const negation = findPhrases(NEGATION, words, part.first, part.next).filter(({ first }) =>
      !matchPhrase(BOUNDS, words, first)
    );
    return {
      ...mention,
      role: durationRole === "layover" || durationRole === "aboard" ? durationRole : mention.role,
      whole: durationRole === "whole",
      approximate: lead.approximate || matchPhrase(AND_A_BIT, words, mention.next) !== undefined,
      bound: mention.range || mention.data
        ? undefined
        : lead.bound ?? boundAfter(words, mention.next) ?? (closesBetween ? "below" : undefined),
      difference: differenceOf(words, start, lead.first, skipPoint(words, after.next)),
      basis: mention.kind === "price"
        ? merged(
          { ...isTotal && !earlier && { total: true }, ...basisBefore(words, start, anchor.first) },
          after.basis,
        )
        : {},
      proposed,
      advised: findPhrases(ADVICE, words, part.first, part.next).length > 0,
      negated: negation.some(({ next }) => next === lead.first)
        ? "direct"
        : negation.length > 0
        ? "near"
        : undefined,
    };
  });
  return withSharedBasis(words, stated);
}

/** «На двоих это 3 400, 4 540 и 9 326 ₽»: prices in a row cover the same thing, whichever end says what. */
function withSharedBasis(words: Words, mentions: readonly Stated[]): Stated[] {
  const shared = [...mentions];
  const isRun = (a?: Stated, b?: Stated): boolean =>
    a?.kind === "price" && b?.kind === "price" && b.first === a.next + 1 &&
    [",", "и", "and"].includes(textAt(words, a.next));
  const inherit = (to: number, from: number): void => {
    if (Object.keys(shared[to]!.basis).length === 0) {
      shared[to] = { ...shared[to]!, basis: shared[from]!.basis };
    }
  };
  for (let at = 1; at < shared.length; at++) if (isRun(shared[at - 1], shared[at])) inherit(at, at - 1);
  for (let at = shared.length - 2; at >= 0; at--) {
    if (isRun(shared[at], shared[at + 1]) && !shared[at]!.currency) inherit(at, at + 1);
  }
  return shared;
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
  const trailing = matchPhrase(DIFFERENCE_AFTER, words, next);
  if (trailing && (hasBy || textAt(words, next) < "а" || /[ыи]$/.test(textAt(words, next)))) return "certain";
  if (hasBy && findPhrases(COMPARATIVES, words, start, first).length > 0) return "certain";
  const cue = findPhrases(DIFFERENCE_BEFORE, words, start, first).at(-1);
  if (cue) {
    return cue.next === first && !/^(?:оста|плюс)/.test(textAt(words, cue.first)) ? "likely" : "possible";
  }
  const signed = textAt(words, first - 1) === "+" ||
    (textAt(words, first - 1) === "-" && words[first]!.gap === 0 && words[first - 1]!.gap > 0);
  return signed || trailing || hasBy || textAt(words, first - 1) === "через" ? "possible" : undefined;
}

function skipPoint(words: Words, index: number): number {
  return textAt(words, index) === "." ? index + 1 : index;
}

function basisAfter(words: Words, from: number): { basis: Basis; next: number } {
  let basis: Basis = {};
  let next = from;
  for (let cue = readBasis(words, skipPoint(words, next)); cue; cue = readBasis(words, next)) {
    if (textAt(words, next) === "=") break;
    basis = { ...basis, ...cue.basis };
    next = cue.next;
  }
  const remark = textAt(words, next) === "(" ? readBasis(words, next + 1) : undefined;
  return remark && textAt(words, remark.next) === ")"
    ? { basis: { ...basis, ...remark.basis }, next: remark.next + 1 }
    : { basis, next };
}

function basisBefore(words: Words, start: number, end: number): Basis {
  let basis: Basis = {};
  for (let index = start; index < end; index++) {
    const cue = readBasis(words, index);
    // «Для двоих есть места от 3 088 ₽» does not say that the price is for two.
    const isLoose = cue?.basis.party !== undefined && !words[index]!.label &&
      words.slice(cue.next, end).filter(({ kind }) => kind === "word").length > 3;
    if (cue) basis = { ...basis, ...isLoose ? { total: true } : cue.basis };
    index = cue ? cue.next - 1 : index;
  }
  return basis;
}

/** What follows a price overrules what precedes it. */
function merged(before: Basis, after: Basis): Basis {
  const timed = after.night || after.stay || after.total ? { night: false, stay: false } : {};
  const shared = after.person || after.party !== undefined ? { person: false, party: undefined } : {};
  return { ...before, ...timed, ...shared, ...after };
}

function readBasis(words: Words, index: number): { basis: Basis; next: number } | undefined {
  const word = matchPhrase(BASIS, words, index);
  if (textAt(words, index) === "всего" && matchPhraseBefore(COMPARATIVES, words, index, 1)) return undefined;
  if (word) {
    return {
      basis: { [word.value]: true, ...word.value === "returning" && { total: true } },
      next: word.next,
    };
  }
  const group = matchPhrase(EVERYONE, words, index);
  if (group) return { basis: { party: 0 }, next: group.next };
  const pair = matchPhrase(PAIR, words, index);
  if (pair) return { basis: { party: 2 }, next: pair.next };
  const count = ["за", "на", "for"].includes(textAt(words, index)) ? readCount(words, index + 1) : undefined;
  if (!count || count.value < 2 || count.value > 9) return undefined;
  const noun = matchPhrase(TRAVELLER_NOUNS, words, count.next);
  const isCollective = words[index + 1]!.kind === "word" &&
    (/(?:их|ых)$/.test(textAt(words, index + 1)) || words[count.next]?.kind !== "word");
  return noun || isCollective ? { basis: { party: count.value }, next: noun?.next ?? count.next } : undefined;
}
