import { findPhrases, matchPhrase } from "../../language/phrase_table.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { dataOf, type Subject } from "../evidence/datum.ts";
import { narrowByTerms } from "../judge/narrow_by_terms.ts";
import type { Span } from "../mentions/parts.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { groupTerms } from "../mentions/read_terms.ts";
import { termsIn } from "../mentions/term_words.ts";
import { PARTS_OF_DAY } from "./superlative_words.ts";

/** Whether an offer is within a scope. */
export type Filter = (subject: Subject) => boolean;

/** The conditions that a stretch of text sets: a kind of transport, a part of the day, a carrier, a limit, stars. */
export function filtersIn({ words, mentions }: Sentence, span: Span): Filter[] {
  const within = mentions.filter(({ first }) => first >= span.first && first < span.next);
  const domains = findPhrases(DOMAIN_NOUNS, words, span.first, span.next).map(({ value }): string => value);
  const hours = findPhrases(PARTS_OF_DAY, words, span.first, span.next).map(({ value }) =>
    value.split("-").map(Number)
  );
  const names = within.filter(({ kind, data }) =>
    ["carrier", "vehicle", "station"].includes(kind) && data?.length
  );
  const terms = termsIn(words, span);
  const filters: Filter[] = within.flatMap((mention) => limitOf(mention) ?? []);
  if (domains.length > 0) filters.push(({ domain }) => domains.includes(domain ?? ""));
  if (names.length > 0) {
    filters.push((subject) => names.some(({ data }) => data!.some((datum) => datum.subject === subject)));
  }
  for (const [from, to] of hours) {
    // The subject itself passes on a wider reading of the same part of the day; see `applicable`.
    filters.push(Object.assign(departsWithin(from!, to!), { loosely: departsWithin(from! - 3, to! + 3) }));
  }
  if (
    terms.includes("breakfast:true") ||
    words.slice(span.first, span.next).some(({ text }) => /^(?:завтрак|breakfast)/.test(text))
  ) {
    filters.push((subject) => dataOf(subject, "price").some(({ fare }) => fare?.breakfast));
  }
  const categories = groupTerms(terms.filter((term) => term.startsWith("category:")));
  if (categories.size > 0) {
    filters.push((subject) => narrowByTerms(dataOf(subject, "price"), categories).length > 0);
  }
  if (words.slice(span.first, span.next).some(({ text }) => /^(?:прям|direct|nonstop)/.test(text))) {
    filters.push((subject) => !dataOf(subject, "duration").some(({ role }) => role === "layover"));
  }
  return filters;
}

/** A condition that the praised offer itself does not meet was not meant as its scope. */
export function applicable(filters: readonly Filter[], subject: Subject): Filter[] {
  return filters.filter((filter) => ((filter as { loosely?: Filter }).loosely ?? filter)(subject));
}

/** Whether the words at `index` are a condition that `filtersIn` reads, or name the route or the date. */
export function isReadable(sentence: Sentence, index: number): boolean {
  const { words, mentions } = sentence;
  return mentions.some(({ first, next }) => first <= index + 1 && index < next) ||
    matchPhrase(PARTS_OF_DAY, words, index) !== undefined ||
    matchPhrase(DOMAIN_NOUNS, words, index) !== undefined ||
    termsIn(words, { first: index - 1, next: Math.min(words.length, index + 1) }).some((term) =>
      /^(?:category|baggage|breakfast):/.test(term)
    );
}

function departsWithin(from: number, to: number): Filter {
  return (subject) => {
    const hour = (dataOf(subject, "time").find(({ role }) => role === "departure")?.value ?? NaN) / 60;
    return (hour >= from && hour < to) || hour + 24 < to;
  };
}

function limitOf({ kind, value, bound, role, range }: Stated): Filter | undefined {
  if (kind === "stars") {
    return (subject) =>
      dataOf(subject, kind).some((held) => bound || range ? held.value >= value : held.value === value);
  }
  const side = range && kind === "time"
    ? (range === "low" ? "above" : "below")
    : bound === "from" && kind === "rating"
    ? "above"
    : bound;
  if (
    (side !== "below" && side !== "above") ||
    !["price", "time", "rating", "duration", "distance"].includes(kind)
  ) return undefined;
  const meant = kind !== "time" ? undefined : range ? "departure" : role ?? "departure";
  return (subject) =>
    dataOf(subject, kind).some((held) => {
      const own = held.value / (held.nights ?? 1);
      return (!meant || held.role === meant) && (side === "below" ? own <= value : own >= value);
    });
}
