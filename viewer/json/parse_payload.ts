import { isExactInteger, parseExactJson } from "../../server/json/exact_json.ts";

/** Older browsers lack it, and round integers above 2^53. */
const HAS_EXACT_JSON = "rawJSON" in JSON;

/** A result's JSON value; a playbook or an error stays the text that it is. */
export function parsePayload(text: string): unknown {
  try {
    return HAS_EXACT_JSON ? parseExactJson(text) : JSON.parse(text);
  } catch {
    return text;
  }
}

export function isBranch(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !(HAS_EXACT_JSON && isExactInteger(value));
}
