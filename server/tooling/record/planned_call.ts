import type { ToolCall } from "../../mcp/tool.ts";

export interface PlannedCall extends ToolCall {
  /** The file's name. Without one it is made from the arguments. */
  readonly scenario?: string;
}
