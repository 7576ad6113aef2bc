import { unknownArgumentsText } from "../catalog/rejection_help.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";
import { jsonResult, type ToolResult } from "../mcp/tool_result.ts";
import type { GateStop } from "../report/gate_verdict.ts";
import {
  type Conversation,
  fieldsAskedBy,
  LOST_CONVERSATION,
  turnsOf,
} from "./conversations/conversation.ts";
import { unknownArguments } from "./mend_arguments.ts";

const ASK = "Ask the traveller each `ask`, pass their reply to assess_request, then search again.";
const FIX = "Do what each blocking slot says and search again; there is no need to ask the traveller.";
const MEND = "Mend the names and search again before you ask the traveller anything.";
const ALREADY_SAID = "If they have given a missing value already, do not ask: put it in the call.";
const NO_WORDS = "This call carries no words of the traveller's. If they did give these values, pass their " +
  "message to assess_request and its `conversation` to this tool, or repeat this call unchanged.";

/** What the agent gets in place of a search that the gate stopped. It is no error. */
export function stoppedResult(
  stop: GateStop,
  call: ToolCall,
  tool: Tool,
  conversation: Conversation,
): ToolResult {
  const unknown = unknownArguments(call.arguments, tool);
  const asks = fieldsAskedBy(stop).length > 0;
  const anonymous = turnsOf(conversation.entries).length === 0;
  // A value under a wrong name looks missing, and the traveller should not be asked for it again.
  const advice = unknown.length > 0
    ? [unknownArgumentsText(tool, unknown), MEND]
    : asks
    ? [ASK, anonymous && ALREADY_SAID]
    : [FIX, anonymous && NO_WORDS];
  const steps = [conversation.lost && LOST_CONVERSATION, ...advice];
  return jsonResult({
    status: "clarification_required",
    tool: tool.name,
    blocking_slots: stop.blocking_slots,
    conflicts: stop.conflicts,
    ...(unknown.length > 0 ? { unknown_arguments: unknown } : {}),
    next_step: steps.filter(Boolean).join(" "),
  });
}
