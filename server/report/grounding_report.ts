/** The checker's findings, as `check_groundedness` and a trace show them. */

export type ClaimStatus = "confirmed" | "assumed" | "user_stated" | "unavailable";

export interface ClaimSource {
  /** The call's number in its conversation, from 1. Stopped and failed calls are numbered too. */
  readonly call: number;
  /** A JSON pointer into that call's payload, as Tutu sent it. */
  readonly pointer: string;
}

export interface Claim {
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

export interface GroundingReport {
  readonly verdict: GroundingVerdict;
  /** confirmed / (confirmed + assumed + unavailable); null when that sum is 0. */
  readonly groundedness_rate: number | null;
  readonly counts: Readonly<Record<ClaimStatus, number>>;
  readonly claims: readonly Claim[];
  /** With `undisclosed_assumption`: the preambles that the answer should have opened with. */
  readonly missing_preambles?: readonly string[];
}
