import type { JsonObject } from "../json/json_object.ts";
import { Failure } from "../mcp/failure.ts";
import { isReadOnly, type ToolCall } from "../mcp/tool.ts";
import { payloadText, type ToolResult } from "../mcp/tool_result.ts";
import { callReadTool } from "./call_read_tool.ts";
import { callWriteTool } from "./call_write_tool.ts";
import type { Caller } from "./caller.ts";
import { failedCall } from "./failed_call.ts";
import { assessRequest } from "./own_tools/assess_request.ts";
import { checkGroundedness } from "./own_tools/check_groundedness.ts";
import { callToolTool, findToolsTool } from "./own_tools/lazy_tools.ts";
import type { ProxyContext } from "./proxy_context.ts";
import type { Reply } from "./reply.ts";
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

/** Routes one `tools/call` and writes its log line. A tool that is not read-only gets none. */
export async function callTool(context: ProxyContext, call: ToolCall, caller: Caller): Promise<ToolResult> {
  const startedAt = context.now();
  const own = ownTool(call.name, caller);
  // A name is logged only once it is known to be a tool's: until then it is a client's text.
  let logged: string | undefined = own ? call.name : "unknown";
  let reply: Reply | undefined;
  try {
    if (own) {
      reply = await own(context, call.arguments, caller);
      return reply.result;
    }
    const tool = await upstreamTool(context, call.name, caller);
    logged = isReadOnly(tool) ? tool.name : undefined;
    if (!isReadOnly(tool)) return await callWriteTool(context, tool, call.arguments, caller);
    reply = await callReadTool(context, tool, call.arguments, caller);
    return reply.result;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    reply = await failedCall(context, call, error, caller);
    return reply.result;
  } finally {
    if (logged !== undefined) {
      context.log({
        event: "call",
        tool: reply?.ran ?? logged,
        outcome: reply?.outcome ?? (caller.signal?.aborted ? "cancelled" : "error"),
        status: reply?.status,
        ms: Math.round(context.now() - startedAt),
        characters: reply && payloadText(reply.result)?.length,
        era: caller.era,
        profile: `${caller.profile.results},${caller.profile.tools}${
          caller.profile.checks === "host" ? ",host" : ""
        }`,
      });
    }
  }
}
