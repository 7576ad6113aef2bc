import type { JsonObject } from "../json/json_object.ts";

/** A tool as `tools/list` gives it. Fields that we do not know are kept. */
export interface Tool extends JsonObject {
  readonly name: string;
  readonly description?: string;
  readonly inputSchema: JsonObject;
  readonly annotations?: JsonObject;
}

export interface ToolCall {
  readonly name: string;
  readonly arguments: JsonObject;
}

/** What a client reads before its first call. */
export interface Catalog {
  readonly instructions: string;
  readonly tools: readonly Tool[];
}

/** MCP's default is "may write", so a tool is read-only only when it says so. */
export function isReadOnly(tool: Tool | undefined): boolean {
  return tool?.annotations?.readOnlyHint === true;
}

/** The fields that clients show a model; icons, titles and annotations stay with the client. */
export function shownToModel({ name, description, inputSchema }: Tool): Tool {
  return { name, description, inputSchema };
}
