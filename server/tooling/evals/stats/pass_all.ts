/** The graded trials of one scenario in one variant. */
export interface Tally {
  readonly passed: number;
  readonly graded: number;
}

/** pass^k: the unbiased estimate, C(passed, k) / C(graded, k), that k fresh trials would all pass. Needs k ≤ graded. */
export function passAll({ passed, graded }: Tally, k: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passed - drawn) / (graded - drawn);
  return chance;
}
