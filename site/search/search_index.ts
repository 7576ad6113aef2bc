import { stemmer as englishStem } from "@orama/stemmers/english";
import { stemmer as russianStem } from "@orama/stemmers/russian";
import MiniSearch, { type SearchOptions } from "minisearch";

/** A heading, a paragraph, an item of a list, a row of a table or a snippet: what a hit opens at. */
export interface Passage {
  /** The id of the heading or the page that it stands under. */
  readonly anchor: string;
  readonly language: string;
  /** The titles of that page and heading. */
  readonly place: string;
  readonly text: string;
  /** The part of the text that names its topic: all of a heading, or a row's first cell. */
  readonly topic: string;
}

export interface Hit<P> {
  readonly passage: P;
  /** The forms of words that were found, for `matchesIn`. */
  readonly terms: readonly string[];
}

const MAX_HITS = 12;
/** An underscore parts words, so that `port` finds TUTU_PROXY_PORT. */
const WORD = /[\p{L}\p{N}]+/gu;

/** From the strictest. Each is tried only when those before it have found nothing. */
const ATTEMPTS: readonly SearchOptions[] = [
  { combineWith: "AND" },
  { combineWith: "AND", fuzzy: 0.2 },
  { combineWith: "OR" },
];

/** A word's stem, and the word itself, since one that is half typed may be longer than its stem. */
function formsOf(word: string): string[] {
  const plain = word.toLowerCase().replaceAll("ё", "е");
  return [...new Set([/[а-я]/.test(plain) ? russianStem(plain) : englishStem(plain), plain])];
}

/** Finds the best passage of each section: in the reader's language, or in the other when that has none. */
export function searchIndex<P extends Passage>(
  passages: readonly P[],
): (query: string, language: string) => Hit<P>[] {
  const index = new MiniSearch({
    fields: ["place", "text", "topic"],
    tokenize: (text) => text.match(WORD) ?? [],
    processTerm: formsOf,
    searchOptions: { processTerm: (word) => formsOf(word)[0], prefix: true, boost: { topic: 2, place: 0.5 } },
  });
  index.addAll(passages.map((passage, id) => ({ ...passage, id })));

  return (query, language) => {
    for (const attempt of ATTEMPTS) {
      const found = index.search(query, attempt).map(({ id, terms }) => ({ passage: passages[id]!, terms }));
      if (found.length === 0) continue;
      const own = found.filter(({ passage }) => passage.language === language);
      const bySection = Map.groupBy(own.length > 0 ? own : found, ({ passage }) => passage.anchor);
      return [...bySection.values()].map(([best]) => best!).slice(0, MAX_HITS);
    }
    return [];
  };
}

/** Where the words of a hit stand in a text. */
export function matchesIn(text: string, terms: readonly string[]): (readonly [start: number, end: number])[] {
  return [...text.matchAll(WORD)]
    .filter(([word]) => formsOf(word).some((form) => terms.includes(form)))
    .map(({ 0: word, index }) => [index, index + word.length]);
}
