import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import type { Tool } from "../mcp/tool.ts";
import { payloadText, type ToolResult, withPayload } from "../mcp/tool_result.ts";

/** A client that shows the model only `structuredContent` would never see the lean text or its refs. */
export function withLeanText({ structuredContent: _whole, ...result }: ToolResult, text: string): ToolResult {
  return withPayload(result, text);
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
  return withPayload(noted, withOpening(text, notes));
}

/** The text of a JSON object with `notes` before its own members. */
export function withOpening(object: string, notes: JsonObject): string {
  const opening = JSON.stringify(notes).slice(0, -1);
  if (opening === "{") return object;
  const members = object.slice(object.indexOf("{") + 1);
  return opening + (/^\s*\}/.test(members) ? "" : ",") + members;
}

/** Some clients show the model only `structuredContent`. A closed output schema would fail on our keys. */
function withStructuredNotes(result: ToolResult, notes: JsonObject, { outputSchema }: Tool): ToolResult {
  const closed = isJsonObject(outputSchema) && outputSchema.additionalProperties === false;
  if (closed || !isJsonObject(result.structuredContent)) return result;
  return { ...result, structuredContent: { ...notes, ...result.structuredContent } };
}
