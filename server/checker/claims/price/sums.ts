import type { Datum } from "../../evidence/datum.ts";
import {
  added,
  type Amount,
  canAdd,
  type Counts,
  mixesOf,
  multiplesOf,
  partsOf,
  scaled,
  sharesOf,
} from "./amount.ts";
import { distinct } from "./ledger.ts";

const MOST_MIXED_PRICES = 4;

/**
 * Every sum of these amounts that pays for nothing twice, those of the first ones first. `keyOf` says what counts
 * as the same thing. Sums above `most` are not built on.
 */
export function* sumsOf(
  amounts: readonly Amount[],
  keyOf: (datum: Datum) => unknown,
  most: number,
): Iterable<Amount> {
  const bits = new Map<unknown, bigint>();
  const bitOf = (key: unknown): bigint => bits.get(key) ?? bits.set(key, 1n << BigInt(bits.size)).get(key)!;
  const sums: { amount: Amount; mask: bigint }[] = [];
  for (const amount of amounts) {
    const parts = partsOf(amount);
    const mask = (parts.length > 0 ? parts.map(keyOf) : [amount]).reduce(
      (all: bigint, key) => all | bitOf(key),
      0n,
    );
    for (let at = 0, count = sums.length; at < count; at++) {
      const other = sums[at]!;
      if (
        (other.mask & mask) !== 0n || other.amount.value + amount.value > most ||
        !canAdd(other.amount, amount)
      ) continue;
      sums.push({ amount: added(other.amount, amount), mask: other.mask | mask });
      yield sums.at(-1)!.amount;
    }
    sums.push({ amount, mask });
  }
}

/** Each operand as it may enter a total: as it stands, for the whole party, for the whole stay, or mixed with its fellows. */
export function addends(operands: readonly Amount[], counts: Counts): Amount[] {
  const whole = operands.map((amount) => {
    const nights = partsOf(amount)[0]?.nights;
    return amount.share === "night" && nights ? scaled(amount, nights, { nights, share: undefined }) : amount;
  });
  const mixes = Map.groupBy(mixedFares(whole, counts), (mix) => partsOf(mix)[0]!.subject);
  return distinct([
    ...whole.flatMap((amount) => [...multiplesOf(amount, counts), amount]),
    ...[...mixes.values()].flat(),
    ...operands,
  ]);
}

/** One party on several fares of one offer. */
export function mixedFares(amounts: readonly Amount[], counts: Counts): Amount[] {
  const units = amounts.filter(({ datum }) => datum).flatMap((amount) =>
    amount.heads === 1 || amount.rooms ? [amount] : sharesOf(amount, counts).slice(0, 1)
  );
  return [...Map.groupBy(distinct(units), (unit) => partsOf(unit)[0]!.subject).values()].flatMap((prices) =>
    (prices[0]!.rooms ? counts.rooms : counts.heads).flatMap((
      count,
    ) => [...mixesOf(prices.slice(0, MOST_MIXED_PRICES), count)])
  );
}
