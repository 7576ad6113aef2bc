import type { JsonObject } from "../json/json_object.ts";
import { Failure } from "../mcp/failure.ts";
import { isReadOnly, type Tool, type ToolCall } from "../mcp/tool.ts";
import { payloadText, type ToolResult } from "../mcp/tool_result.ts";
import { callReadTool } from "./call_read_tool.ts";
import { callWriteTool } from "./call_write_tool.ts";
import type { Caller } from "./caller.ts";
import { failedCall } from "./failed_call.ts";
import { assessRequest } from "./own_tools/assess_request.ts";
import { checkGroundedness } from "./own_tools/check_groundedness.ts";
import { callToolTool, findToolsTool } from "./own_tools/lazy_tools.ts";
import type { Log } from "./log.ts";
import type { ProxyContext } from "./proxy_context.ts";
import type { Reply } from "./reply.ts";
import { type CallSummary, inCallSpan } from "./telemetry.ts";
import { upstreamTool } from "./upstream_tool.ts";

type OwnTool = (context: ProxyContext, args: JsonObject, caller: Caller) => Promise<Reply>;

const GUARDS: ReadonlyMap<string, OwnTool> = new Map([
  ["assess_request", assessRequest],
  ["check_groundedness", checkGroundedness],
]);

const LAZY_TOOLS: ReadonlyMap<string, OwnTool> = new Map([
  ["find_tools", findToolsTool],
  ["call_tool", callToolTool],
]);

/** Where the host runs the guards, a model that could call them could put words in the traveller's mouth. */
function ownTool(name: string, { profile, isHost }: Caller): OwnTool | undefined {
  return LAZY_TOOLS.get(name) ?? (profile.checks === "model" || isHost ? GUARDS.get(name) : undefined);
}

/** Routes one `tools/call`, counts it and writes its log line. A tool that is not read-only gets no line. */
export function callTool(context: ProxyContext, call: ToolCall, caller: Caller): Promise<ToolResult> {
  return inCallSpan(async (end) => {
    const startedAt = context.now();
    const own = ownTool(call.name, caller);
    // A name is logged only once it is known to be a tool's: until then it is a client's text.
    let tool: Tool | undefined;
    let reply: Reply | undefined;
    try {
      if (!own) tool = await upstreamTool(context, call.name, caller);
      reply = await (tool
        ? callUpstreamTool(context, tool, call.arguments, caller)
        : own!(context, call.arguments, caller));
      return reply.result;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      reply = await failedCall(context, call, error, caller);
      return reply.result;
    } finally {
      const summary = summaryOf(tool?.name ?? (own ? call.name : "unknown"), reply, caller);
      const ms = Math.round(context.now() - startedAt);
      end(summary, ms);
      if (!tool || isReadOnly(tool)) {
        context.log({ event: "call", ...summary, ms, ...detailsOf(reply, caller) });
      }
    }
  });
}

async function callUpstreamTool(
  context: ProxyContext,
  tool: Tool,
  args: JsonObject,
  caller: Caller,
): Promise<Reply> {
  if (isReadOnly(tool)) return await callReadTool(context, tool, args, caller);
  const result = await callWriteTool(context, tool, args, caller);
  return { result, outcome: result.isError ? "tool_error" : "ok" };
}

function summaryOf(name: string, reply: Reply | undefined, { signal }: Caller): CallSummary {
  const outcome = reply?.outcome ?? (signal?.aborted ? "cancelled" : "error");
  return { tool: reply?.ran ?? name, outcome, status: reply?.status };
}

function detailsOf(reply: Reply | undefined, { era, profile }: Caller): Parameters<Log>[0] {
  return {
    characters: reply && payloadText(reply.result)?.length,
    era,
    profile: `${profile.results},${profile.tools}${profile.checks === "host" ? ",host" : ""}`,
  };
}
