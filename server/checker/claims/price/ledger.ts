/** The sums that a conversation has put on the table, which later ones are worked out from. */
import { anyOf } from "../../../language/text/readers.ts";
import { areRivals, type Clause, ownReferences } from "../../binding/clause.ts";
import { hasCue } from "../../match/cues.ts";
import { dataOf, type Datum, isOffer, type Subject } from "../../evidence/datum.ts";
import { isOtherFare } from "../fare_words.ts";
import { type Amount, amountOf, type Counts, partsOf } from "./amount.ts";
import type { Figure } from "./figure.ts";

export interface Entry {
  readonly figure: Figure;
  readonly amount: Amount;
}

export interface Ledger {
  /** This answer's figures that stand so far, in the order written. */
  readonly entries: Entry[];
  /** Those of earlier answers, the latest first. */
  readonly earlier: readonly Entry[];
  /** The offers named in this answer, by the traveller, and in earlier answers, the latest first. */
  readonly named: readonly (readonly Subject[])[];
  /** The traveller's budgets, and the charges that the host gave. */
  readonly budgets: readonly Amount[];
  readonly charges: readonly Amount[];
  /** The percentages in the answers and in the results' own sentences, as fractions. */
  readonly rates: readonly number[];
  readonly counts: Counts;
}

const MOST_UNSTATED = 12;
const MOST_FIRST = 8;
export const SETTING_ASIDE = anyOf(
  "без, вместо, кроме, помимо, не считая, без учета, чем, против, without, instead, excluding, than",
);

export function startOf({ clause, mention }: Figure): number {
  return clause.sentence.words[mention.first]!.start;
}

export function subjectsOf(amount: Amount): Subject[] {
  return partsOf(amount).map(({ subject }) => subject);
}

/** The offers that a figure's sentence names, or goes on about. */
export function spokenOf({ clause }: Figure): Subject[] {
  const clauses = clause.block.clauses.filter(({ sentence }) => sentence === clause.sentence);
  return [...new Set([clause, ...clauses].flatMap(({ subjects }: Clause) => [...subjects]))];
}

/** This answer's other figures, the nearest first: those of its sentence, those before it, those after. */
export function nearest(figure: Figure, { entries }: Ledger): Entry[] {
  const start = startOf(figure);
  const rank = ({ figure: other }: Entry): number => {
    const distance = start - startOf(other);
    return Math.abs(distance) +
      (other.clause.sentence === figure.clause.sentence ? 0 : distance > 0 ? 1e6 : 1e6 - 3 * distance);
  };
  return entries.filter((entry) => entry.figure !== figure).sort((a, b) => rank(a) - rank(b));
}

/**
 * All that may be an operand, the likeliest first. An offer counts at the prices that the answer gives for it, or
 * else at those given earlier, or else at its lowest. Words for a fare bring that fare in too.
 */
export function operandsFor(figure: Figure, ledger: Ledger): Amount[] {
  const stated = (entries: readonly Entry[]): Amount[] =>
    entries.filter((entry) => !entry.amount.isDifference).map(({ amount }) => amount);
  const now = stated(nearest(figure, ledger));
  const before = stated(ledger.earlier);
  const priced = new Set([...now, ...before].flatMap(subjectsOf));
  const spoken = spokenOf(figure);
  const unstated = [...new Set([spoken, ...ledger.named].flat())].filter((subject) =>
    isOffer(subject) && !priced.has(subject)
  )
    .slice(0, MOST_UNSTATED).flatMap(lowestPrices);
  const described = figure.fare.sides.size === 0 ? [] : spoken.slice(0, MOST_UNSTATED)
    .flatMap((subject) =>
      dataOf(subject, "price").filter((datum) => datum.fare && !isOtherFare(datum, figure.fare))
    );
  const rest = [...before, ...[...unstated, ...described].map(amountOf)];
  const isOf = (subjects: readonly Subject[]) => (amount: Amount): boolean =>
    subjectsOf(amount).some((one) => subjects.includes(one));
  const latest = latestTotals(ledger);
  const chosen = [...ledger.named.slice(0, 2).flat(), ...latest.flatMap(subjectsOf)];
  return distinct([
    ...[...now, ...rest].filter(isOf(spoken)),
    ...now.slice(0, MOST_FIRST),
    ...ledger.charges,
    ...latest,
    ...rest.filter(isOf(chosen)),
    ...now,
    ...rest,
  ])
    .filter((amount) => !takesAlternative(amount, figure));
}

/** The totals that earlier answers ended with, which a running total goes on from. */
export function latestTotals({ earlier }: Ledger): Amount[] {
  return earlier.filter(({ figure, amount }) =>
    !amount.isDifference && !amount.share && (figure.sense === "total" || partsOf(amount).length > 1)
  )
    .slice(0, 2).map(({ amount }) => amount);
}

/** Whether a sum pays for a leg or a stay with another offer than the one that its clause names for it. */
export function takesAlternative(amount: Amount, { clause, stated }: Figure): boolean {
  const fitting = ownReferences(clause).flatMap(({ subjects }) => subjects);
  const priced = fitting.filter((subject) => stated.some((price) => price.subject === subject));
  const named = ownReferences(clause).length === 1 && priced.length > 0 ? priced : fitting;
  if (named.length === 0 || hasCue(SETTING_ASIDE, clause.sentence.words, clause)) return false;
  return partsOf(amount).some((part) =>
    !named.includes(part.subject) && named.some((own) =>
      dataOf(own, "price").some((price) => price.slot === part.slot)
    ) &&
    ownReferences(clause).some(({ subjects }) =>
      subjects.every((own) =>
        areRivals(own, part.subject) &&
        dataOf(own, "price").some((price) => partOfTrip(price) === partOfTrip(part))
      )
    )
  );
}

export function lowestPrices(subject: Subject): Datum[] {
  return dataOf(subject, "price").filter(({ lowest }) => lowest).toReversed();
}

export function distinct(amounts: readonly Amount[]): Amount[] {
  const byKey = new Map<string, Amount>();
  for (const amount of amounts) {
    const key = `${amount.value.toFixed(2)} ${amount.heads} ${partsOf(amount).map(partOfTrip).join()}`;
    if (!byKey.has(key)) byKey.set(key, amount);
  }
  return [...byKey.values()];
}

/** The leg or the stay that a price pays for. Two prices for one are alternatives, unless each was searched for one person. */
export function partOfTrip(datum: Datum): string {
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
