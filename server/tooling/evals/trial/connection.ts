import type { JsonObject } from "../../../json/json_object.ts";
import type { Catalog, ToolCall } from "../../../mcp/tool.ts";
import type { ToolResult } from "../../../mcp/tool_result.ts";
import type { ObservedQuery } from "../../../proxy/proxy_context.ts";
import type { GateDecision } from "../../../report/gate_verdict.ts";

export const VARIANTS = ["baseline", "proxy", "lean", "host"] as const;
export type Variant = (typeof VARIANTS)[number];

/** An MCP client in a fresh conversation with one variant, and a view of what goes on behind the server. */
export interface Connection {
  readonly catalog: Catalog;
  /** One call at a time: that is how what is seen behind the server is tied to its call. */
  call(call: ToolCall): Promise<Observed>;
  /** Runs one of our two tools as the application, where that and not the model runs the guards. */
  readonly guard?: (call: ToolCall) => Promise<JsonObject>;
  close(): Promise<void>;
}

export interface Observed {
  /** What the client got. */
  readonly delivered: ToolResult;
  /** What Tutu was asked and what it answered, when the call got that far. */
  readonly upstream?: { readonly arguments: JsonObject; readonly result: ToolResult };
  /** The call as the gate saw it, with a `ref` filled in. */
  readonly call?: ToolCall;
  readonly gate?: GateDecision;
  /** The proxy answered from several pages, of which `upstream` is only the last. */
  readonly query?: ObservedQuery;
}

export type Connect = (variant: Variant) => Promise<Connection>;
