import {
  findPhrases,
  matchPhrase,
  matchPhraseBefore,
  phraseGroups,
  phraseSet,
} from "../../language/text/phrase_table.ts";
import { isGlued, textAt } from "../../language/text/tokenize.ts";
import type { Words } from "../answer/words.ts";
import { nameKey } from "../evidence/name_key.ts";
import type { Span } from "./parts.ts";

/** Each term is «dimension:value», as in "category:LUX", "baggage:true", "class:2Э" or "name:optimum". */
const TERMS = phraseGroups({
  "category:COMPARTMENT": "купе, купейн*, compartment, compartments, kupe, coupe",
  "category:RESERVED_SEAT": "плацкарт*, platz*, plats*, open sleeper|berth|plan, third class",
  "category:SEDENTARY": "сидяч*, сидя, seated, sitting",
  "category:LUX": "св, sv",
  "category:LUX category:SOFT": "люкс~, мягк*, lux, luxury",
  "cabin:ECONOMIC": "эконом~, economy",
  "cabin:BUSINESS": "бизнес~, business",
  "baggage:true": "с багажом|чемоданом, with a? checked? bag|baggage|luggage|suitcase",
  "baggage:false": "без багажа|чемодана, without|no a? checked? bag|baggage|luggage",
  "refundable:true": "возвратн*, с возвратом, refundable",
  "refundable:false": "невозвратн*, без возврата, non refundable, nonrefundable",
  "breakfast:true": "с завтраком|завтраками, with breakfast",
  "breakfast:false": "без завтрака|завтраков|питания, without breakfast, room only, no meals",
  "meal:halfboard":
    "полупансион*, завтрак~ и|+ ужин~, с завтраком и ужином, half board, breakfast and|+ dinner, with breakfast and dinner",
  "meal:fullboard": "полн~ пансион*, трехразов*, full board",
  "meal:allinclusive": "все включено, all inclusive",
  "berth:LOWER": "нижн*, lower",
  "berth:UPPER": "верхн*, upper",
  "":
    "нижн*|верхн* этаж*|ярус*|палуб*, lower|upper deck*|floor*|level*, в одном|этом|том же? купе, same|one compartment, " +
    "бизнес зал*|центр*",
});
const DENIED_BEFORE = phraseSet("не, нет, без, ни, кроме, вместо, чем, чем в, not, no, than, instead of");
export const DENIED_AFTER = phraseSet(
  "нет, уже нет, отсутств*, не прода*|купить|предусмотрен*, закончил*, раскуп*, распродан*, дороже, дешевле, sold out",
);
const FARE_NOUN = phraseSet("тариф~, fare");

/** The terms of sale named in a stretch of words. */
export function termsIn(words: Words, { first, next }: Span): string[] {
  const terms = findPhrases(TERMS, words, first, next)
    .filter((term) =>
      !matchPhraseBefore(DENIED_BEFORE, words, term.first, 2) && !matchPhrase(DENIED_AFTER, words, term.next)
    )
    .flatMap(({ value }) => value === "" ? [] : value.split(" "));
  for (let index = first; index < next; index++) {
    const { kind, text, capital } = words[index]!;
    const isClass = /^[1-3]$/.test(text) && isGlued(words, index + 1) && words[index + 1]!.capital &&
      textAt(words, index + 1).length === 1;
    if (isClass) terms.push(`class:${text}${textAt(words, index + 1)}`);
    if (kind !== "word" || text.length < 4) continue;
    // «Выгодный» is a fare only as a name, or beside «тариф» with no «самый» before it.
    const besideNoun =
      matchPhrase(FARE_NOUN, words, index + 1) && !textAt(words, index - 1).startsWith("сам") ||
      matchPhraseBefore(FARE_NOUN, words, index, 1);
    if (capital || besideNoun) terms.push(`name:${nameKey(text)}`);
  }
  return terms;
}
