import { Buffer } from "node:buffer";
import { parseExactJson } from "../../json/exact_json.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { keepWireText } from "../../mcp/wire_text.ts";

const OPENING = Buffer.from('"text":"');
const CLOSING = Buffer.from('"}]');
const REPLACEMENT = "\uFFFD";
const STAND_IN = crypto.randomUUID();
const decoder = new TextDecoder();

/**
 * Parses a reply of Tutu's usual form, a result with one text, and keeps that text's bytes with it. The text and
 * the rest are parsed apart, which proves where it lies. `undefined` for a reply of any other form.
 */
export function parseTextReply(body: ArrayBuffer): JsonObject | undefined {
  const bytes = Buffer.from(body);
  const opening = bytes.indexOf(OPENING);
  const [start, end] = [opening + OPENING.length, bytes.lastIndexOf(CLOSING)];
  if (opening < 0 || end < start) return undefined;
  try {
    const around = bytes.toString("utf8", 0, start) + STAND_IN + bytes.toString("utf8", end);
    const message = parseExactJson(around) as { result?: { content?: { type: string; text: string }[] } };
    const part = message.result?.content?.[0];
    if (part?.text !== STAND_IN) return undefined;
    part.text = JSON.parse(decoder.decode(bytes.subarray(start - 1, end + 1)));
    // Bytes that were no UTF-8 must not reach a client.
    if (!part.text.includes(REPLACEMENT)) keepWireText(part, [bytes.subarray(start, end)]);
    return message;
  } catch {
    return undefined;
  }
}
