import type { JsonObject } from "../../json/json_object.ts";
import type { GroundingVerdict } from "../../report/grounding_report.ts";
import { type Conversation, LOST_CONVERSATION } from "../conversations/conversation.ts";
import type { ProxyContext } from "../proxy_context.ts";
import type { GatheredEvidence } from "./gather_evidence.ts";

const KEEP_THE_LINK = "Keep a payment link that a booking gave, and do not book again.";
const STORE_DOWN = "The evidence is unavailable: the proxy's store is not answering. " +
  `Pass the results as tool_result_json, or check again later. ${KEEP_THE_LINK}`;
const NOT_ALL_KEPT =
  "The proxy's store failed to keep some results, so a claim marked unavailable may be true. " +
  `Compare each with the results yourself, or pass them as tool_result_json. ${KEEP_THE_LINK}`;
const BEGINNING_GONE = "The beginning of this conversation has expired or was dropped for space. " +
  "Search again for a value that came from it.";

/** The fields of a check's reply that say what it could not see. Where the store failed, `next_step` is among them. */
export async function missingEvidence(
  context: ProxyContext,
  conversations: readonly Conversation[],
  { dropped, unavailable }: GatheredEvidence,
  verdict: GroundingVerdict,
): Promise<JsonObject> {
  const failed = verdict === "no_evidence" || verdict === "unsupported_claims";
  const lacking = failed && !unavailable &&
    (conversations.some(({ lacksResult }) => lacksResult) || !await context.conversations.takesWrites());
  const notes = [
    lostNote(conversations),
    failed && conversations.some(({ truncated, lost }) => truncated && !lost) && BEGINNING_GONE,
    dropped > 0 &&
    `Results dropped for space, oldest first: ${dropped}. Search again for a value that came from one.`,
    unavailable && "The proxy's store is not answering, so its evidence is unavailable.",
  ].filter((note) => note !== false);
  return {
    ...dropped > 0 && { dropped_results: dropped },
    ...notes.length > 0 && { notes },
    ...unavailable && { evidence_unavailable: true, ...failed && { next_step: STORE_DOWN } },
    ...lacking && { evidence_unavailable: true, next_step: NOT_ALL_KEPT },
  };
}

function lostNote(conversations: readonly Conversation[]): string | false {
  const lost = conversations.filter((conversation) => conversation.lost).length;
  if (lost === 0) return false;
  return conversations.length === 1
    ? LOST_CONVERSATION
    : `${lost} of the ${conversations.length} conversations have expired or never existed.`;
}
