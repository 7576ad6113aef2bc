import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import type { Tool } from "../../mcp/tool.ts";
import { mapSchema } from "../schema_tree.ts";

/** A tool as the lazy profile shows it, in `find_tools` and after a call with bad arguments. */
export function toolDefinition({ name, description, inputSchema }: Tool): JsonObject {
  return { name, description, inputSchema: plainSchema(inputSchema) };
}

/** A schema for reading: an optional field loses its "or null" wrapping. */
function plainSchema(root: JsonObject): JsonObject {
  return mapSchema(root, (schema) => {
    if (schema.default !== null || !Array.isArray(schema.anyOf)) return schema;
    const { anyOf, default: _null, ...rest } = schema;
    const branches = anyOf.filter((branch) => !isJsonObject(branch) || branch.type !== "null");
    if (branches.length === 0 || !branches.every(isJsonObject)) return schema;
    if (branches.length === 1) return { ...branches[0], ...rest };
    const onlyTypes = branches.every((branch) => Object.keys(branch).join() === "type");
    return onlyTypes ? { type: branches.flatMap(({ type }) => type), ...rest } : { anyOf: branches, ...rest };
  });
}
