import type { Today } from "../gate/gate_context.ts";

/** Hours ahead of UTC. Russia keeps no summer time. */
const KALININGRAD = 2;
const MOSCOW = 3;
const KAMCHATKA = 12;

export function todayAt(now: number): Today {
  const dateIn = (zone: number): string => new Date(now + zone * 3_600_000).toISOString().slice(0, 10);
  return { date: dateIn(MOSCOW), candidates: [...new Set([dateIn(KALININGRAD), dateIn(KAMCHATKA)])] };
}
