import { findPhrases } from "../../language/text/phrase_table.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import { dataOf, type Subject } from "../evidence/datum.ts";
import { nameKey } from "../evidence/name_key.ts";
import { narrowByTerms } from "../judge/narrow_by_terms.ts";
import type { Span } from "../mentions/parts.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { groupTerms } from "../mentions/read_terms.ts";
import { termsIn } from "../mentions/term_words.ts";
import { FEATURES, PARTS_OF_DAY } from "./superlative_words.ts";

type Test = (subject: Subject) => boolean;

/** One condition on the offers that a superlative is among. */
export interface Condition {
  readonly admits: Test;
  /** Whether the praised offer can be said to meet it, where that is wider than `admits`. */
  readonly loosely?: Test;
}

const HOURS_OF_DOUBT = 3;
const LIMITED: ReadonlySet<string> = new Set(["price", "time", "rating", "duration", "distance"]);
const NAMED: ReadonlySet<string> = new Set(["carrier", "vehicle", "station"]);

const hasName = (word: string): Test => (subject) =>
  dataOf(subject, "hotel").some(({ text }) =>
    text!.toLowerCase().split(/[^\p{L}]+/u).map(nameKey).includes(nameKey(word))
  );

const FEATURE_TESTS = {
  breakfast: (subject) => dataOf(subject, "price").some(({ fare }) => fare?.breakfast),
  refundable: (subject) => dataOf(subject, "price").some(({ fare }) => fare?.refundable),
  direct: (subject) => !dataOf(subject, "duration").some(({ role }) => role === "layover"),
  rated: (subject) => dataOf(subject, "rating").length > 0,
  hostel: hasName("хостел"),
  flat: (subject) => hasName("квартира")(subject) || hasName("апартаменты")(subject),
} satisfies Record<string, Test>;

/** The conditions that a stretch of text sets: a kind of transport, a part of the day, a carrier, a limit, stars. */
export function conditionsIn({ words, mentions }: Sentence, span: Span): Condition[] {
  const within = mentions.filter(({ first }) => first >= span.first && first < span.next);
  const domains = findPhrases(DOMAIN_NOUNS, words, span.first, span.next).map(({ value }): string => value);
  const names = within.filter(({ kind }) => NAMED.has(kind)).flatMap(({ data }) =>
    data!.map(({ subject }) => subject)
  );
  const categories = groupTerms(termsIn(words, span).filter((term) => term.startsWith("category:")));
  const tests: (Test | false | undefined)[] = [
    ...within.map(limitOf),
    ...findPhrases(FEATURES, words, span.first, span.next).map(({ value }) => FEATURE_TESTS[value]),
    domains.length > 0 && (({ domain }) => domains.includes(domain ?? "")),
    names.length > 0 && ((subject) => names.includes(subject)),
    categories.size > 0 && ((subject) => narrowByTerms(dataOf(subject, "price"), categories).length > 0),
  ];
  const hours = findPhrases(PARTS_OF_DAY, words, span.first, span.next).map(({ value }): Condition => {
    const [from, to] = value.split("-").map(Number) as [number, number];
    return {
      admits: departsWithin(from, to),
      loosely: departsWithin(from - HOURS_OF_DOUBT, to + HOURS_OF_DOUBT),
    };
  });
  return [...tests.flatMap((admits) => admits ? [{ admits }] : []), ...hours];
}

/** A condition that the praised offer itself does not meet was not meant as its scope. */
export function scopeOf(conditions: readonly Condition[], praised: Subject): Test {
  const meant = conditions.filter(({ admits, loosely = admits }) => loosely(praised));
  return (subject) => meant.every(({ admits }) => admits(subject));
}

function departsWithin(from: number, to: number): Test {
  return (subject) => {
    const hour = (dataOf(subject, "time").find(({ role }) => role === "departure")?.value ?? NaN) / 60;
    return (hour >= from && hour < to) || hour + 24 < to;
  };
}

function limitOf({ kind, value, bound, role, range }: Stated): Test | undefined {
  if (kind === "stars") {
    return (subject) =>
      dataOf(subject, kind).some((held) => bound || range ? held.value >= value : held.value === value);
  }
  const isWindow = range !== undefined && kind === "time";
  const side = isWindow
    ? (range === "low" ? "above" : "below")
    : bound === "from" && kind === "rating"
    ? "above"
    : bound;
  if ((side !== "below" && side !== "above") || !LIMITED.has(kind)) return undefined;
  const meant = kind !== "time" ? undefined : isWindow ? "departure" : role ?? "departure";
  return (subject) =>
    dataOf(subject, kind).some((held) => {
      const own = held.value / (held.nights ?? 1);
      return (!meant || held.role === meant) && (side === "below" ? own <= value : own >= value);
    });
}
