import { dataOf, type Datum } from "../evidence/datum.ts";
import type { Stated } from "../mentions/read_cues.ts";
import { pairs } from "./pairs.ts";
import { forAllRooms, multiples, sums } from "./sums.ts";
import type { Support } from "./support.ts";
import { toleranceOf } from "./tolerance.ts";

/** A true value that the answer or the request is about. A traveller's budget has no data. */
export interface Operand {
  readonly value: number;
  readonly data: readonly Datum[];
}

export interface Operands {
  /** Values of the claim's own kind, nearest first. */
  readonly alike: readonly Operand[];
  /** The values of its kind that stand just before it. */
  readonly earlier: readonly Support[];
  /** Departures and arrivals, between which a duration may be counted. */
  readonly times: readonly Operand[];
  /** Percentages that the claim may be a share by. */
  readonly rates: readonly Operand[];
  /** The claim's clause names one offer, so a figure with no word of comparison is that offer's own. */
  readonly isOfNamedOffer: boolean;
  readonly budgets: readonly number[];
  readonly parties: readonly number[];
  /** The numbers of rooms that the claim's sentence or the traveller speaks of. */
  readonly rooms: readonly number[];
}

export const COMPUTABLE: ReadonlySet<string> = new Set([
  "price",
  "duration",
  "rating",
  "reviews",
  "stars",
  "distance",
  "baggage",
]);

const DAY = 1440;
/** In roubles. The roundings of an average's many operands do not add up. */
const MOST_SLACK = 4;

/** The results of the arithmetic that the claim's wording allows. */
export function derivations(claim: Stated, operands: Operands): Operand[] {
  const isExact = claim.kind === "price" && toleranceOf(claim) < 1;
  const isTotal = claim.basis.total || claim.basis.party !== undefined || claim.whole === true;
  const isSummable = (claim.kind === "price" || claim.kind === "duration") && claim.difference !== "certain";
  return [
    ...claim.difference || (isExact && !isTotal && !claim.basis.night) ? differences(claim, operands) : [],
    ...!claim.difference && !operands.isOfNamedOffer && isPrecise(claim)
      ? differences(claim, operands).filter(isBetweenOffers)
      : [],
    ...isSummable && (isTotal || isExact) ? sums(claim, operands) : [],
    ...isExact && isSummable && !operands.isOfNamedOffer ? multiples(claim, operands) : [],
    ...forAllRooms(claim, operands),
    ...claim.kind === "duration" ? gaps(claim, operands.times) : [],
    ...operands.earlier.flatMap((earlier) => restated(claim, earlier, operands.parties)),
    ...operands.earlier.flatMap((earlier) => doubled(claim, earlier)),
    ...operands.rates.flatMap((rate) =>
      operands.alike.map(({ value, data }) => ({
        value: value * rate.value / 100,
        data: [...data, ...rate.data],
      }))
    ),
  ].filter(({ data }) => data.length > 0);
}

export function derive(claim: Stated, results: readonly Operand[]): Support | undefined {
  const best = nearest(claim.value, results);
  // Each operand may have been rounded to the rouble before the sum was taken.
  const slack = claim.kind === "price" && claim.step === 1 && best
    ? Math.min(Math.max(best.data.length, 2) / 2, MOST_SLACK)
    : 0.005;
  // A large saving is given in hundreds with no «около»: «сэкономите 17 500 ₽» for 17 514.
  const rounding = claim.difference && claim.kind === "price" && claim.value % 100 === 0
    ? Math.min(50, claim.value / 200)
    : 0;
  return best && Math.abs(best.value - claim.value) <= Math.max(toleranceOf(claim), slack, rounding)
    ? { ...best, match: "derived" }
    : undefined;
}

export function nearest<T extends Operand>(value: number, results: readonly T[]): T | undefined {
  const gap = (result: T): number => Math.abs(result.value - value);
  return results.reduce<T | undefined>(
    (best, next) => !best || gap(next) < gap(best) - 1e-6 ? next : best,
    undefined,
  );
}

/** A duration to the minute or a rating is no difference by chance, so it needs no word to be one. */
function isPrecise({ kind, step = 1, approximate, role }: Stated): boolean {
  return !approximate && !role && (kind === "duration" ? step === 1 : kind === "rating" && step < 1);
}

function isBetweenOffers({ data: [a, b] }: Operand): boolean {
  return a?.subject !== b?.subject;
}

function differences(claim: Stated, operands: Operands): Operand[] {
  const { alike, budgets } = operands;
  const between = pairs(alike).map(([a, b]) => ({
    value: Math.abs(a.value - b.value),
    data: [...a.data, ...b.data],
  }));
  if (!claim.difference && !claim.basis.oneWay) return between.filter(({ value }) => value > 0);
  const left = budgets.flatMap((budget) =>
    alike.flatMap(({ value, data }) => {
      // A budget for a hotel may be for a night.
      const nights = value === data[0]?.value ? data[0].nights ?? 1 : 1;
      const overs = nights > 1 ? [budget * nights - value, budget - value / nights] : [];
      return [budget - value, ...overs].map((over) => ({ value: Math.abs(over), data }));
    })
  );
  const scaled = between.flatMap((difference) =>
    scalesOf(claim, difference, operands).map((factor) => ({
      ...difference,
      value: difference.value * factor,
    }))
  );
  return [...between, ...left, ...scaled].filter(({ value }) => value > 0);
}

/** «На 700 ₽ дороже за ночь», «на двоих разница 1 368 ₽». */
function scalesOf({ basis }: Stated, { data: [datum] }: Operand, { parties }: Operands): number[] {
  if (basis.oneWay) return [1 / 2];
  if (basis.night || basis.person) {
    return [1 / (basis.night && datum?.nights || 1) / (basis.person && datum?.party || 1)];
  }
  return basis.party ? [basis.party] : basis.party === 0 || basis.total ? [...parties] : [];
}

/** A total or a difference said again for one traveller, one night or everyone, or a round trip's price for one way. */
function restated({ basis }: Stated, { value, data, match }: Support, parties: readonly number[]): Operand[] {
  const isComputed = match === "derived" && data.length > 1;
  if (basis.oneWay ? !isComputed && !isRoundTrip(data[0]!) : !isComputed) return [];
  const nights = basis.night ? data.find((datum) => datum.nights)?.nights ?? 1 : 1;
  const isForAll = basis.party !== undefined && data.every(({ covers }) => covers === "seat");
  const sizes = basis.person
    ? parties.map((size) => 1 / size)
    : !isForAll
    ? [1]
    : basis.party
    ? [basis.party]
    : parties;
  return sizes.map((size) => size / nights / (basis.oneWay ? 2 : 1)).filter((factor) => factor !== 1)
    .map((factor) => ({ value: value * factor, data }));
}

function isRoundTrip({ subject }: Datum): boolean {
  return dataOf(subject, "time").some(({ leg }) => leg === 1);
}

/** With no search for the way back, twice one way is a fair estimate, and no more than that. */
function doubled({ basis, approximate, proposed }: Stated, { value, data }: Support): Operand[] {
  const isOneWay = data.every((datum) => datum.subject.domain !== "hotel" && !isRoundTrip(datum));
  return basis.returning && (approximate || proposed) && isOneWay ? [{ value: value * 2, data }] : [];
}

/** Time between two rides. With no word such as «раньше», only the wait from an arrival to a departure or a deadline. */
function gaps(claim: Stated, times: readonly Operand[]): Operand[] {
  return pairs(times).flatMap(([a, b]) => [[a, b], [b, a]] as const).flatMap(([start, end]) => {
    const [from, to] = [start.data[0], end.data[0]];
    const isWait = from?.role === "arrival" && (!to || (to.role === "departure" && from.slot !== to.slot));
    const isShift = claim.difference !== undefined && (from?.subject !== to?.subject || !from || !to);
    return isWait || isShift
      ? [{ value: (end.value - start.value + DAY) % DAY, data: [...start.data, ...end.data] }]
      : [];
  });
}
