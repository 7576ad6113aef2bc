import type { JsonObject } from "../json/json_object.ts";
import type { LazyText, WireText } from "./wire_text.ts";

export interface ContentPart extends JsonObject {
  readonly type: string;
  readonly text?: string;
}

/** A `tools/call` result. `structuredContent`, `_meta` and fields that we do not know are kept. */
export interface ToolResult extends JsonObject {
  readonly content: readonly ContentPart[];
  readonly isError?: boolean;
}

const WIRE_TEXT = Symbol("wire text");

interface WirePart extends ContentPart {
  readonly [WIRE_TEXT]?: WireText;
}

/** One getter for all parts: a new one for each would keep its text alive until a full collection. */
const DECODED_ON_READING = {
  enumerable: true,
  get(this: WirePart): string {
    return String(this[WIRE_TEXT]);
  },
};

export function textResult(text: string, isError = false): ToolResult {
  return { content: [{ type: "text", text }], isError };
}

export function jsonResult(payload: unknown, isError = false): ToolResult {
  return textResult(JSON.stringify(payload), isError);
}

/** The first text part, which is where Tutu puts its payload. */
export function payloadText(result: ToolResult): string | undefined {
  return lazyPayload(result)?.toString();
}

/** The same text, left in its bytes if it still has them. */
export function lazyPayload(result: ToolResult): LazyText | undefined {
  const part = result.content.find((part) => part.type === "text");
  return part && (wireTextOf(part) ?? part.text);
}

/** The result with another text in that part. Any reader finds a string there; a copy of the part has only that. */
export function withPayload(result: ToolResult, text: LazyText): ToolResult {
  const index = result.content.findIndex((part) => part.type === "text");
  return {
    ...result,
    content: result.content.map((part, at) => at === index ? withPartText(part, text) : part),
  };
}

export function wireTextOf(part: ContentPart): WireText | undefined {
  return (part as WirePart)[WIRE_TEXT];
}

function withPartText(part: ContentPart, text: LazyText): ContentPart {
  // Not a spread, which would read the old text.
  const copy = Object.fromEntries(
    Object.keys(part).filter((key) => key !== "text").map((key) => [key, part[key]]),
  );
  if (typeof text === "string") return Object.assign(copy, { text }) as ContentPart;
  Object.defineProperty(copy, WIRE_TEXT, { value: text });
  return Object.defineProperty(copy, "text", DECODED_ON_READING) as ContentPart;
}
