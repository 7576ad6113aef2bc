import { findPhrases, matchPhrase } from "../../language/text/phrase_table.ts";
import { textAt } from "../../language/text/tokenize.ts";
import { holdersOf, offersOnly } from "../binding/best_subjects.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { isAnchor } from "../binding/split_clauses.ts";
import type { Subject } from "../evidence/datum.ts";
import type { Court } from "../judge/court.ts";
import { fit } from "../judge/fit.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { termsIn } from "../mentions/term_words.ts";
import {
  AMONG_ALL,
  AMONG_LISTED,
  FARE_NOUNS,
  FEATURES,
  NARROWS,
  PARTS_OF_DAY,
  PRONOUNS,
  STARTING,
  SUBJECTIVE,
} from "./superlative_words.ts";

/** A superlative phrase and where it stands among the answer's clauses. */
export interface Praise {
  readonly bindings: readonly PlacedBinding[];
  readonly position: number;
  readonly phrase: Span;
}

const SCOPE_ENDS: ReadonlySet<string> = new Set(["-", "это", "is", "are"]);
const AMONG: ReadonlySet<string> = new Set(["у", "из", "среди", "among", "of"]);
const COMPARED: ReadonlySet<string> = new Set(["price", "duration", "rating"]);
const ADJECTIVE = /(?:ый|ий|ая|ое|ые)$/;
const LOOK_AHEAD = 60;

function followsPronoun({ clause }: PlacedBinding, phrase: Span): boolean {
  return findPhrases(PRONOUNS, clause.sentence.words, Math.max(clause.first, phrase.first - 4), phrase.first)
    .length > 0;
}

/** The offers praised: those of the clause, of the one before after a pronoun, or of the next after a title. */
export function praisedOffers({ bindings, position, phrase }: Praise, court: Court): Subject[] {
  const binding = bindings[position]!;
  const { clause: { mentions, sentence: { words } }, by, single, subjects, block } = binding;
  const isBare = mentions.every(({ kind }) => kind === "date" || kind === "city");
  const isTitle = block.form === "heading" || words.at(-1)?.text === ":" ||
    (words[phrase.first]!.marked && words.at(-1)!.marked);
  const items = isBare && isTitle
    ? bindings.slice(position + 1, position + LOOK_AHEAD).filter((item) => item.block.parent === block)
    : [];
  if (items[0]?.block !== items.at(-1)?.block) {
    // Over a list, «Минимальная стоимость:» says that each price is a starting one, and «Самые дешёвые:» sets no order.
    if (matchPhrase(STARTING, words, phrase.first)) return [];
    if (textAt(words, phrase.first) === "самые") {
      return offersOnly(items.flatMap((item) => item.single ? item.subjects : []));
    }
  }
  if (isBare || (by === "nothing" && !mentions.some(isAnchor) && followsPronoun(binding, phrase))) {
    const other = followsPronoun(binding, phrase)
      ? bindings[position - 1]
      : isTitle
      ? bindings[position + 1]
      : undefined;
    return other?.single ? offersOnly(other.subjects) : [];
  }
  const value = mentions.find(({ kind, bound, difference }) =>
    COMPARED.has(kind) && bound !== "below" && !difference
  );
  const holds = (subject: Subject): boolean => !value || fit(value, subject, court.parties) !== undefined;
  const named = offersOnly(subjects.length > 0 || !value ? subjects : holdersOf(value, court));
  return named.some(holds) || !(single || by === "anchor") ? named.filter(holds) : named;
}

/** The words that say among what: a lead-in such as «Из ночных поездов», and the phrase's own noun phrase. */
export function scopeSpans({ bindings, position, phrase }: Praise): [lead: Span, tail: Span] {
  const { sentence, first, next, mentions } = bindings[position]!.clause;
  const { words, parts } = sentence;
  const limit = Math.min(parts[phrase.first]!.next, next);
  let end = phrase.next;
  while (
    end < limit && words[end]!.text !== ":" && !(SCOPE_ENDS.has(words[end]!.text) && words[end]!.gap > 0)
  ) end++;
  // «Дешевле всего летит Победа» names the winner, while «самый дешёвый рейс Победы — …» names the scope.
  const later = mentions.filter((mention) => isAnchor(mention) && mention.first >= phrase.next);
  const isAdverb = /^(?:всех|всего)$/.test(textAt(words, phrase.next - 1));
  const namesScope = later.some((anchor) => anchor.first >= end) ||
    (!isAdverb &&
      mentions.some((mention) =>
        mention.first > end && (mention.kind === "time" || mention.kind === "price")
      ));
  // «У Аэрофлота самый дешёвый — SU-6028» names the scope first.
  const earlier = mentions.filter((mention) => isAnchor(mention) && mention.next <= phrase.first);
  const opensScope = earlier[0] &&
    words.slice(Math.max(0, earlier[0].first - 3), earlier[0].first).some(({ text }) => AMONG.has(text)) &&
    (later.length > 0 || mentions.some(({ kind }) => kind === "time"));
  const followsOffer = sentence.mentions.some((mention) => isAnchor(mention) && mention.first < first);
  const start = earlier.length > 0 && !opensScope ? earlier.at(-1)!.next : followsOffer ? first : 0;
  return [{ first: start, next: phrase.first }, {
    first: phrase.next,
    next: Math.min(end, namesScope ? end : later[0]?.first ?? end),
  }];
}

/** Whether the scope is in words that we cannot read, or may be one offer's own fares. A doubt is no finding. */
export function isScopeUnsure(praise: Praise, comparesFares: boolean): boolean {
  const { phrase } = praise;
  const binding = praise.bindings[praise.position]!;
  const { sentence, mentions } = binding.clause;
  const { words } = sentence;
  const [lead, tail] = scopeSpans(praise);
  const namesOffer = mentions.some((mention) => isAnchor(mention) && mention.first > phrase.first);
  const isOfFares =
    findPhrases(FARE_NOUNS, words, tail.first, Math.min(tail.next, tail.first + 2)).length > 0 &&
      !(namesOffer && binding.named.length > 0 && comparesFares &&
        !mentions.some(({ terms }) => terms?.has("car")) &&
        !/^(?:тариф|fare)/.test(textAt(words, tail.first))) ||
    (comparesFares && !namesOffer && !followsPronoun(binding, phrase) &&
      (binding.by === "focus" ||
        (binding.by === "anchor" && /^(?:билет|ticket)/.test(textAt(words, phrase.next)))));
  const isUnread = [lead, tail].some((span) =>
    findPhrases(SUBJECTIVE, words, span.first, span.next).length > 0 ||
    findPhrases(NARROWS, words, span.first, span.next).some((word) =>
      word.next !== phrase.first && !isReadable(sentence, word)
    )
  );
  const isQualified = tail.next > tail.first && ADJECTIVE.test(textAt(words, tail.first)) &&
    !words[tail.first]!.capital &&
    !isReadable(sentence, { first: tail.first, next: tail.first });
  return isOfFares || isUnread || isQualified;
}

/** Whether what follows a word such as «среди» or «с» is a scope that we know, the route, or the date. */
function isReadable({ words, mentions }: Sentence, { first, next }: Span): boolean {
  if (
    words[next]?.kind !== "word" ||
    [AMONG_ALL, AMONG_LISTED, FEATURES].some((cues) => matchPhrase<unknown>(cues, words, first))
  ) return true;
  return mentions.some((mention) => mention.first <= next + 1 && next < mention.next) ||
    [PARTS_OF_DAY, DOMAIN_NOUNS, FEATURES, PRONOUNS].some((cues) =>
      matchPhrase<unknown>(cues, words, next)
    ) ||
    termsIn(words, { first, next: next + 1 }).some((term) => /^(?:category|baggage):/.test(term));
}

/** The offers that the answer or the request has set side by side, when the phrase is among those alone. */
export function listedScope(
  { bindings, position, phrase }: Praise,
  { asked }: Court,
): ReadonlySet<Subject> | undefined {
  const { clause, named, block, by } = bindings[position]!;
  const { words } = clause.sentence;
  const all = bindings[Math.min(bindings.length - 1, position + LOOK_AHEAD)]!.named;
  const listed = new Set([...all.flat(), ...asked.subjects]);
  if (findPhrases(AMONG_LISTED, words).length > 0) return listed;
  if (findPhrases(AMONG_ALL, words).length > 0) return undefined;
  const isChoice = asked.names >= 2 && asked.subjects.length >= 2;
  const isRemark = (block.form === "item" || block.form === "row") &&
    clause.mentions.some((mention) => isAnchor(mention) && mention.first < phrase.first);
  const earlier = bindings[position - 1]?.named ?? [];
  const refersBack = earlier.length >= 2 && (by === "focus" || earlier.length === named.length);
  return isChoice || (all.length >= 2 && (isRemark || refersBack)) ? listed : undefined;
}
