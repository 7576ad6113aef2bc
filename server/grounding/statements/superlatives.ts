import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  type PhraseMatch,
} from "../../language/phrase_table.ts";
import type { Block } from "../answer/split_blocks.ts";
import { holdersOf, offersOnly } from "../binding/best_subjects.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { isAnchor } from "../binding/split_clauses.ts";
import { dataOf, type Datum, type Subject } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import { type Finding, finding, type Ruling } from "../judge/finding.ts";
import { fit } from "../judge/fit.ts";
import { formatValue } from "../judge/format_value.ts";
import type { Court } from "../judge/judge_mentions.ts";
import { narrowByTerms } from "../judge/narrow_by_terms.ts";
import { MOVEMENT } from "../mentions/cue_words.ts";
import type { Span } from "../mentions/parts.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { type FareTerms, groupTerms } from "../mentions/read_terms.ts";
import { termsIn } from "../mentions/term_words.ts";
import { applicable, type Filter, filtersIn, isReadable } from "./superlative_scope.ts";
import {
  AMONG_ALL,
  AMONG_LISTED,
  FARE_NOUNS,
  NARROWS,
  NOT_ABSOLUTE,
  SUPERLATIVES,
} from "./superlative_words.ts";

type Quality = typeof SUPERLATIVES extends { phrases: ReadonlyMap<string, readonly { value: infer T }[]> } ? T
  : never;

/** The kind of value that each quality compares, and whether less (1) or more (-1) wins. */
const MEASURES: Readonly<Record<Quality, readonly [Datum["kind"], 1 | -1]>> = {
  cheapest: ["price", 1],
  dearest: ["price", -1],
  fastest: ["duration", 1],
  slowest: ["duration", -1],
  earliest: ["time", 1],
  latest: ["time", -1],
  best_rated: ["rating", -1],
  nearest: ["distance", 1],
};

interface Contest {
  readonly quality: Quality;
  readonly terms: FareTerms;
  readonly role: "departure" | "arrival";
}

/** Checks «самый дешёвый» and the like among the offers that the sentence, its heading and the request leave in scope. */
export function judgeSuperlatives(bindings: readonly PlacedBinding[], court: Court): Finding[] {
  const lastSentence = new Map<Block, Sentence>(
    bindings.map(({ block, clause }) => [block, clause.sentence]),
  );
  const whole = (sentence: Sentence): Span => ({ first: 0, next: sentence.words.length });
  const requested = court.traveller.turns.slice(-3).flat();
  return bindings.flatMap((binding, position) => {
    const { sentence, first, next } = binding.clause;
    return findPhrases(SUPERLATIVES, sentence.words, first, next).flatMap((phrase) => {
      if (
        matchPhraseBefore(NOT_ABSOLUTE, sentence.words, phrase.first) || sentence.words.at(-1)?.text === "?"
      ) return [];
      const described = describedBy(bindings, position, phrase, court);
      if (described.length === 0) return [];
      const above = [binding.block.parent, binding.block.parent?.parent].flatMap((block) =>
        (block && lastSentence.get(block)) ?? []
      );
      const before = bindings[position - 1]?.block === binding.block
        ? [bindings[position - 1]!.clause.sentence].filter((other) =>
          other !== sentence && !other.mentions.some(isAnchor)
        )
        : [];
      const spans = scopeSpans(binding, phrase);
      const outer = [...above, ...before, ...requested];
      const filters = [
        ...spans.flatMap((span) => filtersIn(sentence, span)),
        ...outer.flatMap((other) => filtersIn(other, whole(other))),
      ];
      const own = [...spans.flatMap((span) => termsIn(sentence.words, span))];
      const asked = outer.flatMap((other) => termsIn(other.words, whole(other)));
      const role = findPhrases(MOVEMENT, sentence.words, phrase.first - 2, phrase.next + 2)[0]?.value ??
        "departure";
      const contests = [own, [...own, ...asked]].map((terms): Contest => (
        {
          quality: phrase.value,
          role,
          terms: groupTerms(terms.filter((term) => /^(?:category|baggage|cabin|refundable):/.test(term))),
        }
      ));
      const listed = listedScope(bindings, position, phrase, court);
      const rulings = described.flatMap((subject) =>
        contests.flatMap((contest) =>
          judge(subject, contest, applicable(filters, subject), listed, court) ?? []
        )
      );
      const ruling = rulings.find(({ status }) => status === "confirmed") ??
        (isUnsure(binding, phrase, spans) ? undefined : rulings[0]);
      return ruling ? [finding("superlative", sentence.words, phrase, ruling)] : [];
    });
  });
}

/** The offers that the phrase praises: those of its clause, of the next one when it is a title, or those of its value. */
function describedBy(
  bindings: readonly PlacedBinding[],
  position: number,
  phrase: Span,
  court: Court,
): Subject[] {
  const binding = bindings[position]!;
  const { clause, by, single, subjects, block } = binding;
  const following = bindings[position + 1];
  const isTitle = clause.mentions.every(({ kind }) => kind === "date" || kind === "city") &&
    (block.form === "heading" || clause.sentence.words.at(-1)?.text === ":" ||
      clause.sentence.words[phrase.first]!.marked && clause.sentence.words.at(-1)!.marked);
  if (isTitle) {
    return following && (following.by === "anchor" || following.by === "values")
      ? offersOnly(following.subjects)
      : [];
  }
  const values = clause.mentions.filter(({ kind, bound, difference }) =>
    ["price", "duration", "rating"].includes(kind) && bound !== "below" && !difference
  );
  const holds = (subject: Subject): boolean =>
    values.slice(0, 1).every((value) => fit(value, subject, court.parties));
  if (single || by === "anchor") {
    const fitting = offersOnly(subjects).filter(holds);
    return fitting.length > 0 ? fitting : offersOnly(subjects);
  }
  return offersOnly(subjects.length > 0 ? subjects : values[0] ? holdersOf(values[0], court) : []).filter(
    holds,
  );
}

/** The words that say among what: the phrase's own noun phrase, and a lead-in such as «Из ночных поездов». */
function scopeSpans({ clause: { sentence, first, next, mentions } }: PlacedBinding, phrase: Span): Span[] {
  const { words, parts } = sentence;
  const isEnd = (at: number): boolean =>
    at >= parts[phrase.first]!.next || at >= next ||
    ["-", ":", "это", "is"].includes(words[at]!.text) && words[at]!.gap > 0 || words[at]!.text === ":";
  let end = phrase.next;
  while (!isEnd(end)) end++;
  // «Дешевле всего летит Победа» names the winner, while «самый дешёвый рейс Победы — …» names the scope.
  const named = mentions.filter((mention) => isAnchor(mention) && mention.first >= phrase.next);
  const winner = named.some((mention) => mention.first >= end) ||
      mentions.some(({ first, kind }) => first > end && (kind === "time" || kind === "price")) &&
        !/всех|всего/.test(words[phrase.next - 1]!.text)
    ? undefined
    : named[0];
  const earlier = mentions.filter((mention) => isAnchor(mention) && mention.next <= phrase.first);
  const isScoped = earlier[0] &&
    ["у", "из", "среди", "among", "of"].some((text) =>
      words.slice(Math.max(0, earlier[0]!.first - 2), earlier[0]!.first).some((word) => word.text === text)
    ) && (named.length > 0 || mentions.some(({ kind }) => kind === "time"));
  const start = earlier.length === 0 || isScoped
    ? (first > 0 && earlier.length === 0 ? 0 : first)
    : earlier.at(-1)!.next;
  const lead = start === 0 && sentence.mentions.some((mention) => isAnchor(mention) && mention.first < first)
    ? first
    : start;
  return [{ first: lead, next: phrase.first }, {
    first: phrase.next,
    next: Math.min(end, winner?.first ?? end),
  }];
}

/** Where the scope is in words that we cannot read, or may be one offer's fares, a doubt is no finding. */
function isUnsure(
  { clause: { sentence, mentions }, by }: PlacedBinding,
  phrase: PhraseMatch<Quality>,
  spans: readonly Span[],
): boolean {
  const { words } = sentence;
  const [lead, tail] = spans as [Span, Span];
  const isOfFares =
    findPhrases(FARE_NOUNS, words, phrase.next, Math.min(tail.next, phrase.next + 2)).length > 0 ||
    (MEASURES[phrase.value][0] !== "duration" && by !== "nothing" && by !== "values" && by !== "kind" &&
      !mentions.some((mention) => isAnchor(mention) && mention.first > phrase.first) &&
      (by === "focus" &&
          mentions.some(({ kind, first }) => kind === MEASURES[phrase.value][0] && first > phrase.first) &&
          !/^(?:он|она|это|it|its)$/.test(words[lead.next - 1]?.text ?? "") ||
        words[phrase.next]?.text.startsWith("билет") === true));
  const known = [AMONG_ALL, AMONG_LISTED];
  const isUnread = [
    ...findPhrases(NARROWS, words, lead.first, lead.next),
    ...findPhrases(NARROWS, words, tail.first, tail.next),
  ]
    .some(({ first, next }) =>
      !known.some((cues) => matchPhrase(cues, words, first)) && next < words.length &&
      words[next]!.kind === "word" &&
      next !== phrase.first && !isReadable(sentence, next) &&
      !/^(?:нег|нее|них|ден|перв)/.test(words[next]!.text)
    );
  const isConditional = words.slice(lead.first, lead.next).some(({ text }) =>
    text === "если" || text === "if"
  );
  const noun = words[phrase.next];
  const isOtherKind = noun?.kind === "word" &&
    /^(?:хостел|квартир|апарт|hostel|apartment|четверк|тройк|нормальн|приличн|подходящ)/.test(noun.text);
  return isOfFares || isUnread || isOtherKind ||
    (isConditional && findPhrases(AMONG_ALL, words).length === 0 && lead.next - lead.first > 8);
}

/** The offers that the answer or the request has already set side by side, when the phrase is among those. */
function listedScope(
  bindings: readonly PlacedBinding[],
  position: number,
  phrase: Span,
  court: Court,
): Set<Subject> | undefined {
  const { clause, named, block, by } = bindings[position]!;
  const { words } = clause.sentence;
  const all = bindings[Math.min(bindings.length - 1, position + 60)]!.named;
  if (findPhrases(AMONG_LISTED, words).length > 0) return new Set([...all.flat(), ...court.asked.subjects]);
  if (findPhrases(AMONG_ALL, words).length > 0) return undefined;
  if (court.asked.subjects.length >= 2 && court.asked.subjects.length <= 6) {
    return new Set([...court.asked.subjects, ...all.flat()]);
  }
  const isRemark = (block.form === "item" || block.form === "row") &&
    clause.mentions.some((mention) => isAnchor(mention) && mention.first < phrase.first);
  const earlier = bindings[position - 1]?.named ?? [];
  const refersBack = earlier.length >= 2 && (by === "focus" || earlier.length === named.length);
  return all.length >= 2 && (isRemark || refersBack) ? new Set(all.flat()) : undefined;
}

function judge(
  subject: Subject,
  contest: Contest,
  filters: readonly Filter[],
  listed: Set<Subject> | undefined,
  court: Court,
): Ruling | undefined {
  const [kind, sign] = MEASURES[contest.quality];
  const slots = [
    ...new Set(subject.offers.filter(({ offer }) => offer.origin === "search").map(({ slot }) => slot)),
  ];
  const rulings = slots.flatMap((slot): Ruling[] => {
    const pages = pagesOf(court.index, slot);
    const own = measure(subject, contest, pages);
    if (!own) return [];
    const rivals = [...listed ?? court.index.subjects].filter((rival) =>
      rival !== subject && rival.offers.length > 0 && filters.every((filter) => filter(rival))
    );
    const better = rivals.flatMap((rival) => measure(rival, contest, pages) ?? [])
      .filter((rival) => sign * (rival.score - own.score) < -1e-6).sort((a, b) =>
        sign * (a.score - b.score)
      )[0];
    if (!better) return [{ status: "confirmed", match: "derived", places: [own.datum] }];
    const { datum } = better;
    const name = (["number", "hotel", "carrier"] as const).flatMap((anchor) =>
      dataOf(datum.subject, anchor)
    )[0]?.text;
    const text = [name, formatValue(kind, datum.value, datum, court.language)].filter(Boolean).join(": ");
    return [{
      status: "unavailable",
      reason: "not_best",
      places: [own.datum],
      expected: { text, places: [datum] },
    }];
  });
  return rulings.find(({ status }) => status === "confirmed") ?? rulings[0];
}

/** The results that are pages of one search. Prices move between searches, so only these are compared. */
function pagesOf({ results }: EvidenceIndex, slot: number): Set<number> {
  const keyOf = (at: number): string =>
    JSON.stringify([results[at]!.tool, { ...results[at]!.arguments, page: 0 }]);
  const key = keyOf(slot);
  return new Set(
    results.flatMap((_, at) => at === slot || (results[at]!.tool !== "" && keyOf(at) === key) ? [at] : []),
  );
}

function measure(
  subject: Subject,
  { quality, terms, role }: Contest,
  pages: ReadonlySet<number>,
): { datum: Datum; score: number } | undefined {
  const [kind] = MEASURES[quality];
  const data = dataOf(subject, kind).filter(({ slot }) => pages.has(slot));
  const datum = kind === "price"
    ? narrowByTerms(data.filter(({ loose }) => !loose), terms).filter(({ fare }) => fare?.role === undefined)
      .toSorted((a, b) => a.value - b.value)[0]
    : data.find((held) =>
      kind === "time"
        ? held.role === role
        : kind === "rating"
        ? held.text === undefined
        : held.role === undefined
    );
  if (!datum) return undefined;
  const score = kind === "time"
    ? Date.parse(datum.text!)
    : datum.covers === "party"
    ? datum.value / (datum.party ?? 1)
    : datum.value;
  return { datum, score };
}
