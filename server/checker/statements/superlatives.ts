import { findPhrases, matchPhrase, matchPhraseBefore } from "../../language/text/phrase_table.ts";
import type { Block } from "../answer/split_blocks.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { isAnchor } from "../binding/split_clauses.ts";
import type { Court } from "../judge/court.ts";
import { type Finding, finding, type Ruling } from "../judge/finding.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { groupTerms } from "../mentions/read_terms.ts";
import { termsIn } from "../mentions/term_words.ts";
import { comparedEnds } from "./compared_ends.ts";
import { type Contest, judgeContest, MEASURES } from "./contest.ts";
import { isScopeUnsure, listedScope, type Praise, praisedOffers, scopeSpans } from "./read_superlative.ts";
import { conditionsIn, scopeOf } from "./superlative_scope.ts";
import {
  AMONG_ALL,
  DECLINED,
  FARE_OF,
  NARROWS,
  NOT_ABSOLUTE,
  STARTING,
  SUPERLATIVES,
} from "./superlative_words.ts";

const FARE_DIMENSIONS = /^(?:category|baggage|cabin|refundable):/;
const RECENT_TURNS = 3;
/** A carrier named as a whole is tried by this many of its offers. */
const MOST_PRAISED = 40;
/** Each one is a contest among all the offers, so an answer made of nothing else must not hold up the server. */
const MOST_JUDGED = 200;

/** Checks «самый дешёвый» and the like among the offers that the sentence, its heading and the request leave in scope. */
export function judgeSuperlatives(bindings: readonly PlacedBinding[], court: Court): Finding[] {
  const lastSentence = new Map<Block | undefined, Sentence>(
    bindings.map(({ block, clause }) => [block, clause.sentence]),
  );
  const requested = court.traveller.turns.slice(-RECENT_TURNS).flatMap((turn) => turn.slice(-10));
  let judged = 0;
  return bindings.flatMap(({ clause: { sentence, first, next }, block }, position) =>
    findPhrases(SUPERLATIVES, sentence.words, first, next).flatMap((phrase) => {
      const { words } = sentence;
      if (
        !isAsserted(sentence, phrase) || isSetAside(sentence, phrase) || isOwnFare(sentence, phrase) ||
        ++judged > MOST_JUDGED
      ) return [];
      const previous = bindings[position - 1];
      const leadIn = previous?.block === block && previous.clause.sentence !== sentence &&
        !previous.clause.sentence.mentions.some(isAnchor);
      const above = [block.parent, block.parent?.parent].flatMap((parent) => lastSentence.get(parent) ?? []);
      const context = [...above, ...leadIn ? [previous.clause.sentence] : [], ...requested];
      const ruling = rule({ bindings, position, phrase }, phrase.value, context, court);
      return ruling ? [finding("superlative", words, phrase, ruling)] : [];
    })
  );
}

function isAsserted({ words, mentions }: Sentence, { first, next }: Span): boolean {
  // In «дороже всего на 60 копеек» the word means "only".
  const meansOnly = words[next - 1]!.text === "всего" && words[next]?.text === "на" &&
    (words[next + 1]?.kind === "digits" &&
        !mentions.some(({ kind, first }) => first === next + 1 && ["date", "number"].includes(kind)) ||
      mentions.some(({ difference, first }) => first === next + 1 && difference === "certain"));
  // «Дороже самого дешёвого» refers to the best and praises nothing.
  const isReference = /^сам(?:ого|ой|ых)$/.test(words[first]!.text);
  return !meansOnly && !isReference && !words[first]!.label &&
    words.at(-1)?.text !== "?" &&
    !matchPhraseBefore(NOT_ABSOLUTE, words, first);
}

/** «002Й самым дешёвым не назовёшь», «вы просили самый дешёвый, но я советую 002Й». */
function isSetAside({ words, parts, mentions }: Sentence, { first, next }: Span): boolean {
  const name = mentions[0] && isAnchor(mentions[0]) && mentions[0].first >= next ? mentions[0] : undefined;
  const lead = words.slice(next, name?.first ?? next).map(({ text }) => text);
  return findPhrases(DECLINED, words, next, parts[name?.first ?? first]!.next).length > 0 ||
    ((lead.includes("но") || lead.includes("but")) && !lead.includes("-"));
}

/** «Минимальная цена на 002Й» is the lowest of its own fares. */
function isOwnFare({ words, mentions }: Sentence, { first, next }: Span): boolean {
  const link = matchPhrase(FARE_OF, words, next);
  return link !== undefined && matchPhrase(STARTING, words, first) !== undefined &&
    mentions.some((name) => (name.kind === "number" || name.kind === "hotel") && name.first === link.next);
}

function rule(
  praise: Praise,
  quality: Contest["quality"],
  context: readonly Sentence[],
  court: Court,
): Ruling | undefined {
  const { sentence } = praise.bindings[praise.position]!.clause;
  const { words } = sentence;
  const whole = (other: Sentence): Span => ({ first: 0, next: other.words.length });
  const spans = scopeSpans(praise);
  const conditions = [
    ...spans.flatMap((span) => conditionsIn(sentence, span)),
    ...context.flatMap((other) => conditionsIn(other, whole(other))),
  ];
  const own = spans.flatMap((span) => termsIn(words, span)).filter((term) => FARE_DIMENSIONS.test(term));
  const asked = context.flatMap((other) => termsIn(other.words, whole(other))).filter((term) =>
    FARE_DIMENSIONS.test(term)
  );
  const listed = listedScope(praise, court);
  const roles = MEASURES[quality][0] === "time"
    ? comparedEnds(sentence, praise.phrase, context)
    : ["departure" as const];
  const readings = (asked.length > 0 ? [own, [...own, ...asked]] : [own]).flatMap((terms) =>
    roles.map((role) => ({ role, terms: groupTerms(terms) }))
  );
  const beyondPage = !listed && own.length + asked.length === 0 &&
    [NARROWS, AMONG_ALL].every((cues) =>
      spans.every((span) => findPhrases(cues, words, span.first, span.next).length === 0)
    );
  let lost: Ruling | undefined;
  for (const subject of praisedOffers(praise, court).slice(0, MOST_PRAISED)) {
    const rivals = [...listed ?? court.index.subjects].filter(scopeOf(conditions, subject));
    for (const reading of readings) {
      const ruling = judgeContest(subject, { quality, rivals, beyondPage, ...reading }, court);
      if (ruling?.status === "confirmed") return ruling;
      lost ??= ruling;
    }
  }
  return isScopeUnsure(praise, MEASURES[quality][0] === "price") ? undefined : lost;
}
