import { type Datum, isRoundTrip, type Subject } from "../../evidence/datum.ts";
import type { Basis } from "./basis.ts";

/** A sum of money that follows from the results, with what it pays for. */
export interface Amount {
  readonly value: number;
  /** What it comes to from its operands as the answer rounded them. */
  readonly shown: number;
  /** Unknown where its parts are for different numbers of people. */
  readonly heads?: number;
  /** Of a stay alone. */
  readonly nights?: number;
  readonly rooms?: number;
  /** One person's or one night's part of a price, which is not added to the whole of another. */
  readonly share?: "head" | "night";
  /** A difference may be said again or shared out, and is no price of anything. */
  readonly isDifference?: boolean;
  readonly datum?: Datum;
  readonly operands?: readonly Amount[];
}

/** The numbers that a price may be multiplied or divided by. */
export interface Counts {
  readonly heads: readonly number[];
  readonly rooms: readonly number[];
  /** Some children travel free or go uncounted, so two sizes of party may be one. */
  readonly hasChildren: boolean;
}

const BERTHS: Readonly<Record<string, number>> = { COMPARTMENT: 4, LUX: 2, SOFT: 2 };
const MOST_MIXED = 6;

export function amountOf(datum: Datum): Amount {
  const { value, covers, party, nights } = datum;
  if (covers !== "seat") {
    return {
      value,
      shown: value,
      heads: covers && party,
      nights,
      rooms: covers === "stay" ? 1 : undefined,
      datum,
    };
  }
  return { value, shown: value, heads: 1, share: (party ?? 1) > 1 ? "head" : undefined, datum };
}

export function plain(value: number): Amount {
  return { value, shown: value };
}

export function partsOf(amount: Amount): Datum[] {
  const parts: Datum[] = [];
  addParts(amount, parts);
  return parts;
}

/** Thousands of sums are tried for one figure, and `flatMap` would take most of that time. */
function addParts({ datum, operands }: Amount, parts: Datum[]): void {
  if (datum) parts.push(datum);
  else if (operands) { for (const operand of operands) addParts(operand, parts); }
}

export function subjectsOf(amount: Amount): Subject[] {
  return partsOf(amount).map(({ subject }) => subject);
}

/** It holds a price of one of these offers. */
export function paysFor(amount: Amount, subjects: readonly Subject[]): boolean {
  return partsOf(amount).some(({ subject }) => subjects.includes(subject));
}

/** It holds several of the results' prices. */
export function isSum(amount: Amount): boolean {
  return partsOf(amount).length > 1;
}

export function scaled(amount: Amount, factor: number, now: Partial<Amount> = {}): Amount {
  const { heads, nights, rooms, share, isDifference } = amount;
  return {
    value: amount.value * factor,
    shown: amount.shown * factor,
    heads,
    nights,
    rooms,
    share,
    isDifference,
    operands: [amount],
    ...now,
  };
}

export function added(a: Amount, b: Amount): Amount {
  const heads = (a.heads ?? b.heads) === (b.heads ?? a.heads) ? a.heads ?? b.heads : undefined;
  const nights = a.share === "night" ? 1 : undefined;
  return {
    value: a.value + b.value,
    shown: a.shown + b.shown,
    heads,
    nights,
    share: a.share ?? b.share,
    operands: [a, b],
  };
}

export function canAdd(a: Amount, b: Amount): boolean {
  if (a.share === "night" || b.share === "night") return a.share === b.share;
  return (a.share ?? b.share) === undefined || ((a.heads ?? 1) === 1 && (b.heads ?? 1) === 1);
}

/** The same for each traveller, for each night, and for both. */
export function sharesOf(amount: Amount, counts: Counts): Amount[] {
  const { heads, nights = 1 } = amount;
  const nightly = nights > 1 ? [scaled(amount, 1 / nights, { nights: 1, share: "night" })] : [];
  const sizes = heads === 1
    ? []
    : heads === undefined || counts.hasChildren
    ? [heads ?? 1, ...counts.heads]
    : [heads];
  const each: Amount[] = [];
  for (const whole of [amount, ...nightly]) {
    for (const [at, size] of sizes.entries()) {
      if (size <= 1 || sizes.indexOf(size) < at) continue;
      each.push(scaled(whole, 1 / size, { heads: 1, rooms: undefined, share: whole.share ?? "head" }));
    }
  }
  return [...nightly, ...each];
}

/** The same for the whole party: a seat for each, or a room for each part of it. A party's own price is never multiplied. */
export function multiplesOf(amount: Amount, counts: Counts): Amount[] {
  const { heads, rooms, share } = amount;
  if (rooms === 1) {
    const sizes = [...counts.rooms, ...counts.heads.map((size) => size / (heads ?? size))];
    return [...new Set(sizes)].filter((count) => count > 1 && Number.isInteger(count))
      .map((count) => scaled(amount, count, { rooms: count, heads: undefined }));
  }
  return heads !== 1
    ? []
    : counts.heads.map((size) =>
      scaled(amount, size, { heads: size, share: share === "night" ? share : undefined })
    );
}

export function formsOf(amount: Amount, counts: Counts): Amount[] {
  const shares = sharesOf(amount, counts);
  const forms = [amount, ...multiplesOf(amount, counts), ...shares];
  for (const share of shares) {
    for (const form of multiplesOf(share, counts)) {
      if ((form.rooms ?? 1) > 1 || Math.abs(form.value - amount.value) > 0.001) forms.push(form);
    }
  }
  return forms;
}

/** What only its own words make of a price. Other nights and the way back were not searched, so they need an estimate. */
export function namedForms(amount: Amount, basis: Basis, isEstimate: boolean): Amount[] {
  const length = typeof basis.nights === "number" ? basis.nights : basis.times;
  const [part] = partsOf(amount);
  const charges = length && (amount.datum?.loose || !part) ? [scaled(amount, length)] : [];
  if (amount.nights === undefined) return [...charges, ...rideForms(amount, basis, isEstimate)];
  return length && (isEstimate || length === part?.nights)
    ? [scaled(amount, length / amount.nights, { nights: length, share: undefined }), ...charges]
    : charges;
}

function rideForms(amount: Amount, { ways, compartment, times }: Basis, isEstimate: boolean): Amount[] {
  const parts = partsOf(amount);
  const berths = compartment && BERTHS[parts[0]?.fare?.category ?? ""];
  const counts = amount.heads === 1 || parts.length === 0 ? [times, berths] : [];
  return [
    ...counts.flatMap((count) => count ? scaled(amount, count, { heads: undefined, share: undefined }) : []),
    ...ways === 1 && subjectsOf(amount).every(isRoundTrip) ? [scaled(amount, 1 / 2)] : [],
    ...ways === 2 && isEstimate && !subjectsOf(amount).some(isRoundTrip) ? [scaled(amount, 2)] : [],
  ];
}

/** Each way to fill so many seats or rooms at these prices: adults and children, lower berths and upper ones. */
export function* mixesOf(
  prices: readonly Amount[],
  count: number,
  from = 0,
  sum?: Amount,
  left: number = count,
): Iterable<Amount> {
  if (count > MOST_MIXED || prices.length < 2) return;
  if (left === 0 && new Set(partsOf(sum!)).size > 1) {
    yield { ...sum!, heads: prices[0]!.rooms ? undefined : count, share: undefined };
  }
  for (let at = from; left > 0 && at < prices.length; at++) {
    yield* mixesOf(prices, count, at, sum ? added(sum, prices[at]!) : prices[at], left - 1);
  }
}

/** Whether the words about a price rule this amount out. */
export function conflicts(amount: Amount, basis: Basis, counts: Counts): boolean {
  const parts = partsOf(amount);
  const isOfLegs = basis.ofTickets && amount.heads === 1 && parts.length === basis.heads;
  const isOfOtherRooms = parts.length === 1 &&
    (basis.rooms ?? amount.rooms) !== (amount.rooms ?? basis.rooms);
  return (!isOfLegs && conflictsInHeads(amount, basis.heads, counts)) || isOfOtherRooms ||
    conflictsInNights(amount, basis.nights) || conflictsInWays(amount, basis.ways);
}

function conflictsInWays(amount: Amount, said: Basis["ways"]): boolean {
  if (said !== 2) return said === 1 && amount.datum !== undefined && isRoundTrip(amount.datum.subject);
  const [part, other] = partsOf(amount);
  return part?.covers !== undefined && part.covers !== "stay" && !other && !isRoundTrip(part.subject) &&
    amount.value <= part.value * (amount.heads ?? 1);
}

/** A total that takes one traveller's seat beside what is for several. */
function isShortOfSeats({ heads, operands = [] }: Amount): boolean {
  return heads === undefined && operands.length > 1 &&
    operands.some((one) => one.datum?.covers === "seat" || isShortOfSeats(one));
}

function conflictsInHeads(amount: Amount, said: Basis["heads"], counts: Counts): boolean {
  const { heads, share } = amount;
  if (heads === undefined || said === undefined) {
    return said !== undefined && said !== 1 && isShortOfSeats(amount) &&
      partsOf(amount).some(({ covers }) => covers === "stay");
  }
  if (said === "all") {
    return heads === 1 && (share === "head" || (counts.heads.length > 0 && !counts.hasChildren));
  }
  return heads !== said &&
    (said === 1 || !counts.hasChildren || (heads === 1 && (said > 2 || share === "head")));
}

function conflictsInNights({ nights, share }: Amount, said: Basis["nights"]): boolean {
  return nights !== undefined && said !== undefined && (said === "all" ? share === "night" : nights !== said);
}
