import type { JsonObject } from "../json/json_object.ts";
import type { Catalog, ToolCall } from "../mcp/tool.ts";
import type { ToolResult } from "../mcp/tool_result.ts";

export interface UpstreamCatalog extends Catalog {
  readonly server: { readonly name: string; readonly version: string };
}

/** The requests that the proxy hands on without looking inside. */
export const RELAYED_METHODS = [
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "prompts/list",
  "prompts/get",
] as const;
export type RelayedMethod = (typeof RELAYED_METHODS)[number];

export interface CallOptions {
  /** Only a read-only call may be cached, merged, retried or recorded. */
  readonly readOnly: boolean;
  readonly signal?: AbortSignal;
  /** Whose turn in the queue it takes. */
  readonly client?: string;
  /** The time in which it must be able to end, where that is less than a whole budget. */
  readonly withinMs?: number;
}

/**
 * Where Tutu's data comes from. A method that gets no answer rejects with a `Failure`, and with an `RpcError`
 * when upstream answered with a JSON-RPC error. Tutu's own tool errors are results, with `isError`.
 */
export interface Upstream {
  /** Every page of the tool list, with the server's instructions. */
  catalog(signal?: AbortSignal): Promise<UpstreamCatalog>;
  callTool(call: ToolCall, options: CallOptions): Promise<ToolResult>;
  relay(
    method: RelayedMethod,
    params: JsonObject,
    signal?: AbortSignal,
    client?: string,
  ): Promise<JsonObject>;
  close(): Promise<void>;
}
