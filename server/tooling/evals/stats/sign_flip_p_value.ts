/** Every count of trials up to 10 divides this, so such rates are whole on the grid and ties stay ties. */
const GRID = 2520;

/**
 * The exact two-sided p-value of paired differences of rates: the share of all ways of flipping their signs whose sum
 * lies as far from zero as the observed one. With one trial a scenario this is McNemar's exact test.
 */
export function signFlipPValue(differences: readonly number[]): number {
  const steps = differences.map((value) => Math.sign(value) * Math.round(Math.abs(value) * GRID));
  const observed = Math.abs(steps.reduce((sum, step) => sum + step, 0));
  let chances = new Map([[0, 1]]);
  for (const step of steps) {
    const next = new Map<number, number>();
    for (const [sum, chance] of chances) {
      for (const reached of [sum + step, sum - step]) {
        next.set(reached, (next.get(reached) ?? 0) + chance / 2);
      }
    }
    chances = next;
  }
  let tail = 0;
  for (const [sum, chance] of chances) if (Math.abs(sum) >= observed) tail += chance;
  return Math.min(1, tail);
}
