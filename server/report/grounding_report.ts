/** The checker's findings, as `check_groundedness` and a trace show them. */

export type ClaimStatus = "confirmed" | "assumed" | "user_stated" | "unavailable";

export const CLAIM_KINDS = [
  "price",
  "time",
  "date",
  "duration",
  /** A train's or a flight's number. */
  "number",
  "link",
  "rating",
  /** How many reviews. */
  "reviews",
  "stars",
  /** A hotel, a carrier, a named train, a station or a city. */
  "name",
  "car",
  "seat",
  /** A weight. */
  "baggage",
  /** From a hotel to the centre or the metro. */
  "distance",
  /** How many offers or free seats. */
  "count",
  /** That a ride is direct, or has a change. */
  "route",
  /** «Самый дешёвый» and the like. */
  "superlative",
  /** That nothing is on sale, or that a train does not run. */
  "availability",
  /** What a fare, a train or a room includes or allows: a refund, baggage, a meal, a view. */
  "term",
  /** That one offer is cheaper, faster or nearer than another, with no figure. */
  "comparison",
  /** That something holds of every offer, or of none. */
  "all_or_none",
] as const;
export type ClaimKind = (typeof CLAIM_KINDS)[number];

export const CLAIM_REASONS = [
  /** No result holds the value. */
  "not_found",
  /** The value belongs to another offer than the one described. */
  "other_offer",
  /** The offer has the value in another role: an arrival, another fare, a whole stay's price. */
  "wrong_role",
  /** A total, a difference or a share does not follow from the prices or times. */
  "bad_arithmetic",
  /** Another offer in the same scope beats this one. */
  "not_best",
  /** Tutu shows what is on sale, which says nothing about what runs. */
  "not_a_timetable",
  /** Tutu searched another city than the one named. */
  "other_city",
  /** The size of one page is given as the number of all offers. */
  "page_as_total",
  /** A result says otherwise. */
  "contradicted",
  /** It is asserted of an offer, and no result says it. */
  "not_stated",
  /** There is no result to check against. */
  "no_evidence",
] as const;
export type ClaimReason = (typeof CLAIM_REASONS)[number];

export interface ClaimSource {
  /** The call's number in its conversation, from 1. Stopped and failed calls are numbered too. */
  readonly call: number;
  /** A JSON pointer into that call's payload, as Tutu sent it. */
  readonly pointer: string;
}

export interface Claim {
  /** One of `CLAIM_KINDS`. A stored report of a later version may hold others, and other reasons. */
  readonly kind: string;
  readonly text: string;
  /** UTF-16 offsets into the answer. */
  readonly start: number;
  readonly end: number;
  readonly status: ClaimStatus;
  readonly match?: "exact" | "rounded" | "derived";
  readonly reason?: string;
  readonly expected?: string;
  /** Where the value stands; for a derived one, its operands; for a wrong one, the offer that really holds it. */
  readonly sources: readonly ClaimSource[];
  /** Where `expected` stands. */
  readonly expected_sources?: readonly ClaimSource[];
  /** The claim rests only on results that the agent supplied itself (`tool_result_json`). */
  readonly external?: true;
}

export type GroundingVerdict =
  | "grounded"
  | "unsupported_claims"
  | "undisclosed_assumption"
  | "no_claims"
  | "no_evidence";

export interface Excerpt {
  readonly text: string;
  /** UTF-16 offsets into the answer. */
  readonly start: number;
  readonly end: number;
}

export interface GroundingReport {
  readonly verdict: GroundingVerdict;
  /** confirmed / (confirmed + assumed + unavailable); null when that sum is 0. */
  readonly groundedness_rate: number | null;
  readonly counts: Readonly<Record<ClaimStatus, number>>;
  readonly claims: readonly Claim[];
  /** How many sentences speak of an offer and hold nothing that was examined. */
  readonly unchecked?: number;
  readonly unchecked_sentences?: readonly Excerpt[];
  /** With `undisclosed_assumption`: the preambles that the answer should have opened with. */
  readonly missing_preambles?: readonly string[];
}
