import { isJsonObject } from "./json_object.ts";

/** JSON with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key: string, inner: unknown): unknown => {
    if (!isJsonObject(inner)) return inner;
    const keys = Object.keys(inner);
    return keys.length < 2 ? inner : Object.fromEntries(keys.sort().map((key) => [key, inner[key]]));
  });
}
