import type { View } from "../catalog/build_catalog.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";
import type { ToolResult } from "../mcp/tool_result.ts";
import type { Upstream } from "../upstream/port.ts";
import type { Caller } from "./caller.ts";
import type { Log } from "./log.ts";

/** What a transport serves, with no word of HTTP, stdio or the SDK. */
export interface McpService extends Pick<Upstream, "relay"> {
  instructions(view: View): string;
  listTools(view: View): Promise<readonly Tool[]>;
  callTool(call: ToolCall, caller: Caller): Promise<ToolResult>;
  readonly log: Log;
}
