import type { Way } from "../../mcp/profile.ts";
import {
  CLAIM_REASONS,
  type ClaimReason,
  type GroundingReport,
  type GroundingVerdict,
} from "../../report/grounding_report.ts";

const STEPS: Readonly<Record<GroundingVerdict, string>> = {
  grounded: "Nothing that was examined is wrong.",
  unsupported_claims: "Correct each unavailable claim from the results, or take it out.",
  undisclosed_assumption: "Open the answer with missing_preambles.",
  no_claims: "Nothing in this text could be checked, so nothing in it is confirmed.",
  no_evidence: "No result was found to check against.",
};

const FIND_EVIDENCE: Readonly<Record<Way, string>> = {
  tools: "Pass `conversation` (from assess_request, or the results' _conversation values), or search first.",
  lean: "Pass the results' _conversation values as `conversation`, or search first.",
  host: "Search first, and state only what the results hold.",
};

const MEANINGS: Readonly<Record<ClaimReason, string>> = {
  not_found: "no result holds it",
  other_offer: "it belongs to another offer; if you meant that one, name it",
  wrong_role: "the offer has it as something else, such as its arrival or another fare",
  bad_arithmetic: "it does not follow from the prices or times",
  not_best: "another offer beats this one",
  not_a_timetable: "results show what is on sale, not what runs",
  other_city: "Tutu searched another city",
  page_as_total: "that is one page, not all offers",
  contradicted: "a result says otherwise",
  not_stated: "no result says so; look it up, or say that it is not known",
  no_evidence: "there is no result to check it against",
};

/** What the agent should do about a report, with the meaning of each reason that occurs in it. */
export function nextStep({ verdict, claims, unchecked = 0 }: GroundingReport, way: Way): string {
  if (verdict === "no_evidence") return `${STEPS[verdict]} ${FIND_EVIDENCE[way]}`;
  if (verdict === "grounded") {
    const rest = `${
      unchecked === 1 ? "One sentence about an offer was" : `${unchecked} sentences about offers were`
    } not examined${way === "host" ? "" : ' (detail: "all" lists which)'}`;
    return `${STEPS[verdict]} ${
      unchecked === 0 ? "Send the answer." : `${rest}: send the answer if the results bear that out.`
    }`;
  }
  if (verdict === "no_claims") return STEPS[verdict];
  // Where the host runs the check, the model has no tool to run it again with.
  const again = way === "host" ? [] : ["Then check again."];
  const reasons = CLAIM_REASONS.filter((reason) => claims.some((claim) => claim.reason === reason));
  return [STEPS[verdict], ...again, ...reasons.map((reason) => `${reason}: ${MEANINGS[reason]}.`)].join(" ");
}
