import { isJsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";

export function isTool(value: unknown): value is Tool {
  return isJsonObject(value) && typeof value.name === "string" && isJsonObject(value.inputSchema);
}
