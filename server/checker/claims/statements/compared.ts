/** Which two offers a comparison sets against each other, and by which of their fares. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf, readBefore } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, says, wholeOf } from "../../match/cues.ts";
import { overlap, type Span } from "../../match/mention.ts";
import type { Court } from "../claim.ts";
import { isSame, offersIn, recalled, type Said, type Shown } from "../discourse/discourse.ts";
import { groupsAround } from "../discourse/groups.ts";
import { askedOffers } from "../discourse/referent.ts";
import { referentsOf } from "../discourse/referents.ts";
import { salesOf, stanceOn } from "../terms/judging/stance.ts";
import type { Phrase } from "../terms/reading/phrases.ts";
import type { TermMention } from "../terms/reading/read_terms.ts";
import { phraseIn, termsIn } from "../terms/reading/terms_in.ts";
import type { Term } from "../terms/term.ts";
import type { Reading } from "./measures.ts";
import { endsMeant, type Praise } from "./qualities.ts";

export type Side = readonly Subject[];

const PRONOUN = anyOf("он, она, там, у него|нее, it");
const IN_IT = anyOf("в|у нем|ней|него|нее, там");
const AT = anyOf("у|в|на|at|on|for _? «?");
const THAT_CLASS = anyOf("оно");
const THAT_ONE = anyOf("него, нее");
const PLURAL = /[ыи][ех]$/;
const OF_FARES = anyOf(
  "тариф~, номер~, полк~, мест~, класс~, вагон~, корзин~, итог*, вместе, с человека|каждого, fare, room, total",
);

export const SENTENCES_AROUND = 40;

export function subjectOf(
  praise: Found<Praise>,
  own: Span,
  phrase: Phrase,
  said: Said,
  court: Court,
  hasRival: boolean,
): Side {
  const before = { first: phrase.first, next: praise.first };
  const named = said.shown.filter(({ named, compared }) => named && !compared);
  const [earlier, later] = [before, own].map((span) => named.filter((one) => overlap(one, span)));
  // In «дешевле возвратного тарифа „Победы“» the name is the rival's.
  const near = earlier!.length > 0
    ? earlier!
    : later!.filter(({ first }) =>
      first <= Math.max(praise.next, praise.value.topic?.next ?? 0) + 1 ||
      (readBefore(AT, said.sentence.words, first, 3) &&
        !phrase.items.some((item) => item.term && item.first >= praise.next && item.first < first))
    );
  if (later!.length + earlier!.length > 0) return near.flatMap(({ subjects }) => subjects);
  const kind = termsIn(said.sentence).find(({ term, word }) => term.picks && overlap(word, before));
  if (kind) return pickedBy(kind, said, court);
  if (phrase.first === own.first && turnsToRival(before, said)) return [];
  const called = calledIn(before, said);
  if (called?.length && new Set(offersIn(said.answer).map(({ subjects }) => subjects[0]!.domain)).size > 1) {
    return called;
  }
  // «Дешевле — 084М» names its offer afterwards.
  const isNamedLater = said.sentence.words[phrase.next]?.text === "-" &&
    (praise.first === phrase.first || named.some(({ first }) => first > phrase.next));
  return isNamedLater && !hasRival ? [] : inHand(before, said, court, hasRival);
}

function inHand(before: Span, said: Said, court: Court, hasRival: boolean): Side {
  const { each, by } = referentsOf(said, before, () => true, court);
  // With nothing to point back, «дешевле Победа» may name the winner.
  const isCarried = !hasRival || isListed(said.block) ||
    says(said.sentence, PRONOUN);
  return (by === "name" || (by === "context" && isCarried)) && each[0]?.shown ? each[0].subjects : [];
}

/** In «он дешевле „Ракушки“, зато она ближе» the second pronoun is the rival. */
function turnsToRival(opening: Span, { sentence, shown }: Said): boolean {
  return shown.some(({ compared, first }) => compared && first < opening.first) &&
    hasCue(PRONOUN, sentence.words, opening);
}

/** «Утренний дешевле»: the one such offer of the list before. */
function pickedBy({ term, holds, word }: TermMention, said: Said, { index }: Court): Side {
  const isDenied = holds === false ||
    phraseIn(said.sentence, word).items.some((item) => item.form === "no" && overlap(item, word));
  if (isDenied || PLURAL.test(said.sentence.words[word.first]!.text)) return [];
  const offers = groupsAround(said).map(offersIn).find(({ length }) => length > 1) ?? [];
  const picked = offers.filter(({ subjects }) =>
    subjects.flatMap(salesOf).some((sale) => {
      const stance = stanceOn(term, sale, index);
      return stance && stance.holds !== false;
    })
  );
  return picked.length === 1 ? picked[0]!.subjects : [];
}

/** The offers of that kind that the answer shows, for «дешевле самолёта». */
function calledIn(span: Span, said: Said): Side | undefined {
  const [noun] = cuesIn(DOMAIN_NOUN, said.sentence.words, span);
  const shown = noun && offersIn(said.answer).flatMap(({ subjects }) => subjects);
  return shown?.filter(({ domain }) => domain === noun!.value);
}

export function rivalsIn(span: Span, said: Said): Side | undefined {
  const shown = said.shown.find((one) => one.compared && overlap(one, span));
  const isValued = said.sentence.mentions.some(({ kind, first }) =>
    first >= span.first && (kind === "time" || kind === "price")
  );
  return shown
    ? (isValued && shown.namesakes.length > 1 ? shown.namesakes : shown.subjects)
    : calledIn({ first: span.first, next: Math.min(span.next, span.first + 3) }, said);
}

/** With no rival named, any that the answer shows, or else those of the last list that had the offer. It is enough to beat one. */
export function rivalsAround(subjects: Side, praise: Span, said: Said, court: Court): Side {
  const compared = THAT_ONE(said.sentence.words, praise.next)
    ? recalled(said)[0]?.shown.filter((shown) => shown.compared) ?? []
    : said.shown.filter((shown) => shown.compared && shown.first < praise.first);
  if (compared.length > 0) return compared.flatMap((shown) => shown.subjects);
  const isOwn = (shown: Shown): boolean => isSame({ subjects }, shown);
  const asked = askedOffers(court);
  if (asked.length > 1 && asked.some((offer) => isSame({ subjects }, { subjects: offer }))) {
    return [
      ...asked.flat(),
      ...offersIn(said.answer).filter((shown) => !isOwn(shown)).flatMap((shown) => shown.subjects),
    ];
  }
  const listed =
    groupsAround(said).map(offersIn).find((offers) => offers.some(isOwn) && !offers.every(isOwn)) ?? [];
  return [...listed, ...offersIn(said.answer)].flatMap((shown) => shown.subjects);
}

export function readingsOf(praise: Found<Praise>, phrase: Span, said: Said, hasRival: boolean): Reading[] {
  const { measure } = praise.value;
  if (measure === "departure") {
    return endsMeant(said.sentence, praise, phrase).map((end) => ({ measure: end }));
  }
  const stated = said.answer.slice(
    Math.max(0, said.position - SENTENCES_AROUND),
    said.position + SENTENCES_AROUND,
  );
  const isNamed = said.shown.some((shown) => shown.named && !shown.compared && overlap(shown, phrase));
  if (measure === "baggage") return isNamed || hasRival ? [{ measure, stated }, { measure }] : [];
  if (measure !== "price") return [{ measure }];
  const terms = faresCompared(praise, phrase, said, { isNamed, hasRival });
  return terms ? [{ measure, terms, stated }, { measure, terms }] : [];
}

/** The terms of the fares that are compared, or `undefined` where they may be two fares of one offer. */
function faresCompared(
  praise: Found<Praise>,
  phrase: Span,
  { sentence, shown }: Said,
  { isNamed, hasRival }: Readonly<Record<"isNamed" | "hasRival", boolean>>,
): Term[] | undefined {
  const fareTerms = termsIn(sentence).filter(({ term, word }) =>
    (term.ofRate || term.selects) && word.first < phrase.next
  );
  // «СВ, правда, выгоднее в „Авроре“» has its subject in the phrase before.
  const meant = isNamed && (praise.first === phrase.first || hasCue(THAT_CLASS, sentence.words, phrase))
    ? fareTerms.slice(-1)
    : fareTerms.filter(({ word }) => overlap(word, phrase));
  const terms = meant.map(({ term }) => term);
  // «Есть возвратный, он дороже» compares two fares of one offer, and «СВ в ней дешевле» those of two.
  if (!isNamed && !(terms.length > 0 && hasCue(IN_IT, sentence.words, phrase))) {
    const lead = hasRival ? { ...phrase, next: praise.first } : wholeOf(sentence);
    return fareTerms.length > 0 || hasCue(OF_FARES, sentence.words, lead) ? undefined : terms;
  }
  const mayBeOwn = terms.length > 0 && (praise.value.sign === -1 || fareTerms.length > terms.length);
  return mayBeOwn && !hasRival && !shown.some((one) => one.first >= praise.next && overlap(one, phrase))
    ? undefined
    : terms;
}
