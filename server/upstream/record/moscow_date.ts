const MOSCOW_OFFSET_MS = 3 * 3_600_000;

/** The date that stamps a recording. Moscow keeps no summer time. */
export function moscowDate(now: number = Date.now()): string {
  return new Date(now + MOSCOW_OFFSET_MS).toISOString().slice(0, 10);
}
