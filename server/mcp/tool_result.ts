import type { JsonObject } from "../json/json_object.ts";

export interface ContentPart extends JsonObject {
  readonly type: string;
  readonly text?: string;
}

/** A `tools/call` result. `structuredContent`, `_meta` and fields that we do not know are kept. */
export interface ToolResult extends JsonObject {
  readonly content: readonly ContentPart[];
  readonly isError?: boolean;
}

export function textResult(text: string, isError = false): ToolResult {
  return { content: [{ type: "text", text }], isError };
}

export function jsonResult(payload: unknown, isError = false): ToolResult {
  return textResult(JSON.stringify(payload), isError);
}

/** The first text part, which is where Tutu puts its payload. */
export function payloadText(result: ToolResult): string | undefined {
  return result.content.find((part) => part.type === "text")?.text;
}

/** The result with another text in that part. */
export function withPayload(result: ToolResult, text: string): ToolResult {
  const index = result.content.findIndex((part) => part.type === "text");
  return { ...result, content: result.content.map((part, at) => at === index ? { ...part, text } : part) };
}
