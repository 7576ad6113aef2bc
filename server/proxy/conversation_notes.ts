import { isSearchTool } from "../catalog/tool_kinds.ts";
import type { JsonObject } from "../json/json_object.ts";
import { wayOf } from "../mcp/profile.ts";
import type { Caller } from "./caller.ts";
import { type Conversation, hasWords, LOST_CONVERSATION } from "./conversations/conversation.ts";
import type { PreparedCall } from "./prepare_call.ts";

const NOT_KEPT = "The proxy could not store this result, so check_groundedness will not see it.";

/** For a model whose client showed it no instructions. */
const GUARDS = {
  tools:
    "Not checked against the traveller's words: pass each message to assess_request before you search, " +
    "and your draft to check_groundedness.",
  lean: "Not checked against the traveller's words: pass them as user_request when you search, " +
    "and your draft to check_groundedness.",
};

export interface Delivery {
  readonly request: PreparedCall;
  readonly conversation: Conversation;
  readonly kept: boolean;
  /** The result's own `_notes`. */
  readonly others?: readonly string[];
}

/** Where a result went. Apart from the `others` because these are not stored: a saved trace must hold no handle. */
export function conversationNotes(
  { request, conversation, kept, others = [] }: Delivery,
  { profile }: Caller,
): JsonObject {
  const way = wayOf(profile);
  if (way === "host") return {};
  if (!kept) return { _notes: [...others, NOT_KEPT] };
  const { lost, handle } = conversation;
  const wordless = !hasWords(conversation);
  return {
    ...(lost ? { _notes: [...others, `${LOST_CONVERSATION} Use _conversation from now on.`] } : {}),
    ...(wordless && isSearchTool(request.call.name) ? { _guards: GUARDS[way] } : {}),
    ...(lost || wordless || request.words !== undefined ? { _conversation: handle } : {}),
  };
}
