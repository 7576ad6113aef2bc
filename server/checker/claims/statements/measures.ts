/** What offers are compared by, and which offers can be compared at all. */
import type { Fact, Offer, TransportOffer } from "../../../tutu/offer.ts";
import { dataOf, type Datum, type Subject } from "../../evidence/datum.ts";
import type { Court } from "../claim.ts";
import { pinsIn } from "../terms/judging/pins.ts";
import { type Sale, salesOf, stanceOn } from "../terms/judging/stance.ts";
import type { Term } from "../terms/term.ts";
import { CAR_TYPES } from "../terms/trains.ts";
import type { Said } from "../discourse/discourse.ts";

export type Measure =
  | "price"
  | "duration"
  | "departure"
  | "arrival"
  | "rating"
  | "reviews"
  | "stars"
  | "area"
  | "baggage"
  | "cabin"
  | "centre"
  | "metro";

/** Less wins with the sign 1, and more with -1. */
export interface Quality {
  readonly measure: Measure;
  readonly sign: 1 | -1;
}

/** An offer as one search gave it. */
export interface Row {
  readonly subject: Subject;
  readonly offer: Offer;
  readonly slot: number;
}

export interface Score extends Fact<number> {
  readonly row: Row;
  /** The value as the result has it, where `value` is brought to a common scale. */
  readonly shown: number;
}

/** One way to take the words: the fares that have these terms, or the prices that these sentences give. */
export interface Reading {
  readonly measure: Measure;
  readonly terms?: readonly Term[];
  readonly stated?: readonly Said[];
}

/** Trains whose prices the answer gives for several kinds of car may be compared in any one kind. */
export function likeForLike(reading: Reading, subjects: readonly Subject[]): Reading[] {
  const isOpen = reading.stated && !reading.terms?.length && subjects.some(({ domain }) => domain === "rail");
  return [reading, ...isOpen ? CAR_TYPES.map((car) => ({ ...reading, terms: [car] })) : []];
}

export function rowsOf(subject: Subject): Row[] {
  return subject.offers.filter(({ offer }) => offer.origin === "search" || offer.origin === "plan").map((
    row,
  ) => ({ ...row, subject }));
}

const markets = new WeakMap<Court, string[]>();

/** Offers of one market are alternatives: they go the same way on the same day, or are stays on the same nights. */
function marketOf({ slot }: Row, court: Court): string {
  const known = markets.get(court) ?? markets.set(court, []).get(court)!;
  return known[slot] ??= nameMarket(slot, court);
}

function nameMarket(slot: number, { index, evidence }: Court): string {
  const { domain, from, to, date, returnDate, party } = index.results[slot]!.search!;
  const place = ({ name, asked }: typeof from): string | undefined => name?.value ?? asked;
  const day = evidence[slot]!.query?.arguments.date_to ? evidence[slot]!.query!.call : [date, returnDate];
  return [place(from), place(to), day, domain === "hotels" && party].join();
}

/** Whether an offer shares a market with one of these. */
export function alternativeTo(some: readonly Subject[], court: Court): (other: Subject) => boolean {
  const own = new Set(some.flatMap(rowsOf).map((row) => marketOf(row, court)));
  return (other) => rowsOf(other).some((row) => own.has(marketOf(row, court)));
}

export function areAlternatives(some: readonly Subject[], others: readonly Subject[], court: Court): boolean {
  return others.some(alternativeTo(some, court));
}

/** The subject's latest row that has a score, in the market of `beside`. */
export function scoreBeside(
  subject: Subject,
  beside: Row,
  reading: Reading,
  court: Court,
): Score | undefined {
  const market = marketOf(beside, court);
  const rows = rowsOf(subject).filter((row) => marketOf(row, court) === market);
  const scores = rows.flatMap((row) => scoreOf(row, reading, court) ?? []);
  return scores.find(({ row }) => row.slot === beside.slot) ?? scores.at(-1);
}

export function scoreOf(row: Row, reading: Reading, court: Court): Score | undefined {
  const { measure } = reading;
  if (measure === "price") return priceOf(row, reading, court);
  if (measure === "baggage" || measure === "cabin") return allowanceOf(row, reading, court);
  if (measure === "duration" || measure === "departure" || measure === "arrival") {
    const time = row.offer.kind === "transport" ? timeOf(row.offer, measure) : undefined;
    return time && { ...time, row };
  }
  if (measure === "area") {
    // Once its rooms are known, the words may compare those.
    const area = row.subject.offers.some(({ offer }) => offer.fares.length > 1)
      ? undefined
      : row.offer.fares[0]?.squareMetres;
    return area && { ...area, shown: area.value, row };
  }
  const isDistance = measure === "centre" || measure === "metro";
  const datum = dataOf(row.subject, isDistance ? "distance" : measure).find(({ slot, role, loose }: Datum) =>
    slot === row.slot && (isDistance ? role === measure : !loose)
  );
  return datum && { value: datum.value, shown: datum.value, pointer: datum.pointers[0]!, row };
}

/** No result rates it, or gives the size of any of its rooms. */
export function isUnknown({ offers, domain }: Subject, measure: Measure): boolean {
  if (measure === "rating") return offers.every(({ offer }) => offer.ratings.length === 0);
  return measure === "area" && domain === "hotel" &&
    offers.every(({ offer }) => !offer.fares.some((fare) => fare.squareMetres));
}

const pinnedSales = new WeakMap<readonly Said[], Map<Subject, readonly Sale[]>>();

/** The sales whose prices these sentences give. They are the same in each of the subject's rows. */
function pinnedBy(stated: readonly Said[], subject: Subject, index: Court["index"]): readonly Sale[] {
  const known = pinnedSales.get(stated) ?? new Map<Subject, readonly Sale[]>();
  const sales = known.get(subject) ??
    stated.filter(({ shown }) =>
      shown.length === 0 || shown.some(({ subjects }) => subjects.includes(subject))
    )
      .flatMap((said) => pinsIn(said, salesOf(subject), index)).flatMap(({ kind, sales }) =>
        kind === "price" ? sales : []
      );
  pinnedSales.set(stated, known.set(subject, sales));
  return sales;
}

/** For one traveller, since a flight's price is the party's and a train's is a seat's. */
function priceOf(row: Row, { terms = [], stated }: Reading, { index, evidence }: Court): Score | undefined {
  const own = terms.length > 0 ? salesOf(row.subject).filter(({ offer }) => offer === row.offer) : [];
  const pinned = stated && pinnedBy(stated, row.subject, index);
  if (stated && !pinned?.length) return undefined;
  const fitting = (pinned?.length ? pinned : own).filter((sale: Sale) =>
    terms.every((term) => stanceOn(term, sale, index)?.holds)
  );
  const isWhole = terms.length === 0 && !pinned?.length;
  const prices = isWhole ? [row.offer.price] : fitting.map(({ fare }) => fare?.price);
  const [price] = prices.filter((one) => one !== undefined).sort((a, b) => a.value - b.value);
  if (!price) return undefined;
  const shown = (isWhole ? evidence[row.slot]!.query?.fitting?.[row.offer.pointer] : undefined) ??
    price.value;
  return {
    value: shown / (price.covers === "party" ? index.results[row.slot]!.search!.party : 1),
    shown,
    pointer: price.pointer,
    row,
  };
}

/** Of the cheapest fare that has any, among those whose prices are given or else among all. A cabin bag is its sides' sum. */
function allowanceOf(row: Row, { measure, stated }: Reading, { index }: Court): Score | undefined {
  const sales = stated ? pinnedBy(stated, row.subject, index) : salesOf(row.subject);
  const [allowance] = sales.flatMap(({ fare }) => {
    const sides = fare?.cabinSize?.value.match(/\d+/g)?.reduce((sum, side) => sum + Number(side), 0);
    const fact = measure === "baggage"
      ? fare?.baggageKg
      : sides
      ? { ...fare!.cabinSize!, value: sides }
      : undefined;
    return fact?.value ? [fact] : [];
  });
  return allowance && { ...allowance, shown: allowance.value, row };
}

/** In minutes. A journey's duration has its layovers in it. */
function timeOf({ legs, minutes }: TransportOffer, measure: Measure): Omit<Score, "row"> | undefined {
  const instant = (fact?: Fact<string>): number => Date.parse(fact?.value ?? "") / 60_000;
  if (measure === "duration") {
    const value = legs.reduce((sum, leg) => sum + instant(leg.arrival) - instant(leg.departure), 0);
    return minutes &&
      { value: value || minutes.value, shown: value || minutes.value, pointer: minutes.pointer };
  }
  const fact = measure === "departure" ? legs[0]?.departure : legs[0]?.arrival;
  if (!fact || legs.length > 1) return undefined;
  return {
    value: instant(fact),
    shown: Number(fact.value.slice(11, 13)) * 60 + Number(fact.value.slice(14, 16)),
    pointer: fact.pointer,
  };
}
