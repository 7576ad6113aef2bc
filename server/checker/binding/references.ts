import { anyOf } from "../../language/text/readers.ts";
import { ownersOf } from "../evidence/datum.ts";
import { isQuoted } from "../match/match_name.ts";
import { type Mention, type Sentence, spanOf } from "../match/mention.ts";
import type { Reference } from "./clause.ts";
import { OPERATOR } from "./turning_away.ts";

/** How surely each kind of name singles an offer out. */
const STRENGTH: Readonly<Record<string, number>> = { number: 3, hotel: 3, vehicle: 2, carrier: 1 };

/** All that may stand between two names of one offer: «DP-311 выполняет „Победа“», «724А („Ласточка“)». */
const BETWEEN = anyOf(
  '«, », ", “, ”, (, ), №, -, :, |, \ue001, поезд~, рейс~, электричк~, экспресс~, фирменн*, перевозчик*, авиакомпани~, выполняет, ' +
    "train, flight, no ., carrier, airline, operated by, is",
);
const APART = anyOf("и, или, а, но, чем, против, вместо, +, and, or, but, than, against, vs");

/** The offers that a sentence names, in order. A weaker name beside a number is a claim about it and no reference. */
export function referencesIn(sentence: Sentence): Reference[] {
  return referencesOf(sentence, false);
}

/** In a list item or a row, a comma too may join two names of one offer. */
export function referencesOf(sentence: Sentence, isListed: boolean): Reference[] {
  const anchors = sentence.mentions.filter((mention) => isAnchor(mention, sentence));
  const references: Reference[] = [];
  for (const anchor of anchors) {
    const own: Reference = { ...spanOf(anchor), subjects: ownersOf(anchor.data), anchors: [anchor] };
    const last = references.at(-1);
    const joined = last && join(last, own, sentence, anchors.length === 2, isListed);
    if (joined) references.pop();
    references.push(joined ?? own);
  }
  return references;
}

function isAnchor({ kind, data, hint, first, next }: Mention, { words }: Sentence): boolean {
  return kind in STRENGTH && data.length > 0 &&
    (!hint || isQuoted(words, first) || words.slice(first, next).filter(({ capital }) => capital).length > 1);
}

function join(
  a: Reference,
  b: Reference,
  sentence: Sentence,
  alone: boolean,
  isListed: boolean,
): Reference | undefined {
  const [kind, gap] = [b.anchors[0]!.kind, sentence.words.slice(a.next, b.first)];
  const span = { first: a.first, next: b.next };
  const repeats = a.anchors.some((anchor) => anchor.kind === kind);
  if (repeats || gap.some((word, at) => !word.label && APART(gap, at))) return undefined;
  const common = a.subjects.filter((subject) => b.subjects.includes(subject));
  const isAdjacent = areAdjacent(gap, alone && (isListed || gap.some((_, at) => OPERATOR(gap, at))));
  if (common.length > 0) {
    return isAdjacent || alone
      ? { ...span, subjects: common, anchors: [...a.anchors, ...b.anchors] }
      : undefined;
  }
  const isOfOneKind = a.subjects.some(({ domain }) => b.subjects.some((other) => other.domain === domain));
  if (!isAdjacent || !isOfOneKind) return undefined;
  return { ...(strengthOf(a) > strengthOf(b) ? a : b), ...span };
}

/** A comma parts the names of a list, so it joins only the two names of an item that has no others. */
function areAdjacent(gap: Sentence["words"], alone: boolean): boolean {
  for (let at = 0; at < gap.length;) {
    const next = gap[at]!.label || (alone && gap[at]!.text === ",") ? at + 1 : BETWEEN(gap, at)?.next;
    if (next === undefined) return false;
    at = next;
  }
  return true;
}

function strengthOf({ anchors }: Reference): number {
  return Math.max(...anchors.map(({ kind }) => STRENGTH[kind]!));
}
