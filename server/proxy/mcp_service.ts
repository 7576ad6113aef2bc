import type { View } from "../catalog/build_catalog.ts";
import type { JsonObject } from "../json/json_object.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";
import type { ToolResult } from "../mcp/tool_result.ts";
import type { RelayedMethod } from "../upstream/port.ts";
import type { Caller } from "./caller.ts";
import type { Log } from "./log.ts";

/** What a transport serves, with no word of HTTP, stdio or the SDK. */
export interface McpService {
  instructions(view: View): string;
  listTools(view: View): Promise<readonly Tool[]>;
  callTool(call: ToolCall, caller: Caller): Promise<ToolResult>;
  relay(
    method: RelayedMethod,
    params: JsonObject,
    signal?: AbortSignal,
    client?: string,
  ): Promise<JsonObject>;
  readonly log: Log;
}
