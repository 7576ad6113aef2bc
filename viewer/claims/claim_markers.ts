/**
 * The Markdown lexer keeps no offsets. So each claim's two offsets are written into the text as private-use
 * characters, which pass through the lexer like letters and are taken out again when the text is drawn.
 */
import type { Claim } from "../../server/report/grounding_report.ts";

export type Piece = string | { readonly claim: number; readonly opens: boolean };

const OPEN = "\ue010";
const CLOSE = "\ue011";
/** A claim's index follows in the ten characters from here, one for each digit. */
const ZERO = 0xe000;
const MARKER = /([\ue010\ue011][\ue000-\ue009]+)/;
const RESERVED = /[\ue000-\ue011]/g;
/** The lexer decodes these, and an answer must not be able to mark itself. */
const ENTITY_OF_MARKER = /&(?=#(?:x0*e0[01][\da-f]|0*573[4-6]\d);)/gi;
/** A marker on the outer side of these would stop them from being emphasis or a cell's border. */
const SYNTAX = /[\s*_~`|]/;

export function insertMarkers(text: string, claims: readonly Pick<Claim, "start" | "end">[]): string {
  const clean = text.replace(RESERVED, "\ufffd").replace(ENTITY_OF_MARKER, "\ufffd");
  const markers = claims.flatMap(({ start, end }, index) => {
    while (start < end && SYNTAX.test(clean[start] ?? "")) start++;
    while (start < end && SYNTAX.test(clean[end - 1] ?? "")) end--;
    if (start >= end) return [];
    if (clean[start - 1] === "<" && clean[end] === ">") [start, end] = [start - 1, end + 1];
    const digits = [...String(index)].map((digit) => String.fromCharCode(ZERO + Number(digit))).join("");
    return [{ at: start, marker: OPEN + digits }, { at: end, marker: CLOSE + digits }];
  }).sort((a, b) => a.at - b.at);
  const marked = markers.map(({ at, marker }, index) =>
    clean.slice(markers[index - 1]?.at ?? 0, at) + marker
  );
  return marked.join("") + clean.slice(markers.at(-1)?.at ?? 0);
}

export function splitMarkers(text: string): Piece[] {
  return text.split(MARKER).flatMap((part, index): Piece[] => {
    if (index % 2 === 0) return part ? [part] : [];
    const digits = [...part.slice(1)].map((char) => char.charCodeAt(0) - ZERO);
    return [{ claim: Number(digits.join("")), opens: part[0] === OPEN }];
  });
}

export function stripMarkers(text: string): string {
  return text.replace(RESERVED, "");
}

export function onlyMarkers(text: string): string[] {
  return text.split(MARKER).filter((_, index) => index % 2 === 1);
}
