import { type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import { type EvidenceIndex, valuesNear } from "../evidence/evidence_index.ts";
import { fit, inAnyRole } from "../judge/fit.ts";
import { toleranceOf } from "../judge/tolerance.ts";
import type { Stated } from "../mentions/read_cues.ts";

export interface Setting {
  readonly index: EvidenceIndex;
  /** The numbers of travellers that the conversation speaks of. */
  readonly parties: readonly number[];
}

/**
 * How much each kind says about which offer is meant. When values disagree, the lighter side is the odd one out:
 * a train's number outweighs two of its values, but not three.
 */
const WEIGHTS: Readonly<Record<string, number>> = {
  number: 2.6,
  hotel: 2.6,
  carrier: 1.3,
  vehicle: 1.25,
  time: 1.05,
  price: 1,
  duration: 0.7,
  rating: 0.6,
  link: 0.65,
  reviews: 0.5,
  distance: 0.45,
  station: 0.35,
  car: 0.3,
  stars: 0.25,
  date: 0.2,
};
const MOST_CANDIDATES = 300;

/** The candidates that fit the most of what is said. Several remain only when nothing said tells them apart. */
export function bestSubjects(
  mentions: readonly Stated[],
  candidates: Iterable<Subject>,
  setting: Setting,
): Subject[] {
  let best: Subject[] = [];
  let top = -1;
  const weights = mentions.map((mention, at) => {
    const repeats = mentions.findIndex(({ kind, role }) =>
      kind === mention.kind && role === mention.role
    ) < at;
    // The small bonus for coming first settles a tie between two values of one kind.
    return (WEIGHTS[mention.kind] ?? 0.1) * (repeats && mention.kind !== "time" ? 0.3 : 1) + 0.01 / (at + 1);
  });
  for (const subject of candidates) {
    const score = mentions.reduce(
      (sum, mention, at) => sum + weights[at]! * agreement(mention, subject, setting),
      0,
    );
    if (score > top + 1e-9) [best, top] = [[subject], score];
    else if (score > top - 1e-9) best.push(subject);
  }
  return best;
}

function agreement(mention: Stated, subject: Subject, { parties }: Setting): number {
  const support = fit(mention, subject, parties);
  if (support) return mention.kind === "time" && support.match === "rounded" ? 0.9 : 1;
  return inAnyRole(mention, subject).length > 0 ? 0.5 : 0;
}

export function subjectsOf(data: readonly Datum[] | undefined): Subject[] {
  return [...new Set(data?.map(({ subject }) => subject))];
}

/** The subjects that hold the mention's value, or a price that it could be a stated share or multiple of. */
export function holdersOf(mention: Stated, { index, parties }: Setting): Subject[] {
  if (mention.data) return subjectsOf(mention.data).slice(0, MOST_CANDIDATES);
  const { kind, value, basis } = mention;
  const said = basis.night ? 1 : basis.nights;
  const nights = said
    ? index.results.flatMap(({ search }) => search?.stay?.nights?.value ?? []).map((count) => count / said)
    : [];
  const shares = basis.person ? parties : [];
  const groups = basis.party ? [basis.party] : basis.party === 0 || basis.total ? parties : [];
  const factors = new Set([
    1,
    ...nights,
    ...shares,
    ...nights.flatMap((n) => shares.map((s) => n * s)),
    ...groups.map((n) => 1 / n),
  ]);
  const tolerance = toleranceOf(mention);
  const scales = basis.rooms?.flatMap((count) => [...factors].map((factor) => factor / count)) ??
    [...factors];
  const data = scales.flatMap((factor) =>
    valuesNear(index, kind, value * factor, tolerance * Math.max(1, factor))
  );
  return subjectsOf(data).slice(0, MOST_CANDIDATES);
}

export function offersOnly(subjects: readonly Subject[]): Subject[] {
  return subjects.filter(isOffer);
}

export function fitsAll(values: readonly Stated[], subject: Subject, { parties }: Setting): boolean {
  return values.every((value) => fit(value, subject, parties));
}
