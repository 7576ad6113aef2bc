import type { Estimate } from "../../../report/variant_summary.ts";
import { Z_95 } from "./wilson_interval.ts";

/**
 * The mean of paired differences of rates, with Agresti and Min's interval. Its two added pairs (half a win, half a
 * loss and a tie) keep the interval from shrinking to a point when every scenario shows the same difference.
 */
export function pairedDifference(differences: readonly number[]): Estimate {
  const sum = differences.reduce((total, difference) => total + difference, 0);
  const squares = differences.reduce((total, difference) => total + difference ** 2, 0);
  const n = differences.length + 2;
  const centre = sum / n;
  const margin = Z_95 * Math.sqrt(((squares + 1) / n - centre ** 2) / n);
  return {
    value: sum / differences.length,
    low: Math.max(-1, centre - margin),
    high: Math.min(1, centre + margin),
  };
}
