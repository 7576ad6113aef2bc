import { Buffer } from "node:buffer";
import type { Outline } from "../json/outline.ts";
import { cutQuotedObject, scanQuotedObject } from "../json/scan_quoted_object.ts";
import { joinBytesBriefly } from "./join_bytes.ts";

/** A text that may not have been decoded yet. `String(text)` decodes it, and `length` does not. */
export type LazyText = string | WireText;

const decoder = new TextDecoder();
const QUOTE = Uint8Array.of(0x22);

/**
 * A text in the bytes that it came in: as JSON spells it between its quotes, in UTF-8. It goes to the client and
 * into the memory store as those, and is decoded only for a reader who needs all of it.
 */
export class WireText {
  #scanned?: { readonly quoted: Uint8Array; readonly cuts: readonly number[] };
  #outline?: string;
  #text?: string;

  private constructor(
    readonly pieces: readonly Uint8Array[],
    /** The size of the decoded text in UTF-16 units, and in UTF-8. */
    readonly length: number,
    readonly byteLength: number,
  ) {}

  /** From a JSON string, quotes included, that holds a JSON object. `undefined` if the scan cannot vouch for it. */
  static ofObject(quoted: Uint8Array, outline: Outline): WireText | undefined {
    const scan = scanQuotedObject(quoted, outline);
    if (!scan) return undefined;
    const text = new WireText([quoted.subarray(1, -1)], scan.length, scan.byteLength);
    if (scan.cuts.length > 0) text.#scanned = { quoted, cuts: scan.cuts };
    return text;
  }

  /** This text with `start` in place of its first `replaced` characters, which must be plain ASCII. */
  withStart(start: string, replaced = 0): WireText {
    const [first, ...others] = this.pieces;
    return new WireText(
      [Buffer.from(JSON.stringify(start).slice(1, -1)), first!.subarray(replaced), ...others],
      start.length + this.length - replaced,
      Buffer.byteLength(start) + this.byteLength - replaced,
    );
  }

  /** The object with only the members that its outline keeps, or `undefined` when that is all of them. */
  get outline(): string | undefined {
    if (this.#scanned) this.#outline = cutQuotedObject(this.#scanned.quoted, this.#scanned.cuts);
    this.#scanned = undefined;
    return this.#outline;
  }

  toString(): string {
    return this.#text ??= decodeWireText(this.pieces);
  }
}

export function outlineIn(text: LazyText): string | undefined {
  return typeof text === "string" ? undefined : text.outline;
}

export function decodeWireText(pieces: readonly Uint8Array[]): string {
  return JSON.parse(decoder.decode(joinBytesBriefly([QUOTE, ...pieces, QUOTE])));
}
