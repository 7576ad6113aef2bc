import { propertiesOf } from "../catalog/schema_tree.ts";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { omit, withoutNulls } from "../json/records.ts";
import type { Tool } from "../mcp/tool.ts";
import { unwrapJson } from "../mcp/unwrap_json.ts";

/**
 * Undoes what clients do to arguments that Tutu would reject: an object or a list sent as a JSON string, `""` or an
 * impossible `null` for an optional argument, and `checkout_ref` sent whole. All else is forwarded as it came.
 */
export function mendArguments(given: JsonObject, { inputSchema }: Tool): JsonObject {
  const required = Array.isArray(inputSchema.required) ? inputSchema.required : [];
  const fields = propertiesOf(inputSchema);
  const args = Object.fromEntries(
    Object.entries(given).flatMap(([name, value]): [string, unknown][] => {
      const types = typesOf(fields[name]);
      const isUnset = value === "" || (value === null && types?.includes("null") === false);
      if (isUnset) return required.includes(name) ? [[name, value]] : [];
      return [[name, isJsonText(value) && types?.includes("string") === false ? unwrapJson(value) : value]];
    }),
  );
  const nested = "checkout_ref" in fields ? undefined : unwrapJson(args.checkout_ref);
  return isJsonObject(nested) ? { ...nested, ...withoutNulls(omit(args, "checkout_ref")) } : args;
}

function isJsonText(value: unknown): boolean {
  return typeof value === "string" && /^\s*[[{]/.test(value);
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
