import type {
  Claim,
  ClaimStatus,
  Excerpt,
  GroundingReport,
  GroundingVerdict,
} from "../report/grounding_report.ts";
import type { Clause } from "./binding/clause.ts";
import type { Evidence } from "./evidence/evidence.ts";

export interface Outcome {
  readonly answer: string;
  readonly clauses: readonly Clause[];
  readonly claims: readonly Claim[];
  /** The results that the answer uses, and whose assumptions it does not disclose. */
  readonly hidden: readonly Evidence[];
  readonly hasEvidence: boolean;
}

/** A title such as «Поезд 112М» says nothing besides its names. */
const FEWEST_WORDS = 2;

export function toReport(outcome: Outcome): GroundingReport {
  const { claims, hidden } = outcome;
  const counts: Record<ClaimStatus, number> = { confirmed: 0, assumed: 0, user_stated: 0, unavailable: 0 };
  for (const { status } of claims) counts[status]++;
  const checkable = counts.confirmed + counts.assumed + counts.unavailable;
  const preambles = [...new Set(hidden.flatMap(({ preamble }) => preamble ?? []))];
  const unchecked = uncheckedIn(outcome);
  return {
    verdict: checkable === 0 ? "no_claims" : verdictOf(counts, outcome),
    groundedness_rate: checkable === 0 ? null : Math.round(counts.confirmed / checkable * 1000) / 1000,
    counts,
    claims,
    unchecked: unchecked.length,
    ...unchecked.length > 0 && { unchecked_sentences: unchecked },
    // Each preamble covers all that was undisclosed before it.
    ...preambles.length > 0 && { missing_preambles: preambles.slice(-1) },
  };
}

function verdictOf(
  { confirmed, unavailable }: Record<ClaimStatus, number>,
  { hasEvidence, hidden }: Outcome,
): GroundingVerdict {
  if (!hasEvidence && confirmed === 0) return "no_evidence";
  return unavailable > 0 ? "unsupported_claims" : hidden.length > 0 ? "undisclosed_assumption" : "grounded";
}

/** The statements about an offer in which nothing but its name was examined. */
function uncheckedIn({ answer, clauses, claims }: Outcome): Excerpt[] {
  const examined = new Set(
    claims.filter(({ kind }) => kind !== "name" && kind !== "number" && kind !== "link").map(({ start }) =>
      start
    ),
  );
  const about = new Set(clauses.filter(({ tie }) => tie !== "none").map(({ sentence }) => sentence));
  return [...about].flatMap(({ words, mentions }) => {
    const own = words.filter(({ label }) => !label);
    const plain = words.filter(({ kind, label }, at) =>
      kind === "word" && !label && !mentions.some(({ first, next }) => at >= first && at < next)
    );
    if (
      plain.length < FEWEST_WORDS || own.at(-1)!.text === "?" || own.some(({ start }) => examined.has(start))
    ) return [];
    const [start, end] = [own[0]!.start, own.at(-1)!.end];
    return [{ text: answer.slice(start, end), start, end }];
  });
}
