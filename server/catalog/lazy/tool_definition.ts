import type { JsonObject } from "../../json/json_object.ts";
import type { Tool } from "../../mcp/tool.ts";
import { plainSchema } from "../plain_schema.ts";

/** A tool as the lazy profile shows it, in `find_tools` and after a call with bad arguments. */
export function toolDefinition({ name, description, inputSchema }: Tool): JsonObject {
  return { name, description, inputSchema: plainSchema(inputSchema) };
}
