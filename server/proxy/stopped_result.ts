import { unknownArgumentsText } from "../catalog/rejection_help.ts";
import { type Way, wayOf } from "../mcp/profile.ts";
import type { Tool } from "../mcp/tool.ts";
import { jsonResult, payloadText, type ToolResult } from "../mcp/tool_result.ts";
import type { GateStop } from "../report/gate_verdict.ts";
import type { Caller } from "./caller.ts";
import {
  type Conversation,
  fieldsAskedBy,
  hasWords,
  LOST_CONVERSATION,
  turnsOf,
} from "./conversations/conversation.ts";
import { unknownArguments } from "./mend_arguments.ts";
import type { PreparedCall } from "./prepare_call.ts";

const STOPPED = "clarification_required";

const FIX = "Do what each blocking slot says and search again; there is no need to ask the traveller.";
const MEND = "Mend the names and search again before you ask the traveller anything.";
const ALREADY_SAID = "If they have given a missing value already, do not ask: put it in the call.";
const EARLIER_CHAT =
  "If this chat had a _conversation before this one, first try again with that as `conversation`; if the traveller said more before, put it all in user_request.";

const ASK: Readonly<Record<Way, string>> = {
  tools: "Ask the traveller each `ask`, pass their reply to assess_request, then search again.",
  lean: "Ask the traveller each `ask`, then search again with their reply in user_request.",
  host: "Ask the traveller each `ask`, and search again once they reply.",
};

const NO_WORDS: Readonly<Record<Way, string>> = {
  tools: "No words of the traveller's are known. If they did give these values, pass their message to " +
    "assess_request and search again, or repeat this call unchanged.",
  lean:
    "No words of the traveller's are known. If they did give these values, add their message as user_request.",
  host: "If the traveller did give these values, repeat this call unchanged.",
};

const WHICH_CHAT: Readonly<Record<Way, string>> = {
  tools:
    "Call assess_request with this chat's `conversation`, the traveller's latest message and this search " +
    "in planned_calls, then search again.",
  lean: "Search again with this chat's _conversation as `conversation`, or with all that the traveller has " +
    "said in user_request.",
  host: "Search with only the values that the traveller gave.",
};

/** What the agent gets in place of a search that the gate stopped. It is no error. */
export function stoppedResult(
  stop: GateStop,
  request: PreparedCall,
  tool: Tool,
  conversation: Conversation,
  { profile }: Caller,
): ToolResult {
  const way = wayOf(profile);
  const unknown = unknownArguments(request.call.arguments, tool);
  const anonymous = !hasWords(conversation);
  // A value under a wrong name looks missing, and the traveller should not be asked for it again.
  const advice = unknown.length > 0
    ? [unknownArgumentsText(tool, unknown), MEND]
    : fieldsAskedBy(stop).length > 0
    ? [ASK[way], anonymous && ALREADY_SAID]
    : [FIX, anonymous && NO_WORDS[way]];
  const hasOwnWords = request.words !== undefined;
  const beginsChat = hasOwnWords && request.conversation === undefined &&
    turnsOf(conversation.entries).length === 1;
  const steps = [conversation.lost && LOST_CONVERSATION, ...advice, beginsChat && EARLIER_CHAT];
  return jsonResult({
    status: STOPPED,
    tool: tool.name,
    blocking_slots: stop.blocking_slots,
    conflicts: stop.conflicts,
    ...(unknown.length > 0 ? { unknown_arguments: unknown } : {}),
    next_step: steps.filter(Boolean).join(" "),
    ...(way !== "host" && (hasOwnWords || conversation.lost) ? { _conversation: conversation.handle } : {}),
  });
}

/** In place of a search that fits none of a session's chats. Any reason given would quote one of them. */
export function unplacedResult(tool: Tool, { profile }: Caller): ToolResult {
  return jsonResult({
    status: STOPPED,
    tool: tool.name,
    blocking_slots: [],
    conflicts: [],
    next_step: `Several chats share this connection, and this search fits the words of none. ${
      WHICH_CHAT[wayOf(profile)]
    }`,
  });
}

export function isStopped(result: ToolResult): boolean {
  return payloadText(result)?.startsWith(`{"status":"${STOPPED}"`) === true;
}
