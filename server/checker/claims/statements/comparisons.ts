/** «Дешевле», «ближе к центру», «рейтинг выше»: one offer against another, with or without the other's name. */
import type { Found } from "../../../language/text/pattern.ts";
import { anyOf } from "../../../language/text/readers.ts";
import { isListed } from "../../binding/clause.ts";
import { DOMAIN_NOUN } from "../../binding/turning_away.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue, wholeOf } from "../../match/cues.ts";
import { type Mention, overlap, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import type { Phrase } from "../terms/reading/phrases.ts";
import { salesOf, stanceOn } from "../terms/judging/stance.ts";
import type { TermMention } from "../terms/reading/read_terms.ts";
import { isIdleBeside, phraseIn, termsIn } from "../terms/reading/terms_in.ts";
import { confirmedBy, contradictedBy, NOT_STATED } from "../verdicts.ts";
import { discourseOf, isSame, offersIn, recalled, type Said, type Shown } from "../discourse/discourse.ts";
import {
  isUnknown,
  likeForLike,
  type Reading,
  rowsOf,
  type Score,
  scoreBeside,
  scoreOf,
} from "./measures.ts";
import { endsMeant, type Praise, praisesIn } from "./qualities.ts";
import { askedOffers } from "../discourse/focus.ts";
import { groupsAround } from "../discourse/groups.ts";
import { referentsOf } from "../discourse/referents.ts";

type Side = readonly Subject[];
type Valued = Omit<Score, "row"> & { readonly row: { readonly slot: number } };
type Pair = readonly [own: Valued, other: Valued];

/** The words that a comparison of two whole offers may have. Any other may be what is really compared. */
const NEUTRAL = anyOf(
  "заметно, намного, проведете, проведешь, проводит, гораздо, значительно, существенно, ощутимо, сильно, чуть, немного, ненамного, слегка, почти, вдвое, втрое, раза, притом, заодно, " +
    "наоборот, конечно, разумеется, полет, перелет, дорога, поездка, пути, ехать, лететь, летит, едет, идет, доезжа*, доед*, долет*, добира*, добер*, довез*, выходит, получается, обойдется, обходится, находится, " +
    "расположен*, перв~, втор~, трет*, последн~, советую, рекомендую, берите, всего, гост*, пассажир*, вариант~, " +
    "идти, пешком, станци~, близости, допустим~, норм~, времени, воздухе, полете, все, таки, " +
    "by, passenger*, guest*, city, station, also, noticeably, touch, lot, takes, spend*, much, slightly, bit, little, far, even, flight, trip, ride, first, second",
);
const PRONOUN = anyOf("он, она, там, у него|нее, it");
const IN_IT = anyOf("в|у нем|ней|него|нее, там");
/** These may be called cheaper than their own offer's other fares. */
const CHEAPEST_KINDS: ReadonlySet<string> = new Set([
  "SEDENTARY",
  "RESERVED_SEAT",
  "COMPARTMENT",
  "economy",
  "upper",
  "side",
]);
const THAT_ONE = anyOf("него, нее");
const PLURAL = /[ыи][ех]$/;
const MORE = anyOf("более");
const IF = anyOf("если, if");
const THAN = anyOf("чем, than");
const OF_FARES = anyOf(
  "тариф~, номер~, полк~, мест~, класс~, вагон~, корзин~, итог*, вместе, с человека|каждого, fare, room, total",
);
const MARGINS: ReadonlySet<string> = new Set(["price", "duration", "distance"]);
const MOST_OFFERS = 12;
const SENTENCES_AROUND = 40;
const ROUNDING = 0.6;
const MOST_RIVALS = 60;

export const judgeComparisons: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const praise of praisesIn(said.sentence)) {
      const verdict = praise.value.degree === "comparative" && !words[praise.first]!.label
        ? judgeComparison(praise, said, court)
        : undefined;
      yield verdict && finding("comparison", words, praise, verdict);
    }
    yield undefined;
  }
};

function judgeComparison(praise: Found<Praise>, said: Said, court: Court): Verdict | undefined {
  const { sentence } = said;
  const phrase = phraseIn(sentence, praise);
  if (
    isIdleBeside(praise, sentence) ||
    hasCue(IF, sentence.words, { first: phrase.next, next: phrase.next + 3 })
  ) {
    return undefined;
  }
  // «В более дешёвом тарифе» only refers to one.
  if (MORE(sentence.words, praise.first) && !said.shown.some((one) => one.named && overlap(one, phrase))) {
    return undefined;
  }
  const own = ownSpan(praise, phrase, said);
  if (isOfUnknown(praise, own, phrase, said, court)) return NOT_STATED;
  const [first = [], ...rest] = offerPairs(praise, own, phrase, said, court);
  const margin = within(sentence.mentions, own).find(({ kind }) => MARGINS.has(kind));
  // The prices that the answer gives are what its reader compares.
  if (!margin) {
    return byOrder(
      praise.value.measure === "price" && first.length > 0 ? first : [first, ...rest].flat(),
      praise.value,
    );
  }
  const stated = margin.kind === "price" && margin.first < praise.first
    ? pricePairs(phrase, margin, said)
    : [];
  return byMargin([first, ...rest, stated].flat(), praise.value, margin);
}

/** A hotel that nobody has rated is neither better nor worse, nor is a room of unknown size larger than another hotel's. */
function isOfUnknown(praise: Found<Praise>, own: Span, phrase: Phrase, said: Said, court: Court): boolean {
  const { measure } = praise.value;
  const isOfRooms = measure === "area" &&
    said.shown.some(({ compared, first }) => compared && first >= praise.next);
  if ((measure !== "rating" && !isOfRooms) || !isPlain(own, praise, said)) return false;
  const subjects = subjectOf(praise, own, phrase, said, court, true);
  return subjects.length > 0 &&
    subjects.every((subject) => subject.domain === "hotel" && isUnknown(subject, measure));
}

/** For each way to take the words, the pairs of offers that they may compare. */
function offerPairs(praise: Found<Praise>, own: Span, phrase: Phrase, said: Said, court: Court): Pair[][] {
  const { sentence } = said;
  const than = { first: own.next + 1, next: own.next + 2 };
  const rivalSpan = {
    first: praise.next,
    next: THAN(sentence.words, than.first) ? phraseIn(sentence, than).next : own.next,
  };
  const named = rivalsIn(rivalSpan, said);
  if (!isPlain({ first: own.first, next: named ? praise.first : rivalSpan.next }, praise, said)) return [];
  const subjects = subjectOf(praise, own, phrase, said, court, named !== undefined);
  const rivals = (named ?? rivalsAround(subjects, praise, said, court)).filter((rival) =>
    !subjects.includes(rival)
  );
  return readingsOf(praise, phrase, said, named !== undefined).map((reading) =>
    likeForLike(reading, subjects).flatMap((one) => pairsOf(subjects, rivals, one, court))
  );
}

function pairsOf(subjects: Side, rivals: Side, reading: Reading, court: Court): Pair[] {
  return subjects.slice(0, MOST_OFFERS).flatMap(rowsOf).flatMap((row) => {
    const own = scoreOf(row, reading, court);
    return own
      ? [...new Set(rivals)].slice(0, MOST_RIVALS).flatMap((rival) =>
        scoreBeside(rival, row, reading, court) ?? []
      ).map((
        other,
      ) => [own, other] as const)
      : [];
  });
}

function sourcesOf(pair: Pair): { slot: number; pointer: string }[] {
  return pair.filter(({ row }) => row.slot >= 0).map(({ row, pointer }) => ({ slot: row.slot, pointer }));
}

function byOrder(pairs: readonly Pair[], { sign }: Praise): Verdict | undefined {
  const won = pairs.find(([own, other]) => sign * (other.value - own.value) > 0);
  if (won) return { ...confirmedBy(sourcesOf(won)), match: "derived" };
  return pairs[0] && contradictedBy(sourcesOf(pairs[0]));
}

/** The size of a difference is arithmetic. Here it shows which two values are meant, and so which is the greater. */
function byMargin(
  pairs: readonly Pair[],
  { sign }: Praise,
  { value, tolerance }: Mention,
): Verdict | undefined {
  const leads = pairs.map(([own, other]) => sign * (other.shown - own.shown));
  const is = (lead: number): number =>
    leads.findIndex((one) => Math.abs(one - lead) <= Math.max(tolerance, ROUNDING));
  return is(value) < 0 && is(-value) >= 0 ? contradictedBy(sourcesOf(pairs[is(-value)]!)) : undefined;
}

/** «…стоит 8 712 ₽, на 792 ₽ дороже»: the price just given, against the others that the answer gives. */
function pricePairs(phrase: Phrase, margin: Span, said: Said): Pair[] {
  const pricesIn = ({ sentence }: Said): Valued[] =>
    sentence.mentions.filter((one) => one.kind === "price" && one !== margin).map(({ value, data }) => ({
      value,
      shown: value,
      pointer: data[0]?.pointers[0] ?? "",
      row: { slot: data[0]?.slot ?? -1 },
    }));
  const hasSubject = phrase.items.some(({ kind, next }) =>
    next <= margin.first && !["filler", "about"].includes(kind)
  );
  const earlier = recalled(said).slice(0, SENTENCES_AROUND);
  const own = hasSubject ? [] : pricesIn(phrase.first === 0 ? earlier[0] ?? said : said);
  return own.flatMap((one) => [said, ...earlier].flatMap(pricesIn).map((other): Pair => [one, other]));
}

/** Its part of a phrase such as «дешевле и ближе к центру». */
function ownSpan(praise: Span, { items, first, next }: Phrase, { sentence }: Said): Span {
  const joints = items.filter((item) =>
    item.kind === "and" && !sentence.mentions.some((name) => overlap(name, item))
  );
  return {
    first: joints.findLast((item) => item.next <= praise.first)?.next ?? first,
    next: joints.find((item) => item.first >= praise.next)?.first ?? next,
  };
}

function isPlain(span: Span, praise: Found<Praise>, { sentence }: Said): boolean {
  const { words } = sentence;
  const topic = praise.value.topic ?? praise;
  const isLimit = sentence.mentions.some(({ first, kind, data }) =>
    first === praise.next && (data.length === 0 || kind === "time" || kind === "price")
  );
  const items = [praise, { first: span.next - 1, next: span.next }].flatMap((part) =>
    phraseIn(sentence, part).items
  );
  return !isLimit &&
    items.filter((item) => overlap(item, span) && !overlap(item, praise) && !overlap(item, topic)).every((
      item,
    ) =>
      item.kind === "word"
        ? NEUTRAL(words, item.first) ?? DOMAIN_NOUN(words, item.first) ?? endsMeant(sentence, item, item)[0]
        : !["not", "nor", "or", "with", "without", "none", "unsure"].includes(item.kind)
    );
}

/** The offers of that kind that the answer shows, for «дешевле самолёта». */
function calledIn(span: Span, said: Said): Side | undefined {
  const [noun] = cuesIn(DOMAIN_NOUN, said.sentence.words, span);
  const shown = noun && offersIn(said.answer).flatMap(({ subjects }) => subjects);
  return shown?.filter(({ domain }) => domain === noun!.value);
}

function rivalsIn(span: Span, said: Said): Side | undefined {
  const shown = said.shown.find((one) => one.compared && overlap(one, span));
  const isValued = said.sentence.mentions.some(({ kind, first }) =>
    first >= span.first && (kind === "time" || kind === "price")
  );
  return shown
    ? (isValued && shown.namesakes.length > 1 ? shown.namesakes : shown.subjects)
    : calledIn({ first: span.first, next: Math.min(span.next, span.first + 3) }, said);
}

function subjectOf(
  praise: Span,
  own: Span,
  phrase: Phrase,
  said: Said,
  court: Court,
  hasRival: boolean,
): Side {
  const before = { first: phrase.first, next: praise.first };
  const named = said.shown.filter(({ named, compared }) => named && !compared);
  const near = [named.filter((one) => overlap(one, before)), named.filter((one) => overlap(one, own))].find((
    some,
  ) => some.length > 0);
  if (near) return near.flatMap(({ subjects }) => subjects);
  const kind = termsIn(said.sentence).find(({ term, word }) => term.picks && overlap(word, before));
  if (kind) return pickedBy(kind, said, court);
  if (phrase.first === own.first && turnsToRival(before, said)) return [];
  const called = calledIn(before, said);
  if (called?.length && new Set(offersIn(said.answer).map(({ subjects }) => subjects[0]!.domain)).size > 1) {
    return called;
  }
  // «Дешевле — 084М» names its offer afterwards.
  const isNamedLater = said.sentence.words[phrase.next]?.text === "-" &&
    named.some(({ first }) => first > phrase.next);
  return isNamedLater && !hasRival ? [] : inHand(before, said, court, hasRival);
}

function inHand(before: Span, said: Said, court: Court, hasRival: boolean): Side {
  const { each, by } = referentsOf(said, before, () => true, court);
  // With nothing to point back, «дешевле Победа» may name the winner.
  const isCarried = !hasRival || isListed(said.block) ||
    hasCue(PRONOUN, said.sentence.words, wholeOf(said.sentence));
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

/** With no rival named, any that the answer shows, or else those of the last list that had the offer. It is enough to beat one. */
function rivalsAround(subjects: Side, praise: Span, said: Said, court: Court): Side {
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

function readingsOf(praise: Found<Praise>, phrase: Span, said: Said, hasRival: boolean): Reading[] {
  const { measure } = praise.value;
  const { sentence } = said;
  if (measure === "departure") return endsMeant(sentence, praise, phrase).map((end) => ({ measure: end }));
  const stated = said.answer.slice(
    Math.max(0, said.position - SENTENCES_AROUND),
    said.position + SENTENCES_AROUND,
  );
  const isNamed = said.shown.some((shown) => shown.named && !shown.compared && overlap(shown, phrase));
  if (measure === "baggage") return isNamed || hasRival ? [{ measure, stated }, { measure }] : [];
  if (measure !== "price") return [{ measure }];
  const earlier = { first: 0, next: phrase.next };
  const fareTerms = termsIn(sentence).filter(({ term, word }) =>
    (term.ofRate || term.selects) && overlap(word, earlier)
  );
  // «СВ, правда, выгоднее в „Авроре“» has its subject in the phrase before.
  const meant = praise.first === phrase.first && isNamed
    ? fareTerms.slice(-1)
    : fareTerms.filter(({ word }) => overlap(word, phrase));
  const terms = meant.map(({ term }) => term);
  // «Есть возвратный, он дороже» compares two fares of one offer, and «СВ в ней дешевле» those of two.
  const isOfOffer = isNamed || (terms.length > 0 && hasCue(IN_IT, sentence.words, phrase));
  const mayBeOwn = praise.value.sign === -1 || terms.some(({ name }) => CHEAPEST_KINDS.has(name));
  const isOfFares = isOfOffer
    ? terms.length > 0 && !hasRival && mayBeOwn &&
      !said.shown.some((shown) => shown.first >= praise.next && overlap(shown, phrase))
    : fareTerms.length > 0 ||
      hasCue(OF_FARES, sentence.words, hasRival ? { ...phrase, next: praise.first } : wholeOf(sentence));
  return isOfFares ? [] : [{ measure, terms, stated }, { measure, terms }];
}
