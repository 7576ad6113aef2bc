import { Buffer } from "node:buffer";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { joinBytesBriefly } from "../mcp/join_bytes.ts";
import { lazyPayload, type ToolResult, withPayload } from "../mcp/tool_result.ts";
import { WireText } from "../mcp/wire_text.ts";

/** It never leaves the process, so no text from outside can hold it. */
const STAND_IN = crypto.randomUUID();

/** A result with a stand-in for a text that is still in Tutu's bytes, so that serialising it costs nothing. */
export interface HeldText {
  readonly result: ToolResult;
  readonly text: WireText;
}

export function holdText(result: ToolResult): HeldText | undefined {
  const text = lazyPayload(result);
  return text instanceof WireText ? { result: withPayload(result, STAND_IN), text } : undefined;
}

/** The bytes of a message that was made from the held result, with the text back in it. */
export function restoreText(json: string, { text }: HeldText): readonly Uint8Array[] {
  const at = json.indexOf(STAND_IN);
  if (at < 0) return [Buffer.from(json)];
  return [Buffer.from(json.slice(0, at)), ...text.pieces, Buffer.from(json.slice(at + STAND_IN.length))];
}

/** The bytes of any JSON-RPC message. */
export function encodeMessage(message: JsonObject): readonly Uint8Array[] {
  const held = isToolResult(message.result) && holdText(message.result);
  return held
    ? restoreText(JSON.stringify({ ...message, result: held.result }), held)
    : [Buffer.from(JSON.stringify(message))];
}

/** A `Response` copies its body as it is made. */
export function responseOf(pieces: readonly Uint8Array[], init: ResponseInit): Response {
  return new Response(joinBytesBriefly(pieces), init);
}

function isToolResult(result: unknown): result is ToolResult {
  return isJsonObject(result) && Array.isArray(result.content) && result.content.every(isJsonObject);
}
