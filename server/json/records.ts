import { isExactInteger } from "./exact_json.ts";
import { isJsonObject, type JsonObject } from "./json_object.ts";

/** An object that may be taken apart, which a huge integer kept exact is not. */
export function isRecord(value: unknown): value is JsonObject {
  return isJsonObject(value) && !isExactInteger(value);
}

export function recordsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

export function sameJson(left: unknown, right: unknown): boolean {
  if (typeof left !== "object" || typeof right !== "object") return left === right;
  return JSON.stringify(left) === JSON.stringify(right);
}

export function isEmpty(value: unknown): boolean {
  return value === "" || (typeof value === "object" && value !== null && Object.keys(value).length === 0);
}

export function filterFields(object: JsonObject, keep: (key: string, value: unknown) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key, value]) => keep(key, value)));
}

export function mapFields(object: JsonObject, change: (value: unknown, key: string) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

export function omit(object: JsonObject, ...keys: readonly string[]): JsonObject {
  return keys.some((key) => key in object) ? filterFields(object, (key) => !keys.includes(key)) : object;
}

export function withoutNulls(object: JsonObject): JsonObject {
  return filterFields(object, (_key, value) => value !== null && value !== undefined);
}
