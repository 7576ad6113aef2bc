export interface Money {
  readonly amount: number;
  readonly currency: "RUB";
}

/** Rounded to the kopeck. */
export function roubles(amount: number): Money {
  return { amount: Math.round(amount * 100) / 100, currency: "RUB" };
}
