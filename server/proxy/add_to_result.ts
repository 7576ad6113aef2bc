import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";
import { type ContentPart, payloadText, type ToolResult } from "../mcp/tool_result.ts";
import { encodeWireText, keepWireText, wireTextOf } from "../mcp/wire_text.ts";

const OPEN_BRACE = 0x7b;

/** A client that shows the model only `structuredContent` would never see the lean text or its refs. */
export function withLeanText({ structuredContent: _whole, ...result }: ToolResult, text: string): ToolResult {
  return withPayloadText(result, text);
}

function withPayloadText(result: ToolResult, text: string): ToolResult {
  const index = result.content.findIndex((part) => part.type === "text");
  return { ...result, content: result.content.map((part, at) => at === index ? { ...part, text } : part) };
}

/** Adds a text part of our own after upstream's. */
export function withText(result: ToolResult, text: string | undefined): ToolResult {
  return text === undefined ? result : { ...result, content: [...result.content, { type: "text", text }] };
}

/**
 * Splices our `_` keys in front of Tutu's own bytes, where a client that cuts a long result keeps them.
 * A payload that is no JSON object gets them as a text part of their own.
 */
export function withNotes(result: ToolResult, notes: JsonObject, isObject: boolean, tool: Tool): ToolResult {
  const json = JSON.stringify(notes);
  if (json === "{}") return result;
  const noted = withStructuredNotes(result, notes, tool);
  const text = payloadText(result);
  if (text === undefined || !isObject) return withText(noted, json);
  const members = text.slice(text.indexOf("{") + 1);
  const opening = json.slice(0, -1) + (/^\s*\}/.test(members) ? "" : ",");
  const spliced = withPayloadText(noted, opening + members);
  spliceWireText(result.content[0], spliced.content[0]!, opening);
  return spliced;
}

/** The same splice on the bytes that the payload came in: `opening` takes the place of its first brace. */
function spliceWireText(original: ContentPart | undefined, spliced: ContentPart, opening: string): void {
  const [first, ...others] = wireTextOf(original) ?? [];
  if (spliced === original || first?.[0] !== OPEN_BRACE) return;
  keepWireText(spliced, [encodeWireText(opening), first.subarray(1), ...others]);
}

/** Some clients show the model only `structuredContent`. A closed output schema would fail on our keys. */
function withStructuredNotes(result: ToolResult, notes: JsonObject, { outputSchema }: Tool): ToolResult {
  const closed = isJsonObject(outputSchema) && outputSchema.additionalProperties === false;
  if (closed || !isJsonObject(result.structuredContent)) return result;
  return { ...result, structuredContent: { ...notes, ...result.structuredContent } };
}
