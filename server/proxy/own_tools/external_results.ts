import { z } from "zod";
import { isJsonObject } from "../../json/json_object.ts";
import { unwrapJson } from "../../mcp/unwrap_json.ts";

const MOST_RESULTS = 50;

/** One result or a list of them, each as JSON text, as the value itself, or still inside its MCP envelope. */
function payloadsOf(given: unknown): readonly unknown[] {
  const value = unwrapJson(given);
  if (Array.isArray(value)) return value.filter((item) => item !== "" && item !== null).flatMap(payloadsOf);
  if (!isJsonObject(value)) return [undefined];
  if (!Array.isArray(value.content)) return [typeof given === "string" ? given : JSON.stringify(value)];
  if (value.isError === true) return [];
  const text = value.content.find((part) => isJsonObject(part) && typeof part.text === "string")?.text;
  return payloadsOf(text);
}

/** `tool_result_json`, as the text of each payload. */
export const externalResults: z.ZodType<readonly string[]> = z.preprocess(
  payloadsOf,
  z.array(z.string("is not a JSON object: pass each result whole, as it came"))
    .max(MOST_RESULTS, `holds more than the limit of ${MOST_RESULTS} results`),
);
