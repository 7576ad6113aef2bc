import type { Place, Verdict } from "./claim.ts";

interface Source {
  readonly slot: number;
  readonly pointer: string;
}

const MOST_SOURCES = 5;

export const NOT_STATED: Verdict = { status: "unavailable", reason: "not_stated" };

export function confirmedBy(sources: readonly Source[]): Verdict {
  return { status: "confirmed", match: "exact", places: placesOf(sources) };
}

export function contradictedBy(sources: readonly Source[]): Verdict {
  return { status: "unavailable", reason: "contradicted", places: placesOf(sources) };
}

/** The offer has these in the place of what was written, or has nothing there. */
export function deniedBy(places: readonly Place[]): Verdict {
  return places.length > 0
    ? { status: "unavailable", reason: "contradicted", places: places.slice(0, MOST_SOURCES) }
    : NOT_STATED;
}

/** What is said of several offers fails with any of them, and is confirmed only by all. */
export function allOf(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  const failed = verdicts.filter((verdict) => verdict?.status === "unavailable");
  if (failed.length > 0) return failed.find((verdict) => verdict!.reason === "contradicted") ?? failed[0];
  if (verdicts.length === 0 || verdicts.includes(undefined)) return undefined;
  return { ...verdicts[0]!, places: verdicts.flatMap((verdict) => verdict!.places ?? []) };
}

/** Where the words fit several offers, they fail only with all of them. */
export function oneOfThem(verdicts: readonly (Verdict | undefined)[]): Verdict | undefined {
  return verdicts.find((verdict) => verdict?.status === "confirmed") ??
    (verdicts.includes(undefined) ? undefined : verdicts[0]);
}

function placesOf(sources: readonly Source[]): Place[] {
  return sources.slice(0, MOST_SOURCES).map(({ slot, pointer }) => ({ slot, pointers: [pointer] }));
}
