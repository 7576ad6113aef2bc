/** The sums that a conversation has put on the table, which later ones are worked out from. */
import { fellowsOf, subjectsIn } from "../../binding/clause.ts";
import { dataOf, type Datum, heldBy, isOffer, type Subject } from "../../evidence/datum.ts";
import { ofKind, type Sentence } from "../../match/mention.ts";
import { isOtherFare } from "../fare_words.ts";
import { type Amount, amountOf, type Counts, partsOf, paysFor, subjectsOf } from "./amount.ts";
import type { Basis } from "./basis.ts";
import type { Figure } from "./figure.ts";

export interface Entry {
  readonly figure: Figure;
  readonly amount: Amount;
}

export interface Budget {
  readonly value: number;
  readonly basis: Basis;
}

export interface Ledger {
  /** This answer's figures that stand so far, in the order written. */
  readonly entries: Entry[];
  /** Those of earlier answers, the latest first. */
  readonly earlier: readonly Amount[];
  /** The totals that those ended with, which a running total goes on from. */
  readonly totals: readonly Amount[];
  /** The offers named in this answer, by the traveller, and in earlier answers, the latest first. */
  readonly named: readonly (readonly Subject[])[];
  /** The sums that the traveller named, the likeliest budget first. */
  readonly budgets: readonly Budget[];
  /** Those that the host gave. */
  readonly charges: readonly Amount[];
  /** The percentages in the answers and in the results' own sentences, as fractions. */
  readonly rates: readonly number[];
  readonly counts: Counts;
}

const MOST_UNSTATED = 12;
const MOST_FIRST = 8;

export function startOf({ clause, mention }: Figure): number {
  return clause.sentence.words[mention.first]!.start;
}

/** The offers that a figure's sentence names, or goes on about. */
export function spokenOf({ clause }: Figure): Subject[] {
  return subjectsIn([clause, ...fellowsOf(clause)]);
}

/** This answer's other sums, the nearest first: those of its sentence, those before it, those after. */
export function nearest(figure: Figure, { entries }: Ledger): Amount[] {
  const start = startOf(figure);
  const rank = ({ figure: other }: Entry): number => {
    const distance = start - startOf(other);
    return Math.abs(distance) +
      (other.clause.sentence === figure.clause.sentence ? 0 : distance > 0 ? 1e6 : 1e6 - 3 * distance);
  };
  return entries.filter((entry) => entry.figure !== figure).sort((a, b) => rank(a) - rank(b)).map((
    { amount },
  ) => amount);
}

/**
 * All that may be an operand, the likeliest first. An offer counts at the prices that the answer gives for it, or
 * else at those given earlier, or else at its lowest. Words for a fare bring that fare in too.
 */
export function operandsFor(figure: Figure, ledger: Ledger): Amount[] {
  const now = nearest(figure, ledger).filter(({ isDifference }) => !isDifference);
  const before = ledger.earlier.filter(({ isDifference }) => !isDifference);
  const priced = new Set([...now, ...before].flatMap(subjectsOf));
  const spoken = spokenOf(figure);
  const unpriced = [...new Set([spoken, ...ledger.named].flat())].filter((one) =>
    isOffer(one) && !priced.has(one)
  );
  const described = heldBy(figure.fare.sides.size > 0 ? spoken.slice(0, MOST_UNSTATED) : [], "price")
    .filter((datum) => datum.fare && !isOtherFare(datum, figure.fare));
  const rest = [...before, ...lowestPrices(unpriced.slice(0, MOST_UNSTATED)), ...described.map(amountOf)];
  const chosen = [...ledger.named.slice(0, 2).flat(), ...ledger.totals.flatMap(subjectsOf)];
  return distinct([
    ...[...now, ...rest].filter((amount) => paysFor(amount, spoken)),
    ...now.slice(0, MOST_FIRST),
    ...ledger.charges,
    ...ledger.totals,
    ...rest.filter((amount) => paysFor(amount, chosen)),
    ...now,
    ...rest,
  ]);
}

/** The prices that these offers are listed under, each one's latest first. */
export function lowestPrices(subjects: readonly Subject[]): Amount[] {
  return subjects.flatMap((subject) => dataOf(subject, "price").filter(({ lowest }) => lowest).toReversed())
    .map(amountOf);
}

/** The budgets that a sentence names, or else all. */
export function budgetsMeant({ budgets }: Ledger, { mentions }: Sentence): readonly Budget[] {
  const named = budgets.filter(({ value }) => ofKind(mentions, "price").some((one) => one.value === value));
  return named.length > 0 ? named : budgets;
}

export function distinct(amounts: readonly Amount[]): Amount[] {
  const byKey = new Map<string, Amount>();
  for (const amount of amounts) {
    const key = `${amount.value.toFixed(2)} ${amount.heads} ${partsOf(amount).map(partOfTrip).join()}`;
    if (!byKey.has(key)) byKey.set(key, amount);
  }
  return [...byKey.values()];
}

const partsOfTrip = new WeakMap<Datum, string>();

/** The leg or the stay that a price pays for. Two prices for one are alternatives, unless each was searched for one person. */
export function partOfTrip(datum: Datum): string {
  return partsOfTrip.get(datum) ?? partsOfTrip.set(datum, namePartOfTrip(datum)).get(datum)!;
}

function namePartOfTrip(datum: Datum): string {
  const { subject, slot } = datum;
  if (datum.loose) return `${slot}${datum.pointers[0]}`;
  const offer = subject.offers.find((held) => held.slot === slot)?.offer;
  const whose = datum.party === 1 && datum.covers !== "seat" ? slot : "";
  if (offer?.kind === "hotel") return `${offer.stay.checkIn?.value} ${offer.stay.checkOut?.value} ${whose}`;
  const cities = dataOf(subject, "city");
  const ends = [
    cities.find(({ role }) => role === "departure"),
    cities.find(({ role }) => role === "arrival"),
  ];
  return `${ends.map((city) => city?.text ?? slot).join()} ${datum.fare?.segment ?? ""} ${whose}`;
}
