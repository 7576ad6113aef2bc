import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { isRecord, mapFields } from "../json/records.ts";

/** Keywords whose keys are names, so a `title` or `description` directly under one is an argument. */
const SCHEMAS_BY_NAME = new Set([
  "properties",
  "patternProperties",
  "dependentSchemas",
  "$defs",
  "definitions",
]);

/** Keywords that hold a schema or a list of them. All others, such as `default` and `enum`, hold data. */
const NESTED_SCHEMAS = new Set([
  ...["anyOf", "oneOf", "allOf", "not", "if", "then", "else"],
  ...["items", "prefixItems", "additionalItems", "unevaluatedItems", "contains"],
  ...["additionalProperties", "unevaluatedProperties", "propertyNames", "contentSchema"],
]);

export interface SchemaPlace {
  /** The names of the fields and definitions that lead here; empty at the root. */
  readonly names: readonly string[];
  /** Set when this is the schema of one of the tool's own arguments. */
  readonly argument?: string;
}

type Rewrite = (schema: JsonObject, place: SchemaPlace) => JsonObject;

/** Applies `rewrite` to a schema and to every schema inside it, outer ones first. A `$ref` is not followed. */
export function mapSchema(root: JsonObject, rewrite: Rewrite): JsonObject {
  function visit(node: unknown, place: SchemaPlace): unknown {
    if (Array.isArray(node)) return node.map((item) => visit(item, place));
    if (!isRecord(node)) return node;
    return mapFields(rewrite(node, place), (value, keyword) => {
      if (NESTED_SCHEMAS.has(keyword)) return visit(value, { names: place.names });
      if (!SCHEMAS_BY_NAME.has(keyword) || !isJsonObject(value)) return value;
      const holdsArguments = node === root && keyword === "properties";
      return mapFields(
        value,
        (inner, name) =>
          visit(inner, { names: [...place.names, name], argument: holdsArguments ? name : undefined }),
      );
    });
  }
  return visit(root, { names: [] }) as JsonObject;
}

export function propertiesOf(schema: JsonObject): JsonObject {
  return isJsonObject(schema.properties) ? schema.properties : {};
}

/** The schema and all that stand for the same field: its branches, its items and what it refers to. */
export function formsOf(schema: unknown, root: JsonObject): readonly JsonObject[] {
  const forms = new Set<JsonObject>();
  function collect(node: unknown): void {
    if (Array.isArray(node)) return node.forEach(collect);
    if (!isJsonObject(node) || forms.has(node)) return;
    forms.add(node);
    collect([node.anyOf, node.oneOf, node.allOf, node.items, referredTo(node.$ref, root)]);
  }
  collect(schema);
  return [...forms];
}

function referredTo(ref: unknown, root: JsonObject): unknown {
  if (typeof ref !== "string" || !ref.startsWith("#/")) return undefined;
  return ref.slice(2).split("/")
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((node, step) => isJsonObject(node) ? node[step] : undefined, root);
}

/** The values that the schema lists for a field; empty when it lists none. */
export function enumOf(schema: unknown, root: JsonObject): readonly unknown[] {
  return formsOf(schema, root).flatMap((form) => Array.isArray(form.enum) ? form.enum : []);
}
