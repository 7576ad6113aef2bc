import type { JsonObject } from "../json/json_object.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { ResultNotes } from "../tutu/notes/result_notes.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";

/** The most calls to Tutu that one query makes. */
export const MOST_CALLS = 12;

/** One call that was made for a query. It has no result if it failed or ran out of time. */
export interface Page {
  readonly call: ToolCall;
  readonly result?: ParsedResult;
}

/** A question that Tutu cannot answer in one call. It has no state: both methods go by the pages read so far. */
export interface Query {
  /** The calls that could still change the answer and can be made together, the most useful first. */
  next(pages: readonly Page[]): readonly ToolCall[];
  /** `undefined` when the pages give nothing to answer from, and so the first of them is the reply. */
  answer(pages: readonly Page[]): QueryAnswer | undefined;
}

export interface QueryAnswer {
  /** In the shape of Tutu's own result, so that refs, notes and the checker read it as any other. */
  readonly payload: JsonObject;
  /** No unread or failed page could change the answer. */
  readonly complete: boolean;
  readonly notes: ResultNotes;
  /** The rows that pass the query, on all pages. */
  readonly matches?: readonly Match[];
}

export interface Match {
  readonly page: Page;
  readonly pointer: string;
  /** As the answer shows it. */
  readonly row: JsonObject;
  readonly price: number | undefined;
  /** The lowest comes first. A row that lacks what the list is sorted by has `Infinity`. */
  readonly rank: number;
}

/** Whether something passes a filter; `undefined` when Tutu does not state what the filter asks about. */
export type Fit = boolean | undefined;

export function allFit(fits: readonly Fit[]): Fit {
  return fits.includes(false) ? false : fits.includes(undefined) ? undefined : true;
}

export function byRank(a: { readonly rank: number }, b: { readonly rank: number }): number {
  return a.rank === b.rank ? 0 : a.rank - b.rank;
}
