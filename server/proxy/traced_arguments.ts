import { isSearchTool } from "../catalog/tool_kinds.ts";
import type { JsonObject } from "../json/json_object.ts";
import { type Catalog, isReadOnly } from "../mcp/tool.ts";

/** A booking's arguments are passport data, and an unknown name may be a booking misspelled. */
export function mayKeepArguments(name: string, catalog: Catalog | undefined): boolean {
  return catalog ? isReadOnly(catalog.tools.find((tool) => tool.name === name)) : isSearchTool(name);
}

/** Without the handle, which a saved trace must not hold, and the traveller's words, which are kept only masked. */
export function tracedArguments(
  { conversation: _handle, user_request: _words, ...args }: JsonObject,
): JsonObject {
  return args;
}
