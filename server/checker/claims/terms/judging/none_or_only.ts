/** A term that is denied of every fare or offer, or of all but one. */
import { anyOf } from "../../../../language/text/readers.ts";
import type { Subject } from "../../../evidence/datum.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { cuesIn, hasCue } from "../../../match/cues.ts";
import { overlap, within } from "../../../match/mention.ts";
import type { Court, Verdict } from "../../claim.ts";
import { isSame, offersIn, recalled, type Said } from "../../discourse/discourse.ts";
import { groupsAround } from "../../discourse/groups.ts";
import { askedOffers, type Referents } from "../../discourse/referent.ts";
import { allOf, confirmedBy, contradictedBy, NOT_STATED } from "../../verdicts.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { termsIn } from "../reading/terms_in.ts";
import type { Term } from "../term.ts";
import { CAR_TYPES } from "../trains.ts";
import { pinsIn } from "./pins.ts";
import { isFilteredFor, type Proof, type Sale, salesIn, salesOf, stanceOn } from "./stance.ts";

const AMONG_SEEN = anyOf(
  "из, среди, этих, них, нем, у, здесь, тут, там, пока, страниц*, списке, of, among, these, here",
);
const AT_SOME_HOURS = anyOf(
  "время, часы, окне, уже, больше, позже, раньше, после, утром, днем, вечером, ночью, обратно, later, earlier",
);
const IN_THE_TRAIN = anyOf(
  "там, тут, здесь, места, вагоны, в нем|ней|них|составе|продаже|поезде, есть, прода*, остал*, has, on sale",
);
const THE_ONLY = anyOf("единственн~, the only");
const A_FARE = anyOf("тариф~, номер~, класс~, fare, rate, room, class");
const THIS_FARE = anyOf("этом тарифе, нем, this fare");
const ONLY_AT = anyOf("только|лишь у|в, only at|on");

/** «Плацкарта нет» and «возвратных тарифов нет» are about every fare. */
export function isDeniedOfAll({ among, term, holds }: TermMention): boolean {
  return among === "none" || (CAR_TYPES.includes(term) && holds === false);
}

function having(
  term: Term,
  holds: boolean,
  subject: Subject,
  index: EvidenceIndex,
  sales = salesOf(subject),
): Proof[] {
  return sales.flatMap((sale) => stanceOn(term, sale, index) ?? []).filter((proof) =>
    proof.holds === holds || proof.partly
  );
}

export function judgeNone(
  mention: TermMention,
  said: Said,
  { each, by }: Referents,
  court: Court,
): Verdict | undefined {
  const { index } = court;
  const { term, phrase, bare } = mention;
  const { sentence } = said;
  const isLimited =
    within(sentence.mentions, phrase).some(({ kind }) => kind === "price" || kind === "time") ||
    (term.picks && hasCue(AT_SOME_HOURS, sentence.words, phrase)) ||
    termsIn(sentence).some((other) => other.label !== mention.label && overlap(other.word, phrase));
  if (isLimited || term.ofSeat) return undefined;
  const absent = mention.among === "none" ? mention.holds! : true;
  const hasShown = CAR_TYPES.includes(term) &&
    (offersIn(said.answer.slice(0, said.position)).length > 0 || askedOffers(court).length > 0);
  if (((by === "guess" && !hasShown) || by === "list") && !hasCue(AMONG_SEEN, sentence.words, phrase)) {
    return judgeNoneFound(mention, absent, index);
  }
  return allOf(each.map(({ subjects }) => {
    // «В СВ невозвратных тарифов нет».
    const meant = (subject: Subject): readonly Sale[] | undefined =>
      pinsIn(said, salesOf(subject), index, mention).findLast(({ kind, first }) =>
        kind !== "price" && first < phrase.next && !term.selects
      )?.sales;
    const present = subjects.map((subject) => having(term, absent, subject, index, meant(subject)));
    if (present.every((proofs) => proofs.length > 0)) {
      return bare ? contradictedBy(present.flat()) : undefined;
    }
    const denied = subjects.flatMap((subject) => having(term, !absent, subject, index));
    return present.flat().length === 0 && denied.length > 0 ? confirmedBy(denied) : undefined;
  }));
}

/** Said of a search. It may be of any that was made, and a hotel search that did not ask for the term cannot deny it. */
function judgeNoneFound(
  { term, bare }: TermMention,
  absent: boolean,
  index: EvidenceIndex,
): Verdict | undefined {
  const searches = index.results.flatMap((result, slot) => {
    const domain = result.search?.domain === "hotels" ? "hotel" : result.search?.domain;
    return domain === "multitransport" || (domain && term.of.includes(domain)) ? [{ result, slot }] : [];
  });
  const found = searches.map(({ slot }) =>
    index.subjects.filter(({ offers }) => offers.some((offer) => offer.slot === slot)).flatMap((subject) =>
      having(term, absent, subject, index)
    )
  );
  if (bare && found.length > 0 && found.every((proofs) => proofs.length > 0)) {
    return contradictedBy(found.flat());
  }
  const isUnread = searches.every(({ result }) =>
    result.search!.domain === "hotels" && result.search!.hasMore && !isFilteredFor(term, result)
  );
  return absent && isUnread && searches.at(-1)?.result === index.results.at(-1) && term.filters
    ? NOT_STATED
    : undefined;
}

/** Only the denial of the rest is judged here. */
export function judgeOnly(
  mention: TermMention,
  said: Said,
  referents: Referents,
  { index }: Court,
): Verdict | undefined {
  const { sentence } = said;
  const isLimited = within(sentence.mentions, mention.phrase).some(({ kind }) => kind === "price");
  if (!mention.holds || !mention.bare || isLimited || referents.by === "guess" || referents.by === "list") {
    return undefined;
  }
  const isSole =
    (hasCue(THE_ONLY, sentence.words, mention.phrase) && !hasCue(A_FARE, sentence.words, mention.phrase)) ||
    said.shown.some(({ first }) =>
      overlap({ first, next: first + 1 }, mention.phrase) &&
      hasCue(ONLY_AT, sentence.words, { first: first - 3, next: first })
    );
  const against = isSole
    ? otherOffers(mention, said, referents, index)
    : mention.only
    ? otherCars(mention, said, referents, index)
    : otherFares(mention, said, referents, index);
  return against.length > 0 ? contradictedBy(against) : undefined;
}

/** «В нём только купе и СВ» denies every other kind of car. */
function otherCars(
  { term, phrase }: TermMention,
  { sentence }: Said,
  { each }: Referents,
  index: EvidenceIndex,
): Proof[] {
  if (!CAR_TYPES.includes(term) || !hasCue(IN_THE_TRAIN, sentence.words, phrase)) return [];
  const unnamed = CAR_TYPES.filter((type) =>
    !termsIn(sentence).some((other) => other.term.name === type.name)
  );
  return each.flatMap(({ subjects }) => {
    const others = subjects.map((subject) => unnamed.flatMap((type) => having(type, true, subject, index)));
    return others.every((proofs) => proofs.length > 0) ? others.flat() : [];
  });
}

/** «Единственный с завтраком» denies it of the rest of the list, at the prices that the list gave. */
function otherOffers(
  { term, phrase }: TermMention,
  said: Said,
  { each }: Referents,
  index: EvidenceIndex,
): Proof[] {
  const isOwn = (shown: { subjects: readonly Subject[] }): boolean =>
    each.some((referent) => isSame(referent, shown));
  const run =
    groupsAround(said).find((group) => offersIn(group).some(isOwn) && !offersIn(group).every(isOwn)) ?? [];
  if (termsIn(said.sentence).filter(({ word }) => overlap(word, phrase)).length > 1) return [];
  return offersIn(run).filter((shown) => !isOwn(shown)).flatMap((shown) => {
    const all = salesIn(shown.subjects);
    const pins = run.filter(({ block }) => block === shown.said.block).flatMap((one) =>
      pinsIn(one, all, index)
    );
    const sales = term.ofOffer
      ? all.filter(({ offer }) => offer.origin === "search")
      : pins.filter(({ priced }) => priced).flatMap((pin) => pin.sales);
    const proofs = sales.map((sale) => stanceOn(term, sale, index));
    return proofs.every((proof) => proof?.holds) ? proofs as Proof[] : [];
  });
}

/** «Wi-Fi только в бизнесе» denies it of the offer's other fares that the answer has priced. */
function otherFares(
  { term, phrase, word }: TermMention,
  said: Said,
  { each }: Referents,
  index: EvidenceIndex,
): Proof[] {
  const [only] = cuesIn(ONLY_AT, said.sentence.words, { first: word.next, next: phrase.next });
  if (!only || each.length !== 1) return [];
  const sales = salesIn(each[0]!.subjects);
  const earlier = recalled(said).filter(({ answer }) => answer === said.answer).map((one) =>
    pinsIn(one, sales, index)
  );
  const inHand = THIS_FARE(said.sentence.words, only.next)
    ? earlier[0]?.filter((pin) => pin.sales.length > 0).slice(0, 1) ?? []
    : [];
  const meant = [...inHand, ...within(pinsIn(said, sales, index), { first: only.next, next: phrase.next })]
    .flatMap((pin) => pin.sales);
  const priced = earlier.flat().filter((pin) => pin.priced);
  const others = meant.length > 0
    ? priced.filter((pin) => !pin.sales.some((sale) => meant.includes(sale)))
    : [];
  return others.map((pin) => pin.sales.map((sale) => stanceOn(term, sale, index))).filter((proofs) =>
    proofs.every((proof) => proof?.holds)
  ).flat() as Proof[];
}
