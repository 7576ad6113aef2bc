import type { Claim, GroundingReport } from "../report/grounding_report.ts";

export type CheckReply = GroundingReport & { readonly next_step: string };

const OPENING = "Tutu MCP Proxy checked this answer against Tutu's results.";
const SHOWN_CLAIMS = 20;

/** A time, a date or a city may match a result by chance in an answer about anything. These do not. */
const OF_AN_OFFER = ["price", "number"];
const HOTEL_NAME = /^\/(hotels\/\d+|hotel)\/name$/;

/** A client may hand a Stop hook's reason back as the next prompt. */
export function isOurReason(prompt: string): boolean {
  return prompt.includes(OPENING);
}

/** Why the model must go on, or `undefined` when its answer stands or is not about Tutu's offers. */
export function blockReason(reply: CheckReply, searchedThisTurn: boolean): string | undefined {
  const { verdict, claims, missing_preambles: preambles = [] } = reply;
  if (verdict !== "unsupported_claims" && verdict !== "undisclosed_assumption") return undefined;
  if (!claims.some((claim) => usesResult(claim, searchedThisTurn))) return undefined;
  return [
    OPENING,
    ...claims.filter(({ status }) => status === "unavailable").slice(0, SHOWN_CLAIMS).map(faultLine),
    ...preambles.map((preamble) => `- Open with: ${preamble}`),
    reply.next_step,
    "Give the whole answer again: this check runs by itself.",
  ].join("\n");
}

function usesResult({ kind, sources }: Claim, searchedThisTurn: boolean): boolean {
  const isFigure = OF_AN_OFFER.includes(kind);
  if (searchedThisTurn) return isFigure || sources.length > 0;
  return sources.some(({ pointer }) => isFigure || kind === "link" || HOTEL_NAME.test(pointer));
}

function faultLine({ text, reason, expected }: Claim): string {
  return `- «${text}» is unavailable (${reason})${
    expected === undefined ? "" : `; the results have «${expected}»`
  }.`;
}
