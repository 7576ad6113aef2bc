import { isJsonObject, tryParseJson } from "../json/json_object.ts";
import { payloadText, type ToolResult } from "../mcp/tool_result.ts";

/** Tutu's errors have no codes. Its validator names the model at fault: the arguments, or a supplier's reply. */
const VALIDATED_MODEL = /validation errors? for (\w+)/;
const OUTAGE_WORDS = [
  "timeout",
  "timed out",
  "unavailable",
  "connect",
  "internal",
  "temporar",
  "try again",
  "too many requests",
  "bad gateway",
  "server error",
  "unknown error",
];
const OUTAGE_STATUS = /(?:http|status|code|error|returned)\W{0,3}(?:5\d\d|429)\b/;
const REJECTION_WORDS = [
  "could not resolve",
  "cannot search",
  "require",
  "must ",
  "unknown ",
  "unsupported",
  "not supported",
  "not found",
  "not accepted",
];
const LISTS_UNAVAILABLE_MODES = /"unavailable":\s*\[\s*\{/;

/**
 * Whether a result tells of Tutu's bad moment and not of the call: such a result is neither cached nor recorded.
 * An error that is not recognisably about the arguments counts as one.
 */
export function isServerFault(result: ToolResult): boolean {
  const text = payloadText(result) ?? "";
  if (!result.isError) return hasFailedMode(text);
  const lower = text.toLowerCase();
  const model = VALIDATED_MODEL.exec(lower)?.[1];
  if (model) return !model.endsWith("arguments");
  const says = (words: string): boolean => lower.includes(words);
  return OUTAGE_WORDS.some(says) || OUTAGE_STATUS.test(lower) || !REJECTION_WORDS.some(says);
}

/** A multitransport search succeeds when one of its modes is down, and says so in `meta.unavailable`. */
function hasFailedMode(text: string): boolean {
  const payload = LISTS_UNAVAILABLE_MODES.test(text) ? tryParseJson(text) : undefined;
  const modes = isJsonObject(payload) && isJsonObject(payload.meta) ? payload.meta.unavailable : undefined;
  return Array.isArray(modes) && modes.some((mode) => isJsonObject(mode) && mode.reason !== "no_route");
}
