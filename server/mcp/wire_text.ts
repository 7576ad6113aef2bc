import { Buffer } from "node:buffer";
import type { ContentPart } from "./tool_result.ts";

/** A text as JSON spells it between its quotes, in UTF-8, in pieces. */
export type WireText = readonly Uint8Array[];

const WIRE_TEXT = Symbol("wire text");
const decoder = new TextDecoder();
const QUOTE = Uint8Array.of(0x22);

/**
 * Lets a reply carry the bytes that a part's text arrived in, which spares escaping and encoding it again. They are
 * not enumerable, so a copy of the part, whose text may differ, does not have them.
 */
export function keepWireText(part: ContentPart, pieces: WireText): void {
  Object.defineProperty(part, WIRE_TEXT, { value: pieces });
}

export function wireTextOf(part: ContentPart | undefined): WireText | undefined {
  return (part as { readonly [WIRE_TEXT]?: WireText } | undefined)?.[WIRE_TEXT];
}

export function encodeWireText(text: string): Uint8Array {
  return Buffer.from(JSON.stringify(text).slice(1, -1));
}

export function decodeWireText(bytes: Uint8Array): string {
  return JSON.parse(decoder.decode(joinBytes([QUOTE, bytes, QUOTE])));
}

/** A copy, in a buffer of its own. */
export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
