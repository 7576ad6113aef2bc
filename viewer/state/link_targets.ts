/** How a link names a report and a claim, so that it shows that claim or none. */
import type { Claim } from "../../server/report/grounding_report.ts";
import type { AnswerStep, Trace, TraceReport } from "../../server/report/trace_report.ts";
import type { ClaimAddress } from "./selection.ts";

/** FNV-1a. It tells a user's few reports apart, and keeps no secret. */
function fingerprint(value: unknown): string {
  const text = JSON.stringify(value);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function reportId(report: TraceReport): string {
  return report.kind === "conversation" && report.id || fingerprint({ ...report, results: undefined });
}

export function answerId({ at, text }: AnswerStep): string {
  return fingerprint([at, text]);
}

export interface FoundClaim {
  readonly trace: Trace;
  readonly answer: AnswerStep;
  readonly claim: Claim;
}

/** A live trace's steps move when old ones are dropped, so the answer's id outranks its position. */
export function findClaim(report: TraceReport, address: ClaimAddress | undefined): FoundClaim | undefined {
  const trace = report.traces.find(({ id }) => id === address?.trace);
  if (!trace || !address) return undefined;
  const answer = [trace.steps[address.step], ...address.answer ? trace.steps : []]
    .filter((step) => step?.type === "answer")
    .find((step) => !address.answer || answerId(step) === address.answer);
  const claim = answer?.grounding.claims[address.index];
  return claim && { trace, answer, claim };
}
