import type { Spread } from "../../../report/variant_summary.ts";

/** Percentiles are by nearest rank, so each is a value that occurred. Needs one value or more. */
export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const percentile = (percent: number): number => sorted[Math.ceil(percent * sorted.length / 100) - 1]!;
  const mean = sorted.reduce((sum, value) => sum + value, 0) / sorted.length;
  return { mean, p50: percentile(50), p95: percentile(95) };
}
