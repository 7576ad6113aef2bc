import { findPhrases, matchPhrase, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { DOMAIN_NOUNS } from "../binding/binding_words.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Place, Ruling } from "./finding.ts";
import { toleranceOf } from "./tolerance.ts";

interface Count extends Place {
  readonly value: number;
  readonly meaning: "all" | "page" | "some";
}

const IN_ALL = phraseSet("всего, лишь, in total|all, a total of, only");
/** The words that a sentence about all the offers may have. Any other word may narrow it to some of them. */
const NEUTRAL = phraseSet(
  "на, в, из, до, по, и, этот|эту|этом, день, дату, маршрут*, направлени*, продаже, всего, лишь, есть, нашл*, нашел*, найден*, доступн*, " +
    "идет, идут, ходит, ходят, летает, туту, я, нет, да, увы, к, сожалению, но, пока, сейчас, только, no, yes, just, there, are, is, on, for, in, to, from, total, all, only, a, of, sale, that, day, date, found, i",
);

/**
 * A count holds when a result states it. One that could be of some part of the offers is no claim, because
 * «два вечерних» cannot be told from a count that we would draw differently.
 */
export function judgeCount(
  mention: Stated,
  binding: PlacedBinding,
  index: EvidenceIndex,
): Ruling | undefined {
  const counts = countsIn(index);
  const tolerance = toleranceOf(mention);
  const matches = counts.filter(({ value }) => Math.abs(value - mention.value) <= tolerance);
  const total = counts.findLast(({ meaning }) => meaning === "all");
  const expected = total && { text: String(total.value), places: [total] };
  const saysAll = speaksOfAll(mention, binding) && total !== undefined &&
    index.results.filter(({ search }) => search).length === 1;
  if (saysAll && matches.length > 0 && matches.every(({ meaning }) => meaning === "page")) {
    return { status: "unavailable", reason: "page_as_total", places: matches, expected };
  }
  const best = matches.find(({ meaning }) => meaning === "all") ?? matches[0];
  if (best) {
    const match = best.pointers.length > 1 ? "derived" : best.value === mention.value ? "exact" : "rounded";
    return { status: "confirmed", match, places: [best] };
  }
  if (mention.proposed && mention.value <= 10 || mention.bound === "above" || mention.bound === "below") {
    return undefined;
  }
  const shown = index.subjects.filter(({ offers }) => offers.length > 0).length;
  const isRest = total !== undefined && mention.value < total.value &&
    /^(?:еще|остальн|друг|other|more|another)/.test(nearWords(mention, binding));
  const isFound = findPhrases(FOUND, binding.clause.sentence.words).length > 0 &&
    isUnqualified(mention, binding) && mention.value > 10 && total;
  // «Три варианта» may be three fares of two flights.
  const mayBeFares = mention.value <= 10 && /^(?:вариант|option|предложени)/.test(mention.text!);
  if ((mention.value <= shown || isRest || mayBeFares) && !saysAll && !isFound) return undefined;
  return { status: "unavailable", reason: "not_found", expected };
}

const FOUND = phraseSet("нашл*, нашел*, найден*, в продаже, доступн*, found, on sale");

function nearWords({ first, next }: Stated, { clause }: PlacedBinding): string {
  const { words } = clause.sentence;
  return words.slice(Math.max(0, first - 2), next).map(({ text }) => text).find((text) =>
    /^(?:еще|остальн|друг|other|more|another)/.test(text)
  ) ?? "";
}

function speaksOfAll(mention: Stated, binding: PlacedBinding): boolean {
  const { words, parts } = binding.clause.sentence;
  const part = parts[mention.first]!;
  return findPhrases(IN_ALL, words, part.first, part.next).length > 0 && isUnqualified(mention, binding);
}

function isUnqualified(mention: Stated, { clause }: PlacedBinding): boolean {
  const { words, parts, mentions } = clause.sentence;
  const neutral = mentions.filter((other) =>
    other === mention || other.kind === "date" || other.kind === "city"
  );
  const end = words.findIndex(({ text }, at) => at >= mention.next && text === ":");
  const last = Math.min(parts[mention.first]!.next, end < 0 ? Infinity : end);
  const isPlain = mention.next - mention.first <= 2 &&
    !words.slice(last, last + 2).some(({ text }) => text.startsWith("котор"));
  return isPlain &&
    words.slice(0, last).every(({ kind }, at) =>
      kind === "mark" || neutral.some(({ first, next }) => first <= at && at < next) ||
      matchPhrase(NEUTRAL, words, at) ||
      matchPhrase(DOMAIN_NOUNS, words, at)
    );
}

const cache = new WeakMap<EvidenceIndex, Count[]>();

function countsIn(index: EvidenceIndex): Count[] {
  const counts = cache.get(index) ?? [
    ...index.results.flatMap((_, slot) => searchCounts(index, slot)),
    ...[...index.values.get("count") ?? [], ...index.values.get("plain") ?? []]
      .filter(({ kind, pointers: [pointer] }) => kind === "count" || /count|total|found/.test(pointer!))
      .filter(({ pointers: [pointer] }) =>
        !/\/total_(?:matched|returned)$/.test(pointer!) && !/^\/(?:offers|hotels|variants)\//.test(pointer!)
      )
      .map(({ value, slot, pointers }): Count => ({ value, slot, pointers, meaning: "some" })),
  ];
  cache.set(index, counts);
  return counts;
}

function searchCounts({ results }: EvidenceIndex, slot: number): Count[] {
  const search = results[slot]!.search;
  if (!search) return [];
  const { totalMatched, returned, hasMore, page, listKey, modes } = search;
  const sum = (facts: readonly { value: number; pointer: string }[]): Count[] =>
    facts.length < 2 ? [] : [{
      value: facts.reduce((all, { value }) => all + value, 0),
      slot,
      pointers: facts.map(({ pointer }) => pointer),
      meaning: "some",
    }];
  const listed: Count = {
    value: returned,
    slot,
    pointers: [`/${listKey}`],
    meaning: hasMore || page > 1 ? "page" : "all",
  };
  const counts = [listed, ...sum(modes.flatMap(({ count }) => count ?? []))];
  if (!totalMatched) return counts;
  const { value, pointer } = totalMatched;
  return [
    ...counts,
    { value, slot, pointers: [pointer], meaning: "all" },
    { value: value - returned, slot, pointers: [pointer, `/${listKey}`], meaning: "some" },
    ...sum([totalMatched, ...Object.values(search.dropped)]),
  ];
}
