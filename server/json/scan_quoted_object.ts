import { isUtf8 } from "node:buffer";
import type { Outline, OutlineMember } from "./outline.ts";
import { QuotedScanner } from "./quoted_scanner.ts";

const QUOTE = 0x22;
const COMMA = 0x2c;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const FAILED = -1;

const decoder = new TextDecoder();
const scratch = new Uint8Array(64 * 1024);

export interface QuotedObject {
  /** The size of the decoded text in UTF-16 units, and in UTF-8. */
  readonly length: number;
  readonly byteLength: number;
  /** The starts and ends, in turn, of the bytes that the outline leaves out. */
  readonly cuts: readonly number[];
}

/**
 * Checks in one pass, building nothing, that `bytes` are a JSON string, quotes included, whose text is a JSON
 * object. `undefined` is no proof of the opposite: it declines rare spellings, such as indented JSON.
 */
export function scanQuotedObject(bytes: Uint8Array, outline: Outline): QuotedObject | undefined {
  if (bytes[0] !== QUOTE || bytes[1] !== OPEN_BRACE || !isUtf8(bytes)) return undefined;
  const scanner = new QuotedScanner(bytes);
  const cuts: number[] = [];
  const end = scanItem(scanner, 1, outline, cuts);
  if (end !== bytes.length - 1 || bytes[end] !== QUOTE) return undefined;
  const byteLength = bytes.length - 2 - scanner.escapeBytes;
  return { length: byteLength - scanner.wideBytes, byteLength, cuts };
}

/** The JSON of a scanned object without its cuts. */
export function cutQuotedObject(bytes: Uint8Array, cuts: readonly number[]): string {
  const kept = bytes.length <= scratch.length ? scratch : new Uint8Array(bytes.length);
  let length = 0;
  for (let cut = 0, at = 1; cut <= cuts.length; cut += 2) {
    for (const end = cut < cuts.length ? cuts[cut]! : bytes.length - 1; at < end; at++) {
      // Any other outer escape lies inside a string, where it means the same to the inner text.
      if (bytes[at] === BACKSLASH && (bytes[at + 1] === QUOTE || bytes[at + 1] === BACKSLASH)) at++;
      kept[length++] = bytes[at]!;
    }
    if (cut < cuts.length) at = cuts[cut + 1]!;
  }
  return decoder.decode(kept.subarray(0, length));
}

function scanValue(scanner: QuotedScanner, start: number, outline: Outline, cuts: number[]): number {
  const { bytes } = scanner;
  if (bytes[start] !== OPEN_BRACKET || bytes[start + 1] === CLOSE_BRACKET) {
    return scanItem(scanner, start, outline, cuts);
  }
  for (let at = start + 1; at >= 0; at = scanner.comma(at)) {
    at = scanItem(scanner, at, outline, cuts);
    if (at < 0) return FAILED;
    if (bytes[at] === CLOSE_BRACKET) return at + 1;
  }
  return FAILED;
}

function scanItem(scanner: QuotedScanner, start: number, outline: Outline, cuts: number[]): number {
  const { bytes } = scanner;
  if (bytes[start] !== OPEN_BRACE || bytes[start + 1] === CLOSE_BRACE) return scanner.value(start);
  for (let at = start + 1; at >= 0;) {
    const { escapes } = scanner;
    const valueStart = scanner.key(at);
    if (valueStart < 0) return FAILED;
    // A key with an escape in it may be a wanted one in another spelling.
    const plain = scanner.escapes === escapes;
    const member = plain ? memberAt(scanner, at, outline) : undefined;
    const end = member?.outline
      ? scanValue(scanner, valueStart, member.outline, cuts)
      : scanner.value(valueStart);
    if (end < 0) return FAILED;
    const next = scanner.comma(end);
    if (plain && !member && !outline.keepsOthers) cutMember(bytes, at, end, next, cuts);
    if (bytes[end] === CLOSE_BRACE) return end + 1;
    at = next;
  }
  return FAILED;
}

/** The key at `start` lies between `\"` and `\"`, with no other backslash in it. */
function memberAt(scanner: QuotedScanner, start: number, { members }: Outline): OutlineMember | undefined {
  const first = start + 2;
  let length = 0;
  while (scanner.bytes[first + length] !== BACKSLASH) length++;
  const candidates = members[length];
  if (!candidates) return undefined;
  // Not `find`: a closure for each key of each row would be a fifth of all that a search allocates.
  for (const member of candidates) if (scanner.spells(member.key, first)) return member;
  return undefined;
}

/** A member goes with the comma after it. The last one has none, and takes that of the last member kept. */
function cutMember(bytes: Uint8Array, start: number, end: number, next: number, cuts: number[]): void {
  if (cuts.length > 0 && cuts[cuts.length - 1] === start) cuts[cuts.length - 1] = next >= 0 ? next : end;
  else cuts.push(start, next >= 0 ? next : end);
  if (next >= 0) return;
  const first = cuts[cuts.length - 2]!;
  if (bytes[first - 1] !== OPEN_BRACE) cuts[cuts.length - 2] = first - (bytes[first - 1] === COMMA ? 1 : 2);
}
