import { Buffer } from "node:buffer";
import { parseExactJson } from "../../json/exact_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { payloadText, type ToolResult, withPayload } from "../../mcp/tool_result.ts";
import { WireText } from "../../mcp/wire_text.ts";
import { NOTES_OUTLINE } from "../../tutu/notes/notes_outline.ts";

const OPENING = Buffer.from('"text":"');
const CLOSING = Buffer.from('"}]');
const STAND_IN = crypto.randomUUID();

/**
 * Parses a reply of Tutu's usual form, a result with one text that is a JSON object, and leaves that text in its
 * bytes. The text and the rest are checked apart, which proves where it lies. `undefined` for any other reply.
 */
export function parseTextReply(body: Uint8Array): JsonObject | undefined {
  const bytes = Buffer.from(body.buffer, body.byteOffset, body.length);
  const opening = bytes.indexOf(OPENING);
  const [start, end] = [opening + OPENING.length, bytes.lastIndexOf(CLOSING)];
  if (opening < 0 || end < start) return undefined;
  const text = WireText.ofObject(body.subarray(start - 1, end + 1), NOTES_OUTLINE);
  if (!text) return undefined;
  try {
    const around = bytes.toString("utf8", 0, start) + STAND_IN + bytes.toString("utf8", end);
    const message = parseExactJson(around) as { result: ToolResult };
    if (payloadText(message.result) !== STAND_IN) return undefined;
    return { ...message, result: withPayload(message.result, text) };
  } catch {
    return undefined;
  }
}
