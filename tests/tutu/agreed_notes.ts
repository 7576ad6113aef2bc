import assert from "node:assert/strict";
import type { NoteOptions } from "../../server/tutu/notes/note_context.ts";
import { resultNotes } from "../../server/tutu/notes/result_notes.ts";
import { type ParsedResult, parseResult } from "../../server/tutu/parse_result.ts";
import { asWireText } from "../support/as_wire_text.ts";

/** The notes on a result, having checked that a search's outline alone gives the same. */
export function agreedNotes(result: ParsedResult, options: NoteOptions) {
  const notes = resultNotes(result, options);
  const outline = result.search && asWireText(result.text).outline;
  if (outline) {
    const outlined = parseResult({ tool: result.tool, arguments: result.arguments, text: outline });
    assert.deepEqual(resultNotes(outlined, options), notes, "NOTES_OUTLINE lacks a field that a note reads");
  }
  return notes;
}
