import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Traveller } from "../traveller.ts";
import { subjectsOf } from "./best_subjects.ts";
import { type Focus, NO_FOCUS } from "./focus.ts";
import { isAnchor } from "./split_clauses.ts";

export interface Asked extends Focus {
  /** How many trains, hotels or carriers the turn names. */
  readonly names: number;
}

const MOST_OPENED = 4;

/**
 * The offers that the traveller last asked about by name or number, or else those whose details were opened.
 * Only the latest turn binds an answer to them.
 */
export function requestFocus({ turns }: Traveller, index: EvidenceIndex): Asked {
  const anchorsOf = turns.map((sentences) =>
    sentences.flatMap(({ mentions }) => mentions).filter((mention) => isAnchor(mention) && !mention.hint)
  );
  const anchors = anchorsOf.findLast((list) => list.length > 0) ?? [];
  const instances = anchors.filter(({ kind }) => kind === "number" || kind === "hotel");
  const subjects = subjectsOf((instances.length > 0 ? instances : anchors).flatMap(({ data }) => data!));
  if (subjects.length === 0) {
    const opened = index.subjects.filter(({ offers }) =>
      offers.some(({ offer }) => offer.origin === "details" || offer.origin === "seatmap")
    );
    return { ...NO_FOCUS, subjects: opened.slice(-MOST_OPENED), single: true, names: 0 };
  }
  const single = instances.length > 0;
  const firm = anchors === anchorsOf.at(-1) && anchors.every(({ data }) => data!.length > 0);
  return {
    subjects,
    firm,
    single,
    pool: single ? undefined : subjects,
    slots: new Set(),
    names: anchors.length,
  };
}
