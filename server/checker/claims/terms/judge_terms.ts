/** Terms are claims: what a fare, a train or a room includes, allows or lacks. */
import { anyOf, oneOf } from "../../../language/text/readers.ts";
import type { Subject } from "../../evidence/datum.ts";
import { cuesIn, hasCue } from "../../match/cues.ts";
import { overlap, type Span, within } from "../../match/mention.ts";
import { type Court, finding, type Judge, type Verdict } from "../claim.ts";
import { discourseOf, type Said } from "../statements/discourse.ts";
import { type Referents, referentsOf } from "../statements/referents.ts";
import { choicesFor } from "./choices.ts";
import type { TermMention } from "./read_terms.ts";
import { judgeSeats } from "./seats.ts";
import { type Proof, type Sale, salesOf, stanceOn } from "./stance.ts";
import { phraseIn, termsIn } from "./terms_in.ts";
import { CAR_TYPES } from "./trains.ts";
import { allOf, confirmedBy, contradictedBy, NOT_STATED } from "./verdicts.ts";

/** «Билет» and «бронь» tell a ride from a stay where an answer shows both. */
const KIND_OF_SALE = oneOf({
  ride: "билет~, авиабилет~, сдать, поезд~, вагон~, рейс~, перелет~, автобус~, салон~, борту, купе, ticket, tickets, train, flight, bus",
  hotel: "отмен*, брон~, номер~, отел~, гостиниц~, хостел~, жилье, cancellation, hotel, hotels, room, rooms",
});
const CAR_NOUN = anyOf("там, тут, здесь, в нем|ней|них|составе|продаже|поезде, есть, прода*, остал*, has, on sale");

export const judgeTerms: Judge = function* (clauses, court) {
  for (const said of discourseOf(clauses, court)) {
    const { words } = said.sentence;
    for (const mention of termsIn(said.sentence)) {
      // A table's header claims nothing until a cell answers it.
      if (mention.holds === undefined || said.block.form === "header" || words[mention.next - 1]!.label) continue;
      const referents = widened(referentsOf(said, mention.phrase, wantedBy(mention, said), court), mention, said, court);
      const verdict = judgeTerm(mention, said, referents, court);
      const first = mention.first + words.slice(mention.first, mention.next).findIndex(({ label }) => !label);
      yield verdict && finding(mention.term.kind ?? (referents.by === "all" || mention.among === "none" ? "all_or_none" : "term"), words, { first, next: mention.next }, verdict);
    }
    yield undefined;
  }
};

function wantedBy({ term, phrase }: TermMention, { sentence: { words } }: Said): (subject: Subject) => boolean {
  const kinds = new Set(cuesIn(KIND_OF_SALE, words, phrase).map(({ value }) => value));
  const [kind] = kinds.size === 1 && term.of.length > 1 && term.of.includes("hotel") ? kinds : [];
  return ({ domain }) => domain !== undefined && term.of.includes(domain) && (!kind || (kind === "hotel") === (domain === "hotel"));
}

/** «Прямой дороже» and «есть и вечерние» bring in an offer of their own, and «вечерний S7» any of that carrier's. */
function widened(referents: Referents, mention: TermMention, said: Said, court: Court): Referents {
  const { term, phrase, plain, among } = mention;
  if (!term.picks || among === "none" || referents.by === "all") return referents;
  if (referents.by === "list") return termsIn(said.sentence).some((other) => other.term.picks && other.term.name !== term.name && term.excludes?.includes(other.term.name)) ? { by: "guess", each: [] } : referents;
  const isBeside = said.shown.some((shown) => !shown.compared && overlap(shown, phrase) && (shown.named || plain));
  const isPredicate = plain && !phraseIn(said.sentence, phrase).items.some(({ kind }) => PICKING.has(kind));
  if (!isBeside && !isPredicate) return { by: "guess", each: [{ subjects: court.index.subjects.filter(wantedBy(mention, said)) }] };
  const isValued = said.sentence.mentions.some(({ kind }) => kind === "time" || kind === "price");
  return isValued || !isBeside ? referents : { ...referents, each: referents.each.map((one) => ({ ...one, subjects: one.shown?.namesakes ?? one.subjects })) };
}

const PICKING: ReadonlySet<string> = new Set(["has", "versus", "money", "about", "can"]);

function judgeTerm(mention: TermMention, said: Said, referents: Referents, court: Court): Verdict | undefined {
  const { each, by } = referents;
  const isSure = by === "name" || by === "all";
  const verdicts = each.flatMap((referent): (Verdict | undefined)[] => {
    if (by === "list" && referent.run!.some((item) => item.shown.includes(referent.shown!) && speaksOf(item, mention))) return [];
    const ofSeats = mention.term.ofSeat && judgeSeats(mention, said, referent.subjects);
    if (ofSeats) return [ofSeats.verdict];
    if (isDeniedOfAll(mention)) return [judgeNone(mention, said, referent.subjects, referents, court)];
    return choicesFor(mention, said, referent, referents, court.index).map(({ sales, pinned }) => judgeSales(mention, sales, pinned, court));
  });
  const verdict = (mention.only && isSure ? judgeOnly(mention, said, each.flatMap(({ subjects }) => subjects), court) : undefined) ?? allOf(verdicts);
  // A stray adjective in a phrase that was not understood may be of anything.
  const isStray = mention.label && !mention.plain && (by === "guess" || (by === "list" && !isOneSided(mention, said)));
  return isStray && verdict?.status === "unavailable" ? undefined : verdict;
}

function speaksOf({ sentence }: Said, { term, holds }: TermMention): boolean {
  return termsIn(sentence).some((other) => other.term === term && other.holds !== holds);
}

function isOneSided({ term }: TermMention, { sentence }: Said): boolean {
  return termsIn(sentence).filter((other) => other.term === term).length === 1;
}

/** «Плацкарта нет» and «возвратных тарифов нет» are about every fare. */
function isDeniedOfAll({ among, term, holds }: TermMention): boolean {
  return among === "none" || (CAR_TYPES.includes(term) && holds === false);
}

/** It is enough that one of the sales is as claimed. */
function judgeSales(mention: TermMention, sales: readonly Sale[], pinned: boolean, { index }: Court): Verdict | undefined {
  const { term, holds } = mention;
  const proofs = sales.map((sale) => stanceOn(term, sale, index));
  const known = proofs.filter((proof) => proof !== undefined);
  const agreeing = known.filter((proof) => proof.holds === holds || (proof.partly && holds && !pinned));
  if (agreeing.length > 0) return holds ? judgeCost(mention, agreeing, sales[0]!) : confirmedBy(agreeing);
  const against = known.filter((proof) => proof.holds === !holds);
  const isOpen = known.some((proof) => proof.holds === undefined && !(proof.partly && holds));
  if (isOpen || sales.length === 0) return undefined;
  // One result's silence does not outweigh another's word on the same fare.
  if (against.length > 0 && (holds || pinned || known.length === proofs.length)) return contradictedBy(against);
  return holds && !sales.some(({ subject }) => term.usualIn?.includes(subject.domain!)) ? NOT_STATED : undefined;
}

/** A hotel's list has the pool and not its price; a fare says that it is refundable and not that all comes back. */
function judgeCost({ term, cost }: TermMention, proofs: readonly Proof[], { subject }: Sale): Verdict {
  const isJudged = subject.domain === "hotel" ? term.charged && cost : cost === "free" && (term.charged || term.name === "refund");
  if (!isJudged) return confirmedBy(proofs);
  const priced = proofs.filter((proof) => proof.cost);
  const agreeing = priced.filter((proof) => (proof.cost === "paid") === (cost === "paid"));
  return agreeing.length > 0 ? confirmedBy(agreeing) : priced.length > 0 ? contradictedBy(priced) : NOT_STATED;
}

function judgeNone(mention: TermMention, said: Said, subjects: readonly Subject[], { by }: Referents, court: Court): Verdict | undefined {
  const { term, among, holds, phrase } = mention;
  const absent = among === "none" ? holds : true;
  const isLimited = said.sentence.mentions.some((value) => overlap(value, phrase) && (value.kind === "price" || value.kind === "time"));
  if (isLimited || term.ofSeat || termsIn(said.sentence).some((other) => other.term.selects && other.label !== mention.label && overlap(other.word, phrase))) return undefined;
  const present = subjects.map((subject) =>
    salesOf(subject).flatMap((sale) => stanceOn(term, sale, court.index) ?? []).filter((proof) => proof.holds === absent || (proof.partly && absent))
  );
  if (by === "guess" || by === "list") return judgeNoneFound(mention, said, subjects, court);
  if (present.every((proofs) => proofs.length > 0)) return mention.bare ? contradictedBy(present.flat()) : undefined;
  const listed = subjects.flatMap(({ offers }) => offers).map(({ offer, slot }) => ({ slot, pointer: offer.pointer }));
  return CAR_TYPES.includes(term) || term.condition === "refund" ? confirmedBy(listed.slice(0, 1)) : undefined;
}

const AMONG_SEEN = anyOf("из, среди, этих, них, у, здесь, тут, там, пока, страниц*, списке, выдаче, of, among, these, here");

/** «Вариантов с завтраком нет», said of a search: its unread pages may hold some, unless it asked for them. */
function judgeNoneFound({ term, phrase, holds, among }: TermMention, said: Said, subjects: readonly Subject[], { index }: Court): Verdict | undefined {
  const searches = index.results.filter(({ search }) => search?.domain === "hotels");
  const last = searches.at(-1);
  const isOfSearch = among === "none" && holds && subjects[0]?.domain === "hotel" && index.results.at(-1) === last &&
    !hasCue(AMONG_SEEN, said.sentence.words, phrase);
  const wasAsked = searches.some(({ arguments: args }) => term.filters?.some((name) => JSON.stringify(args).includes(name)));
  return isOfSearch && last!.search!.hasMore && !wasAsked ? NOT_STATED : undefined;
}

/** «В нём только купе и СВ» denies every other kind of car. */
function judgeOnly(mention: TermMention, { sentence }: Said, subjects: readonly Subject[], { index }: Court): Verdict | undefined {
  const phrase: Span = mention.phrase;
  const isLimited = within(sentence.mentions, phrase).some(({ kind }) => kind === "price");
  if (!CAR_TYPES.includes(mention.term) || !mention.bare || isLimited || !hasCue(CAR_NOUN, sentence.words, phrase)) return undefined;
  const named = termsIn(sentence).map(({ term }) => term);
  const others = subjects.map((subject) =>
    salesOf(subject).flatMap((sale) => CAR_TYPES.filter((type) => !named.includes(type)).flatMap((type) => stanceOn(type, sale, index) ?? []))
      .filter(({ holds }) => holds)
  );
  return others.length > 0 && others.every((proofs) => proofs.length > 0) ? contradictedBy(others.flat()) : undefined;
}
