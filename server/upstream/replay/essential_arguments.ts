import { canonicalJson } from "../../json/canonical_json.ts";
import { isExactInteger } from "../../json/exact_json.ts";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { isRecord } from "../../json/records.ts";
import type { Tool, ToolCall } from "../../mcp/tool.ts";

/** Tutu names its aliases only in prose. One counts where the tool declares the field that it stands for. */
const FIELD_ALIASES: ReadonlyMap<string, string> = new Map([
  ["from_city", "origin"],
  ["to_city", "destination"],
  ["checkin_date", "check_in"],
  ["checkout_date", "check_out"],
  ["hotel_id", "offer_id"],
  ["hotel_geo_id", "offer_id"],
  ["transport", "product_type"],
]);
const PRODUCT_SYNONYMS: ReadonlyMap<unknown, string> = new Map([["railway", "rail"]]);

/** A call's arguments without what cannot change its result: nulls, empty values, defaults and aliases. */
export function essentialArguments(call: ToolCall, tool: Tool | undefined): JsonObject {
  const essential = new Map<string, unknown>();
  const given = Object.entries(withoutEmpties(call.arguments) ?? {})
    .sort(([a], [b]) => Number(FIELD_ALIASES.has(a)) - Number(FIELD_ALIASES.has(b)) || a.localeCompare(b));
  for (const [name, raw] of given) {
    const meant = FIELD_ALIASES.get(name);
    const field = meant !== undefined && fieldSchema(tool, meant) ? meant : name;
    const value = field === "product_type" ? PRODUCT_SYNONYMS.get(raw) ?? raw : raw;
    // An alias that contradicts its field makes a different call.
    const contradicts = essential.has(field) && looseJson(essential.get(field)) !== looseJson(value);
    essential.set(contradicts ? name : field, value);
  }
  return Object.fromEntries(
    [...essential].filter(([field, value]) => looseJson(value) !== looseJson(defaultOf(tool, field))),
  );
}

export function defaultOf(tool: Tool | undefined, field: string): unknown {
  return fieldSchema(tool, field)?.default ?? null;
}

/** Equal for values that Tutu takes as equal: it reads "2" as 2. */
export function looseJson(value: unknown): string {
  return canonicalJson(withTextLeaves(value));
}

function fieldSchema(tool: Tool | undefined, field: string): JsonObject | undefined {
  const properties = tool?.inputSchema.properties;
  const schema = isJsonObject(properties) && Object.hasOwn(properties, field) ? properties[field] : undefined;
  return isJsonObject(schema) ? schema : undefined;
}

function withoutEmpties(value: unknown): unknown {
  if (value === null || value === "") return undefined;
  if (Array.isArray(value)) {
    return value.length === 0 ? undefined : value.map((item) => withoutEmpties(item) ?? null);
  }
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).map(([key, inner]) => [key, withoutEmpties(inner)] as const)
    .filter(([, inner]) => inner !== undefined);
  return kept.length === 0 ? undefined : Object.fromEntries(kept);
}

function withTextLeaves(value: unknown): unknown {
  if (value === null || value === undefined) return null;
  if (isExactInteger(value)) return JSON.stringify(value);
  if (Array.isArray(value)) return value.map(withTextLeaves);
  if (!isJsonObject(value)) return String(value).normalize();
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, withTextLeaves(inner)]));
}
