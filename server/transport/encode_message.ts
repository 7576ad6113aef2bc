import { Buffer } from "node:buffer";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { joinBytesBriefly } from "../mcp/join_bytes.ts";
import { lazyPayload, type ToolResult, withPayload } from "../mcp/tool_result.ts";
import { WireText } from "../mcp/wire_text.ts";

/** It never leaves the process, so no text from outside can hold it. */
const STAND_IN = crypto.randomUUID();
const JSON_REPLY = { headers: { "content-type": "application/json" } };

/** The bytes of a JSON-RPC message, in pieces. A text that is still in Tutu's bytes goes out as those. */
export function encodeMessage(message: JsonObject): readonly Uint8Array[] {
  const result = isToolResult(message.result) ? message.result : undefined;
  const text = result && lazyPayload(result);
  if (!result || !(text instanceof WireText)) return [Buffer.from(JSON.stringify(message))];
  const [before, after] = JSON.stringify({ ...message, result: withPayload(result, STAND_IN) }).split(
    STAND_IN,
  );
  return [Buffer.from(before!), ...text.pieces, Buffer.from(after!)];
}

export function messageResponse(message: JsonObject): Response {
  // A `Response` copies its body as it is made.
  return new Response(joinBytesBriefly(encodeMessage(message)), JSON_REPLY);
}

function isToolResult(result: unknown): result is ToolResult {
  return isJsonObject(result) && Array.isArray(result.content) && result.content.every(isJsonObject);
}
