import { findPhrases, phraseSet } from "../../language/text/phrase_table.ts";
import type { PlacedBinding } from "../binding/bind_answer.ts";
import { dataOf, type Datum } from "../evidence/datum.ts";
import type { Court } from "../judge/court.ts";
import { type Finding, finding } from "../judge/finding.ts";
import { fit } from "../judge/fit.ts";
import { narrowByTerms } from "../judge/narrow_by_terms.ts";
import type { Stated } from "../mentions/read_cues.ts";
import type { Sentence } from "../mentions/read_sentence.ts";
import { groupTerms } from "../mentions/read_terms.ts";
import { termsIn } from "../mentions/term_words.ts";

/** The traveller is told to pick the fare on Tutu's page. */
const CHOOSING = phraseSet("выбер*, выбрать, переключ*, смени*, поменя*, choose, select, pick, switch");
const SENTENCES_BACK = 6;

/** Checkout links that were made for another fare than the one that the text before them describes. */
export function judgeLinkFares(bindings: readonly PlacedBinding[], court: Court): Finding[] {
  const sentences = [...new Set(bindings.map(({ clause }) => clause.sentence))];
  return sentences.flatMap(({ words, mentions }, at) =>
    mentions.flatMap((link) => {
      const made = link.kind === "link" ? link.data!.flatMap(priceOfLink) : [];
      if (made.length === 0) return [];
      if (sentences.slice(at, at + 2).some((near) => findPhrases(CHOOSING, near.words).length > 0)) return [];
      const before = sentences.slice(Math.max(0, at - SENTENCES_BACK), at + 1);
      return made.some((price) => isDescribed(price, before, court))
        ? []
        : [finding("link", words, link, { status: "unavailable", reason: "wrong_role", places: made })];
    })
  );
}

/** The price of the fare that a link leads to, where its call chose one. */
function priceOfLink({ subject, slot, pointers }: Datum): Datum[] {
  const hash = subject.offers.find((held) => held.slot === slot)?.offer.chosenFare;
  if (!hash || !pointers[0]!.endsWith("checkout_url")) return [];
  return dataOf(subject, "price").filter(({ fare }) => fare?.hash === hash);
}

/** The link's own sentence decides if it speaks of a fare. Otherwise any since the last link may. */
function isDescribed(price: Datum, sentences: readonly Sentence[], court: Court): boolean {
  const own = describes(price, sentences.at(-1)!, court);
  if (own !== undefined) return own;
  const before = sentences.slice(0, -1);
  const lastLink = before.findLastIndex(({ mentions }) => mentions.some(({ kind }) => kind === "link"));
  const verdicts = before.slice(lastLink + 1).map((sentence) => describes(price, sentence, court));
  return verdicts.includes(true) || !verdicts.includes(false);
}

/** By its prices, or else by its terms of sale. `undefined` when the sentence singles out none of the offer's fares. */
function describes(price: Datum, { words, mentions }: Sentence, { parties }: Court): boolean | undefined {
  const fares = dataOf(price.subject, "price").filter(({ fare }) => fare?.hash);
  const isFarePrice = ({ kind, bound }: Stated): boolean => kind === "price" && bound === undefined;
  const priced = mentions.filter(isFarePrice).flatMap((stated) =>
    fit(stated, price.subject, parties)?.data ?? []
  );
  const named = priced.length > 0
    ? priced
    : narrowByTerms(fares, groupTerms(termsIn(words, { first: 0, next: words.length })));
  return priced.length === 0 && named.length === fares.length
    ? undefined
    : named.some(({ value }) => value === price.value);
}
