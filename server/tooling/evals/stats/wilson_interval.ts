import type { Estimate } from "../../../report/variant_summary.ts";

/** The normal quantile of a two-sided 95% interval. */
export const Z_95 = 1.959964;

/**
 * The mean of one rate for each scenario, with Wilson's interval. The sample size is the number of scenarios:
 * repeats of one scenario tend to end alike, and counting them as new evidence would make the interval too narrow.
 */
export function wilsonInterval(rates: readonly number[]): Estimate | null {
  const n = rates.length;
  if (n === 0) return null;
  const value = rates.reduce((sum, rate) => sum + rate, 0) / n;
  const pseudoCount = Z_95 ** 2;
  const centre = (value * n + pseudoCount / 2) / (n + pseudoCount);
  const margin = Z_95 * Math.sqrt(n * value * (1 - value) + pseudoCount / 4) / (n + pseudoCount);
  return { value, low: value === 0 ? 0 : centre - margin, high: value === 1 ? 1 : centre + margin };
}
