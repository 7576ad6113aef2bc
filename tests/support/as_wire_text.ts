import assert from "node:assert/strict";
import { WireText } from "../../server/mcp/wire_text.ts";
import { NOTES_OUTLINE } from "../../server/tutu/notes/notes_outline.ts";

/** The JSON of an object, as it is when it has just come from Tutu. */
export function asWireText(json: string) {
  const text = WireText.ofObject(new TextEncoder().encode(JSON.stringify(json)), NOTES_OUTLINE);
  assert.ok(text, `the scan declined ${json.slice(0, 100)}`);
  return text;
}
