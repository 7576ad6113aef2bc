import type { Failure } from "../mcp/failure.ts";
import type { ToolResult } from "../mcp/tool_result.ts";
import type { CallOutcome } from "../report/trace_report.ts";
import type { ResultNotes } from "../tutu/notes/result_notes.ts";
import type { QueryRecord } from "./conversations/entries.ts";

/** A result, with what the log may say about it. */
export interface Reply {
  readonly result: ToolResult;
  readonly outcome: CallOutcome;
  /** A failure's status or a verdict. */
  readonly status?: string;
  /** The tool that `call_tool` ran. */
  readonly ran?: string;
  /** The result is the answer to a query: the pages that it was made of, and what they leave open. */
  readonly query?: { readonly record: QueryRecord; readonly notes: ResultNotes };
}

export function failureReply(failure: Failure, tool: string): Reply {
  const { status } = failure;
  const outcome = status === "invalid_arguments"
    ? "tool_error"
    : status === "fixture_not_found"
    ? "fixture_miss"
    : "upstream_failure";
  return { result: failure.toResult(tool), outcome, status };
}
