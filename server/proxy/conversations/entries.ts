/** The stored form of a conversation. Within a version a field may only be added, as an optional one. */
import type { Turn } from "../../traveller/turn.ts";
import type { Declarations } from "../../gate/split_arguments.ts";
import type { JsonObject } from "../../json/json_object.ts";
import type { ToolCall } from "../../mcp/tool.ts";
import type { GateDecision } from "../../report/gate_verdict.ts";
import type { GroundingReport, GroundingVerdict } from "../../report/grounding_report.ts";
import type { CallOutcome } from "../../report/trace_report.ts";
import type { StoredEntry } from "../../store/port.ts";

export const ENTRY_VERSION = 1;

export interface PlannedCall {
  readonly call: ToolCall;
  readonly declarations: Declarations;
}

/** When traces are on and the turn came with a plan to assess, its body is a `PlanBody` in JSON. */
export interface TurnRecord {
  readonly type: "turn";
  readonly turn: Turn;
  /** The fields that the assessment of this turn asked the traveller about. */
  readonly questions: readonly string[];
  /** The planned calls that carried `_sources` or `_assume`. */
  readonly planned: readonly PlannedCall[];
  /** What each planned search is known by, when it comes with no handle. */
  readonly hashes?: readonly string[];
  /** The words rode on another call, so parallel calls may have brought them twice. */
  readonly rode?: true;
  /** It came with the conversation's handle. */
  readonly named?: true;
}

export interface PlanBody {
  /** Only a tool known to be read-only has its arguments here. */
  readonly planned_calls: readonly { readonly tool: string; readonly arguments: JsonObject }[];
  readonly reply: JsonObject;
}

/** Its body is the result, as `encodeResultBody` writes it. */
export interface CallRecord {
  readonly type: "call";
  readonly tool: string;
  /** Empty for a booking, and when they are too large to keep twice; the body has them whole. */
  readonly arguments: JsonObject;
  readonly outcome: CallOutcome;
  /** The result is Tutu's data, which an answer or a later search may rest on. */
  readonly evidence: boolean;
  readonly gate?: GateDecision;
  /** On a stopped call: what its repeat is known by. */
  readonly hash?: string;
  readonly notes?: JsonObject;
  /** On a booking, of which nothing else is kept: the digests of its result's links. */
  readonly links?: readonly string[];
  readonly durationMs?: number;
  /** The agent read the result in its lean form. */
  readonly lean?: true;
  /** The agent never made or saw this call: it is a page that was read for a query, whose entry comes later. */
  readonly page?: true;
  /** The result is the proxy's answer to a query, made of these pages. */
  readonly query?: QueryRecord;
}

export interface QueryRecord {
  readonly complete: boolean;
  /** Each page's entry, and the price at which each of its offers passes the query, by the offer's pointer. */
  readonly pages: readonly {
    readonly id: string;
    readonly fitting?: Readonly<Record<string, number | null>>;
  }[];
}

/** When traces are on, its body is a `CheckBody` in JSON. */
export interface CheckRecord {
  readonly type: "check";
  /** The draft, which the traveller's next turn may reply to. Of a long one, its opening and its end. */
  readonly answer?: string;
  readonly verdict?: GroundingVerdict;
  /** The fields whose assumed values the draft disclosed. */
  readonly disclosed?: readonly string[];
}

export interface CheckBody {
  readonly answer: string;
  readonly report: GroundingReport;
  /** The entry that each call number of the report stood for; the numbers after these are `external`. */
  readonly calls: readonly string[];
  readonly external: readonly string[];
}

/** A call that ended before it could be a `CallRecord`. Only a trace reads it; its body is a `FailureBody` in JSON. */
export interface FailureRecord {
  readonly type: "failure";
  readonly outcome: CallOutcome;
}

export interface FailureBody {
  readonly tool: string;
  /** Empty unless the tool is known to be read-only. */
  readonly arguments: JsonObject;
  /** What the agent was told. Not kept of a booking. */
  readonly reply?: string;
}

/** The only record of a session's own log: it used this conversation. */
export interface UseRecord {
  readonly type: "use";
  readonly handle: string;
  readonly at: number;
}

export type LogRecord = TurnRecord | CallRecord | CheckRecord | FailureRecord | UseRecord;

export type Stamped<Record extends LogRecord> = Record & StoredEntry & {
  readonly version: number;
  /** When it was written, in epoch milliseconds. */
  readonly at?: number;
  /** Something came before it. At the head of a log, that means that the beginning is gone. */
  readonly follows?: true;
  /** A result before it could not be stored. */
  readonly afterGap?: true;
};
export type Entry = Stamped<LogRecord>;
export type CallEntry = Stamped<CallRecord>;
