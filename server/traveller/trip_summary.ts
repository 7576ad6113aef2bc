import { readTrip } from "./read_trip.ts";
import type { Turn } from "./turn.ts";

/** What the notes and the checker need to know of the trip. */
export interface TripSummary {
  /** Everyone who is going now, children included. */
  readonly party?: number;
  readonly adults?: number;
  readonly children: number;
  /** Every size of party given in any turn. */
  readonly headcounts: readonly number[];
  readonly rooms: readonly number[];
  /** Every sum named as a budget or a cap, as it was said. */
  readonly budgets: readonly number[];
}

export function tripSummary(turns: readonly Turn[]): TripSummary {
  const { journeys, headcounts, rooms, sums } = readTrip(turns);
  const { party = journeys.at(-1)!.formerParty } = journeys.at(-1)!;
  const children = party?.children ?? 0;
  const adults = party?.adults[0] ?? (children > 0 ? party?.possible[0] ?? 1 : undefined);
  const size = adults === undefined ? {} : { party: adults + children + party!.doubtful, adults };
  return { ...size, children, headcounts, rooms, budgets: sums };
}
