/** A seat's berth, deck and compartment, as a seat map gives them. */
import { anyOf } from "../../../../language/text/readers.ts";
import type { Seat } from "../../../../tutu/offer.ts";
import type { Subject } from "../../../evidence/datum.ts";
import type { EvidenceIndex } from "../../../evidence/evidence_index.ts";
import { type Mention, overlap, type Sentence } from "../../../match/mention.ts";
import type { Verdict } from "../../claim.ts";
import { recalled, type Said } from "../../discourse/discourse.ts";
import { isInTitle } from "../../discourse/groups.ts";
import { allOf, confirmedBy, contradictedBy, NOT_STATED, oneOfThem } from "../../verdicts.ts";
import type { TermMention } from "../reading/read_terms.ts";
import { phraseIn, termsIn } from "../reading/terms_in.ts";

interface Placed {
  readonly seat: Seat;
  readonly car: number;
  readonly slot: number;
}

/** «13 и 15», «1–4». */
const LONGEST_GAP = 2;

/** «Женское купе: вагон 2, места 5 и 7». */
const FARTHEST_AHEAD = 6;
const BERTHS = anyOf("полк~, мест~, berth*");
const SENTENCES_BACK = 5;
const OTHER_SEATS: ReadonlySet<string> = new Set(["versus", "has", "none", "money", "can"]);

/** `undefined` leaves the term to the fares and their texts. */
export function judgeSeats(
  mention: TermMention,
  said: Said,
  subjects: readonly Subject[],
  index: EvidenceIndex,
): { verdict?: Verdict } | undefined {
  const all = subjects.flatMap(seatsOf);
  if (isPromisedBlind(mention, said.sentence, index)) return { verdict: NOT_STATED };
  const recent = [
    said,
    ...recalled(said).slice(0, SENTENCES_BACK).filter(({ answer }) => answer === said.answer),
  ];
  const lastWith = (wanted: string): Said | undefined =>
    recent.find(({ sentence }) => sentence.mentions.some(({ kind }) => kind === wanted));
  const giving = lastWith("seat");
  if (!giving || mention.among || (giving !== said && (isInTitle(said) || !goesOn(mention, said)))) {
    const verdict = judgeAny(mention, all);
    return verdict?.status === "confirmed" ? { verdict } : undefined;
  }
  const cars = lastWith("car")?.sentence.mentions.filter(({ kind }) => kind === "car");
  const inCars = all.filter(({ car }) => cars?.some(({ value }) => value === car) ?? true);
  // «Места 1 и 2: нижнее и верхнее» does not say which is which.
  const isShared = termsIn(said.sentence).some(({ term }) =>
    term !== mention.term && term.rivals?.includes(mention.term.name)
  );
  if ((isShared && !mention.term.selects) || hasUnreadNumber(mention, said)) return {};
  const verdicts = seatsBeside(mention, giving, said).map((seats) => {
    const each = seats.map(({ value }) =>
      judgeAny(mention, inCars.filter(({ seat }) => parseInt(seat.value) === value))
    );
    return isShared || (giving !== said && seats.length > 2) ? oneOfThem(each) : allOf(each);
  });
  return { verdict: oneOfThem(verdicts) };
}

/** «Нижние полки ещё свободны», where no result lists a berth. */
function isPromisedBlind(
  { term, holds, cued, only, bare, first, word }: TermMention,
  { words }: Sentence,
  { subjects }: EvidenceIndex,
): boolean {
  const offers = subjects.filter(({ domain }) => domain === "rail").flatMap((subject) => subject.offers);
  return Boolean(
    term.selects && holds && (cued || only || (bare && first === word.first && BERTHS(words, word.next))),
  ) &&
    offers.length > 0 &&
    offers.every(({ offer }) => offer.origin === "search" && offer.fares.every(({ berth }) => !berth));
}

function seatsOf({ offers }: Subject): Placed[] {
  return offers.flatMap(({ offer, slot }) =>
    offer.kind === "transport"
      ? offer.cars.flatMap((car) => car.seats.map((seat) => ({ seat, slot, car: Number(car.number.value) })))
      : []
  );
}

function judgeAny({ term, holds }: TermMention, seats: readonly Placed[]): Verdict | undefined {
  return oneOfThem(seats.map(({ seat, slot }) => {
    const fits = term.ofSeat!(seat);
    return fits === undefined
      ? undefined
      : (fits === holds ? confirmedBy : contradictedBy)([{ slot, pointer: seat.pointer }]);
  }));
}

/** In «места 1 и 3 нижние, 2 и 4 верхние» the last two may not have been read as seats. */
function hasUnreadNumber({ phrase, word }: TermMention, { sentence: { words, mentions } }: Said): boolean {
  const seats = mentions.filter(({ kind }) => kind === "seat");
  const last = seats.findLast(({ first }) => first < word.first)?.next;
  const from = seats.length === 0 ? 0 : Math.min(phrase.first, last ?? Infinity);
  return words.slice(from, phrase.next).some(({ kind }, offset) => {
    const span = { first: from + offset, next: from + offset + 1 };
    return kind === "digits" && ![word, ...mentions].some((read) => overlap(read, span));
  });
}

/** «Обе нижние» is about the seats just given, and «верхние дешевле» is not. */
function goesOn({ bare, word, phrase }: TermMention, { sentence }: Said): boolean {
  return bare && sentence.words[phrase.next]?.text !== "-" &&
    !sentence.mentions.some(({ kind }) => kind === "price") &&
    phraseIn(sentence, word).items.every(({ kind }) => !OTHER_SEATS.has(kind));
}

/** The runs of seats that the word may be about: that of its own phrase, or else those on either side. */
function seatsBeside({ phrase }: TermMention, giving: Said, said: Said): Mention[][] {
  const runs: Mention[][] = [];
  for (const seat of giving.sentence.mentions.filter(({ kind }) => kind === "seat")) {
    if (seat.first - (runs.at(-1)?.at(-1)?.next ?? -Infinity) <= LONGEST_GAP) runs.at(-1)!.push(seat);
    else runs.push([seat]);
  }
  if (giving !== said) return runs;
  const own = runs.filter((run) => run.some((seat) => overlap(seat, phrase)));
  const beside = [
    runs.findLast((run) => run[0]!.first < phrase.first),
    runs.find((run) => run[0]!.first >= phrase.next && run[0]!.first <= phrase.next + FARTHEST_AHEAD),
  ];
  return own.length > 0 ? own : beside.filter((run) => run !== undefined);
}
