import { propertiesOf } from "../catalog/schema_tree.ts";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";
import { unwrapJson } from "../mcp/unwrap_json.ts";

/**
 * Undoes two things that clients do to arguments, both of which Tutu would reject: an object or a list sent as a
 * JSON string, and `null` sent for an optional argument that cannot be null. All else is forwarded as it came.
 */
export function mendArguments(args: JsonObject, { inputSchema }: Tool): JsonObject {
  if (!Object.values(args).some(isSuspect)) return args;
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const fields = propertiesOf(inputSchema);
  return Object.fromEntries(
    Object.entries(args).flatMap(([name, value]): [string, unknown][] => {
      const types = isSuspect(value) ? typesOf(fields[name]) : undefined;
      if (!types) return [[name, value]];
      if (value === null) return types.includes("null") || required.includes(name) ? [[name, value]] : [];
      return [[name, types.includes("string") ? value : unwrapJson(value)]];
    }),
  );
}

function isSuspect(value: unknown): boolean {
  return value === null || (typeof value === "string" && /^\s*[[{]/.test(value));
}

/** The arguments that a closed schema does not declare, and that upstream will so refuse. */
export function unknownArguments(args: JsonObject, { inputSchema }: Tool): readonly string[] {
  if (inputSchema.additionalProperties !== false) return [];
  const fields = propertiesOf(inputSchema);
  return Object.keys(args).filter((name) => !Object.hasOwn(fields, name));
}

/** `undefined` when the schema does not say. Tutu uses `$ref` only for objects. */
function typesOf(schema: unknown): readonly unknown[] | undefined {
  if (!isJsonObject(schema)) return undefined;
  if (schema.type !== undefined) return [schema.type].flat();
  if (schema.$ref !== undefined) return ["object"];
  const branches = schema.anyOf ?? schema.oneOf;
  if (!Array.isArray(branches)) return undefined;
  const types = branches.map(typesOf);
  return types.includes(undefined) ? undefined : types.flat();
}
