import type { Language } from "../../language/text/detect_language.ts";
import type { ClaimKind, ClaimReason, ClaimStatus } from "../../report/grounding_report.ts";
import type { TripSummary } from "../../traveller/trip_summary.ts";
import type { Words } from "../answer/words.ts";
import type { Clause } from "../binding/clause.ts";
import type { Evidence } from "../evidence/evidence.ts";
import type { EvidenceIndex } from "../evidence/evidence_index.ts";
import type { Mention, Sentence, Span } from "../match/mention.ts";

/** Where something stands in the evidence. A `Datum` is one. */
export interface Place {
  /** The position of its result in the evidence. */
  readonly slot: number;
  readonly pointers: readonly string[];
}

export interface Verdict {
  readonly status: ClaimStatus;
  readonly match?: "exact" | "rounded" | "derived";
  readonly reason?: ClaimReason;
  /** Where the value stands; for a derived one, its operands; for a wrong one, where it really belongs. */
  readonly places?: readonly Place[];
  /** Only where the offer and the role are certain. */
  readonly expected?: { readonly text: string; readonly places: readonly Place[] };
}

export interface Finding extends Verdict {
  readonly kind: ClaimKind;
  /** UTF-16 offsets into the answer. */
  readonly start: number;
  readonly end: number;
}

/** All that an answer is held against. */
export interface Court {
  readonly index: EvidenceIndex;
  /** By slot. */
  readonly evidence: readonly Evidence[];
  readonly trip: TripSummary;
  /** The sentences of the traveller's latest turns, oldest turn first. */
  readonly turns: readonly (readonly Sentence[])[];
  /** The answer's clauses, in order. */
  readonly clauses: readonly Clause[];
  /** The clauses of the answers sent before this one, oldest answer first. */
  readonly earlier: readonly (readonly Clause[])[];
  /** YYYY-MM-DD. */
  readonly today: string;
  readonly language: Language;
}

/** Judges one kind of claim over a whole answer. The check may pause at each yield, so none is long in coming. */
export type Judge = (clauses: readonly Clause[], court: Court) => Iterable<Finding | undefined>;

export function flagged(
  reason: ClaimReason,
  places?: readonly Place[],
  expected?: Verdict["expected"],
): Verdict {
  return { status: "unavailable", reason, places, expected };
}

export function derived(places: readonly Place[]): Verdict {
  return { status: "confirmed", match: "derived", places };
}

export function finding(kind: ClaimKind, words: Words, { first, next }: Span, verdict: Verdict): Finding {
  return { kind, start: words[first]!.start, end: words[next - 1]!.end, ...verdict };
}

/** A judge of the values of some kinds, one at a time. `undefined` says that a value is no claim. */
export function eachValue(
  kinds: Readonly<Partial<Record<Mention["kind"], ClaimKind>>>,
  judge: (mention: Mention, clause: Clause, court: Court) => Verdict | undefined,
): Judge {
  return function* (clauses, court) {
    for (const clause of clauses) {
      const { words } = clause.sentence;
      for (const mention of clause.mentions) {
        const kind = words[mention.first]!.label ? undefined : kinds[mention.kind];
        const verdict = kind && judge(mention, clause, court);
        if (kind) yield verdict && finding(kind, words, mention, verdict);
      }
    }
  };
}
