import { parseExactJson } from "../json/exact_json.ts";
import { nestsDeeper } from "../json/nests_deeper.ts";
import { MESSAGE_NESTING } from "./message_limits.ts";

/**
 * The value inside a JSON string, which is how some clients send objects and lists; anything else as it is.
 * A message's limit on nesting does not see into strings, so it is held here again.
 */
export function unwrapJson(value: unknown): unknown {
  if (typeof value !== "string" || nestsDeeper(value, MESSAGE_NESTING)) return value;
  try {
    return parseExactJson(value);
  } catch {
    return value;
  }
}
