/** Hours ahead of UTC. Russia keeps no summer time. */
const KALININGRAD = 2;
const MOSCOW = 3;
const KAMCHATKA = 12;

function dateIn(zone: number, now: number): string {
  return new Date(now + zone * 3_600_000).toISOString().slice(0, 10);
}

export function moscowDate(now: number): string {
  return dateIn(MOSCOW, now);
}

/** Every date that it is somewhere in Russia at that moment. */
export function russianDates(now: number): readonly string[] {
  return [...new Set([dateIn(KALININGRAD, now), dateIn(KAMCHATKA, now)])];
}
