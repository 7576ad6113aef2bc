import type { Claim, ClaimSource } from "../report/grounding_report.ts";
import type { Evidence } from "./evidence/evidence.ts";
import type { Finding, Place } from "./judge/finding.ts";

const MOST_SOURCES = 3;

/**
 * The places that a finding rests on. A value that several results hold rests on the best of them: one that the
 * proxy delivered, under no assumption, and the newest. A derived value rests on all its operands.
 */
export function restsOn({ places = [], match }: Finding, evidence: readonly Evidence[]): readonly Place[] {
  if (match === "derived") return places;
  const rank = ({ slot }: Place): number =>
    (evidence[slot]!.external ? 0 : 2 * evidence.length) +
    (evidence[slot]!.assumptions.length > 0 ? 0 : evidence.length) + slot;
  const best = places.reduce((top, place) => Math.max(top, rank(place)), -1);
  return places.filter((place) => rank(place) === best).slice(0, MOST_SOURCES);
}

export function toClaim(finding: Finding, answer: string, evidence: readonly Evidence[]): Claim {
  const { kind, start, end, status, match, reason, expected } = finding;
  const places = restsOn(finding, evidence);
  const isExternal = status === "confirmed" && places.some(({ slot }) => evidence[slot]!.external);
  return {
    kind,
    text: answer.slice(start, end),
    start,
    end,
    status,
    ...match && { match },
    ...reason && { reason },
    ...expected && { expected: expected.text },
    sources: sourcesOf(places, evidence),
    ...expected && { expected_sources: sourcesOf(expected.places, evidence) },
    ...isExternal && { external: true },
  };
}

function sourcesOf(places: readonly Place[], evidence: readonly Evidence[]): ClaimSource[] {
  const sources = places.flatMap(({ slot, pointers }) =>
    pointers.map((pointer) => ({ call: evidence[slot]!.call, pointer }))
  );
  return [...new Map(sources.map((source) => [`${source.call}${source.pointer}`, source])).values()];
}
