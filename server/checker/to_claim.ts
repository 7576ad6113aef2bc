import type { Claim, ClaimSource } from "../report/grounding_report.ts";
import type { Evidence } from "./evidence/evidence.ts";
import type { Finding, Place } from "./claims/claim.ts";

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

interface Checked {
  readonly answer: string;
  readonly bookedLink?: (url: string) => number | undefined;
}

export function toClaim(
  finding: Finding,
  { answer, bookedLink }: Checked,
  evidence: readonly Evidence[],
): Claim {
  const { kind, start, end, status, match } = finding;
  const text = answer.slice(start, end);
  const call = kind === "link" && status === "unavailable" ? bookedLink?.(text) : undefined;
  if (call !== undefined) {
    return { kind, text, start, end, status: "confirmed", match: "exact", sources: [{ call, pointer: "" }] };
  }
  const reason = finding.reason && evidence.length === 0 ? "no_evidence" : finding.reason;
  const expected = finding.expected?.text === text ? undefined : finding.expected;
  const places = restsOn(finding, evidence);
  const isExternal = status === "confirmed" && places.some(({ slot }) => evidence[slot]!.external);
  return {
    kind,
    text,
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
