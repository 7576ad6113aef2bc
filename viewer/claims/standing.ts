import type { GroundingReport, GroundingVerdict } from "../../server/report/grounding_report.ts";
import type { Look } from "../components/badge.tsx";

export type Standing = GroundingVerdict | "rests_on_assumption";

export const STANDING_LOOKS: Readonly<Record<Standing, Look>> = {
  grounded: { tone: "good", icon: "check" },
  rests_on_assumption: { tone: "warn", icon: "approx" },
  unsupported_claims: { tone: "bad", icon: "cross" },
  undisclosed_assumption: { tone: "bad", icon: "alert" },
  no_claims: { tone: "unchecked", icon: "question" },
  no_evidence: { tone: "unchecked", icon: "question" },
};

/** The verdict as it is drawn. The checker passes a disclosed assumption, but only proof is green. */
export function standingOf({ verdict, counts }: GroundingReport): Standing {
  if (verdict !== "grounded") return verdict;
  if (counts.assumed > 0) return "rests_on_assumption";
  return counts.confirmed > 0 ? "grounded" : "no_claims";
}

/** The claims that needed proof: all but the traveller's own words. */
export function checkedCount({ counts }: GroundingReport): number {
  return counts.confirmed + counts.assumed + counts.unavailable;
}
