import type { JsonObject } from "../json/json_object.ts";
import { type Conversation, LOST_CONVERSATION, turnsOf } from "./conversations/conversation.ts";

const NOT_KEPT = "The proxy could not store this result, so check_groundedness will not see it.";

/** Where a result went. Apart from the `others` because these are not stored: a saved trace must hold no handle. */
export function conversationNotes(
  conversation: Conversation,
  kept: boolean,
  others: readonly string[] = [],
): JsonObject {
  if (!kept) return { _notes: [...others, NOT_KEPT] };
  const unannounced = conversation.lost || turnsOf(conversation.entries).length === 0;
  return {
    ...(conversation.lost
      ? { _notes: [...others, `${LOST_CONVERSATION} Use _conversation from now on.`] }
      : {}),
    ...(unannounced ? { _conversation: conversation.handle } : {}),
  };
}
