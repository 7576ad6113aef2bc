import { Failure, invalidArguments } from "../mcp/failure.ts";
import { fitPage, shortMarks } from "./fit_page.ts";
import { rowsOf } from "./layout_of.ts";
import { formatUri, type LeanUri, type LoadResult, parseUri } from "./refs.ts";
import { resolveRef, type Target, unknownRef } from "./resolve_ref.ts";
import { largestFitting } from "./token_cap.ts";

/**
 * The `{uri, mime_type, content}` text for a row's original or for held-back rows; `undefined` for a URI that
 * is neither. Throws a `Failure` when the ref is unknown.
 */
export async function leanResource(text: string, load: LoadResult): Promise<string | undefined> {
  const uri = parseUri(text);
  if (!uri) return undefined;
  const target = await resolveRef(uri.ref, load);
  return await (uri.kind === "more" ? heldBackRows(uri, target) : original(uri, target));
}

function heldBackRows(uri: LeanUri, target: Target): Promise<string> {
  const { ref, result, layout } = target;
  if (!layout || target.row) throw unknownRef(uri.ref);
  if (uri.from >= rowsOf(result.payload ?? {}, layout.listKey).length) throw pastTheEnd();
  return fitPage(
    { result, id: ref.id, layout, from: uri.from },
    (page, more) => envelope(uri, target, "application/json", JSON.stringify(page), more),
  );
}

function original(uri: LeanUri, target: Target): Promise<string> {
  const part = target.fare ?? target.row;
  const text = part ? JSON.stringify(part) : target.result.text;
  const isJson = (piece: string): boolean =>
    piece.length === text.length && target.result.payload !== undefined;
  return pieceOf(
    text,
    uri.from,
    (from) => formatUri({ ...uri, from }),
    (piece, more) => envelope(uri, target, isJson(piece) ? "application/json" : "text/plain", piece, more),
  );
}

/** A text above the cap comes as consecutive pieces. This is the longest that fits, beginning at `from`. */
export async function pieceOf(
  text: string,
  from: number,
  uriAt: (from: number) => string,
  deliver: (piece: string, more?: string) => string,
): Promise<string> {
  if (from >= text.length) throw pastTheEnd();
  const fitting = await largestFitting(text.length - from, (length) => {
    const end = characterEnd(text, from + length);
    const more = end < text.length ? `The text goes on: fetch_resource ${uriAt(end)}` : undefined;
    return deliver(text.slice(from, end), more);
  });
  if (fitting === undefined) throw new Error("not one character fits the cap");
  return fitting;
}

function envelope(uri: LeanUri, { result }: Target, type: string, content: string, more?: string): string {
  const canonical = formatUri({ ...uri, ref: uri.ref.trim() });
  return JSON.stringify({
    uri: canonical,
    mime_type: type,
    content,
    ...shortMarks(result.payload),
    _more: more,
  });
}

/** Moves a cut that would split a surrogate pair. */
function characterEnd(text: string, end: number): number {
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end;
}

function pastTheEnd(): Failure {
  return invalidArguments("This URI points past the end of its result.", "Copy the URI from _more exactly.");
}
