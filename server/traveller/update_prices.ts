import type { Message } from "./read_message.ts";
import type { PriceMention } from "./read_prices.ts";

/** The budgets that stand after one more message. «Давай до 80» after «60 тысяч на всё» keeps the scale and the basis. */
export function updatePrices(earlier: readonly PriceMention[], message: Message): PriceMention[] {
  const isRival = (old: PriceMention, { scope }: PriceMention): boolean =>
    scope.domain === old.scope.domain || !scope.domain || !old.scope.domain;
  const standing = [...earlier];
  const said = message.prices.flatMap((price): PriceMention[] => {
    const old = standing.findLast((old) => old.bound !== "none" && isRival(old, price));
    const amount = amountAfter(old, price);
    const whole = {
      ...price,
      amount,
      per: old && price.per.size === 0 && earlier.includes(old) ? old.per : price.per,
    };
    standing.push(whole);
    return amount > 0 || price.bound === "none" ? [whole] : [];
  });
  const keeps = (old: PriceMention): boolean =>
    said.every((price) => (message.relation === "adds" && price.bound !== "none") || !isRival(old, price));
  return [...earlier.filter(keeps), ...said];
}

function amountAfter(old: PriceMention | undefined, { amount, change }: PriceMention): number {
  if (change === "times") return (old?.amount ?? 0) * amount;
  return old && change ? old.amount + (change === "more" ? amount : -amount) : amount;
}
