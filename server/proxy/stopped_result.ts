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
  const steps = [
    conversation.lost && LOST_CONVERSATION,
    unknown.length > 0 && `First mend the arguments: ${tool.name} has no ${unknown.join(", ")}.`,
    asks ? ASK : FIX,
    !asks && turnsOf(conversation.entries).length === 0 && NO_WORDS,
  ];
  return jsonResult({
    status: "clarification_required",
    tool: tool.name,
    blocking_slots: stop.blocking_slots,
    conflicts: stop.conflicts,
    ...(unknown.length > 0 ? { unknown_arguments: unknown } : {}),
    next_step: steps.filter(Boolean).join(" "),
  });
}
