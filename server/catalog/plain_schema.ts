import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { filterFields, omit } from "../json/records.ts";
import { mapSchema } from "./schema_tree.ts";

/**
 * A schema in which each field has one type: some clients refuse a union, and OpenAI's strict mode has no
 * free-form object, so that one is asked for as JSON text. The proxy still accepts every form that Tutu does.
 */
export function plainSchema(root: JsonObject): JsonObject {
  return mapSchema(root, (schema, { argument }) => {
    const plain = withOneType(schema);
    if (argument === undefined || !isFreeForm(plain)) return plain;
    return { type: "string", description: [plain.description, "As JSON text"].filter(Boolean).join(". ") };
  });
}

function withOneType(schema: JsonObject): JsonObject {
  const own = filterFields(schema, (key, value) => key !== "default" || (value !== null && value !== false));
  const branches = branchesOf(own).filter(({ type }) => type !== "null");
  // Text can spell a number or an object, and a branch with no enum admits the values of one that has.
  const widest = branches.find((branch) => branch.type === "string" && !branch.enum) ??
    (branches.length === 1 || branches.every(isScalar) ? branches[0] : undefined);
  return widest ? { ...withOneType(widest), ...omit(own, "anyOf", "oneOf", "type") } : own;
}

function branchesOf({ anyOf, oneOf, type }: JsonObject): readonly JsonObject[] {
  const branches = anyOf ?? oneOf;
  if (Array.isArray(branches)) return branches.filter(isJsonObject);
  return Array.isArray(type) ? type.map((one) => ({ type: one })) : [];
}

function isScalar({ type }: JsonObject): boolean {
  return type === "string" || type === "integer" || type === "number" || type === "boolean";
}

function isFreeForm(schema: unknown): boolean {
  if (!isJsonObject(schema)) return false;
  return schema.type === "array"
    ? isFreeForm(schema.items)
    : schema.type === "object" && schema.properties === undefined;
}
