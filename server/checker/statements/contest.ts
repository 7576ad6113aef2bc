import { dataOf, type Datum, isOffer, type Subject } from "../evidence/datum.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Court } from "../judge/court.ts";
import type { Ruling } from "../judge/finding.ts";
import { formatValue } from "../judge/format_value.ts";
import { narrowByTerms } from "../judge/narrow_by_terms.ts";
import type { FareTerms } from "../mentions/read_terms.ts";

/** The kind of value that each quality compares, and whether less (1) or more (-1) wins. */
export const MEASURES = {
  cheapest: ["price", 1],
  dearest: ["price", -1],
  fastest: ["duration", 1],
  slowest: ["duration", -1],
  earliest: ["time", 1],
  latest: ["time", -1],
  best_rated: ["rating", -1],
  nearest: ["distance", 1],
} as const;

export interface Contest {
  readonly quality: keyof typeof MEASURES;
  /** The fares whose prices are compared. */
  readonly terms: FareTerms;
  /** The time that is compared. */
  readonly role: "departure" | "arrival";
  readonly rivals: readonly Subject[];
  /** Whether a search's summary of the offers beyond its page may compete. */
  readonly beyondPage: boolean;
}

interface Entry {
  readonly datum: Datum;
  readonly score: number;
}

/** A summary's price is rounded up to the rouble. */
const SUMMARY_MARGIN = 1;

/** The offer wins when no rival beats it in some search that found it. `undefined` when it has nothing to compare. */
export function judgeContest(
  subject: Subject,
  contest: Contest,
  { index, language }: Court,
): Ruling | undefined {
  const [kind, sign] = MEASURES[contest.quality];
  const slots = new Set(
    subject.offers.filter(({ offer }) => offer.origin === "search").map(({ slot }) => slot),
  );
  let lost: Ruling | undefined;
  for (const slot of slots) {
    const pages = pagesOf(index, slot);
    const own = entryOf(subject, contest, pages);
    if (!own) continue;
    // Summaries are of the offers before Tutu's filters, so they compete only where nothing was filtered out.
    const summariesCount = contest.beyondPage && sign === 1 &&
      Object.keys(index.results[slot]!.search?.dropped ?? {}).length === 0;
    const [winner] = contest.rivals.filter((rival) => isOffer(rival) || summariesCount)
      .flatMap((rival) => entryOf(rival, contest, pages) ?? [])
      .filter(({ datum, score }) =>
        sign * (own.score - score) > (isOffer(datum.subject) ? 1e-6 : SUMMARY_MARGIN)
      )
      .sort((a, b) => sign * (a.score - b.score));
    if (!winner) return { status: "confirmed", match: "derived", places: [own.datum] };
    const { datum } = winner;
    const name = (["number", "hotel", "carrier"] as const).flatMap((anchor) =>
      dataOf(datum.subject, anchor)
    )[0]?.text;
    const text = [name, formatValue(kind, datum.value, datum, language)].filter(Boolean).join(": ");
    lost ??= {
      status: "unavailable",
      reason: "not_best",
      places: [own.datum],
      expected: { text, places: [datum] },
    };
  }
  return lost;
}

const searchKeys = new WeakMap<EvidenceIndex, readonly string[]>();

/** The results that are pages of one search. Prices move between searches, so only these are compared. */
function pagesOf(index: EvidenceIndex, slot: number): Set<number> {
  const keys = searchKeys.get(index) ??
    index.results.map(({ tool, arguments: args }, at) =>
      tool === "" ? `${at}` : JSON.stringify([tool, { ...args, page: undefined }])
    );
  searchKeys.set(index, keys);
  return new Set(keys.flatMap((key, at) => key === keys[slot] ? [at] : []));
}

function entryOf(
  subject: Subject,
  { quality, terms, role }: Contest,
  pages: ReadonlySet<number>,
): Entry | undefined {
  const [kind] = MEASURES[quality];
  const data = dataOf(subject, kind).filter(({ slot }) => pages.has(slot));
  if (kind !== "price") {
    const datum = data.find((held) =>
      kind === "time" ? held.role === role : held.role === undefined && (kind !== "rating" || !held.text)
    );
    return datum && { datum, score: kind === "time" ? Date.parse(datum.text!) : datum.value };
  }
  const [datum] = narrowByTerms(data.filter(({ loose }) => !loose), terms)
    .filter(({ fare }) => fare?.role === undefined).sort((a, b) => a.value - b.value);
  return datum && { datum, score: datum.covers === "party" ? datum.value / (datum.party ?? 1) : datum.value };
}
