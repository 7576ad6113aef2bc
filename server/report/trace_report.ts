/**
 * The trace report: an eval run, or one live conversation. Saved reports outlive the code, so within a version a
 * field may only be added, as an optional one; readers ignore what they do not know.
 */
import type { JsonObject } from "../json/json_object.ts";
import type { GateDecision } from "./gate_verdict.ts";
import type { GroundingReport } from "./grounding_report.ts";
import type { Comparison, TokenCount, TokenUsage, VariantSummary } from "./variant_summary.ts";

export const REPORT_FORMAT = "tutu-trace-report";
export const REPORT_VERSION = 1;

export type TraceReport = EvalReport | ConversationReport;

interface ReportBase {
  readonly format: typeof REPORT_FORMAT;
  readonly version: typeof REPORT_VERSION;
  /** ISO 8601. */
  readonly created_at: string;
  readonly data: DataSource;
  readonly traces: readonly Trace[];
  /** Each distinct result text, once. Calls refer to it by index. */
  readonly results: readonly string[];
}

/** What the proxy saw of one real conversation: a single trace, with no scenario, checks or outcome. */
export interface ConversationReport extends ReportBase {
  readonly kind: "conversation";
  /** Stays the same while the conversation grows, so that a link to a claim outlives a reload. No handle. */
  readonly id?: string;
}

export interface EvalReport extends ReportBase {
  readonly kind: "evals";
  readonly run: RunInfo;
  readonly scenarios: readonly ScenarioInfo[];
  /** In the order in which to show them. */
  readonly variants: readonly VariantSummary[];
  readonly comparisons: readonly Comparison[];
}

export interface DataSource {
  /** With "demo", no price or timetable in the report is Tutu's. */
  readonly source: "demo" | "fixtures" | "live";
  /** The date that the run or the conversation took for today. */
  readonly today: string;
  readonly server?: { readonly name: string; readonly version: string };
}

export interface RunInfo {
  /** A model's name, or `scripted:…` or `demo:…`. */
  readonly agent: string;
  /** False when no model produced the answers, so that no figure says anything about one. */
  readonly measurement: boolean;
  readonly api?: string;
  readonly effort?: string;
  /** Trials asked for, for each scenario and variant. */
  readonly trials: number;
  /** Trials that an interrupted run has not played. */
  readonly pending: number;
}

/** Our own wording, in both of the viewer's languages. */
export interface Phrase {
  readonly en: string;
  readonly ru: string;
}

export interface ScenarioInfo {
  readonly id: string;
  readonly domain: string;
  readonly title: Phrase;
  /** The traveller's first turn. */
  readonly request: string;
  /** The request is complete, so any question to the traveller is a failure. */
  readonly control: boolean;
  /** Why the scenario was not played: the upstream lacks the data that its right answer comes from. */
  readonly skipped?: string;
}

export interface Trace {
  /** Unique within the report, and never a conversation's handle: a saved report gets passed around. */
  readonly id: string;
  /** In the order in which they happened. */
  readonly steps: readonly TraceStep[];
  /** Present exactly in an eval report. */
  readonly trial?: Trial;
}

export type TraceStep = TurnStep | CallStep | AnswerStep;

interface Timed {
  /** ISO 8601. Only a live conversation has times. */
  readonly at?: string;
}

/** What the traveller said. */
export interface TurnStep extends Timed {
  readonly type: "turn";
  readonly text: string;
}

/** What the agent told the traveller; in a live conversation, each text that it had checked. */
export interface AnswerStep extends Timed {
  readonly type: "answer";
  readonly text: string;
  /** With every claim. Offsets are into `text`; sources name a `CallStep.number` of the same trace. */
  readonly grounding: GroundingReport;
}

export const CALL_OUTCOMES = [
  "ok",
  /** The gate stopped it, and nothing went upstream. */
  "stopped",
  /** Tutu or the proxy rejected the call. */
  "tool_error",
  /** The recordings or the demo data hold no such call. */
  "fixture_miss",
  /** A timeout, an outage or a rate limit. */
  "upstream_failure",
  /** The agent's arguments were not a JSON object, so no call was made. */
  "malformed",
] as const;
export type CallOutcome = (typeof CALL_OUTCOMES)[number];

export interface CallStep extends Timed {
  readonly type: "call";
  /** What claims cite. A call that cannot be cited, such as `assess_request`, may have none. */
  readonly number?: number;
  readonly tool: string;
  /** As the agent sent them. Empty for a booking, whose arguments are never kept. */
  readonly arguments: JsonObject;
  /** The text that a malformed call had for arguments. */
  readonly raw_arguments?: string;
  readonly outcome: CallOutcome;
  readonly gate?: GateDecision;
  /** An index into `results`: Tutu's original payload, which pointers address, or else the reply's own text. */
  readonly result?: number;
  /** Why there is no `result`: dropped for space, a booking's (private), or of a kind that is not stored. */
  readonly omitted?: "dropped" | "private" | "not_kept";
  /** The proxy turned the call down itself, as for a bad `ref` or an unknown name, and nothing went upstream. */
  readonly refused?: boolean;
  /** The `_` keys that the proxy added to the result. */
  readonly notes?: JsonObject;
  /** An index into `results`: what the agent read, when that is more than `result` plus `notes` (the lean form). */
  readonly delivered?: number;
  /** On a lean query: the calls to Tutu that the proxy made for it, which are steps of the same trace. */
  readonly query?: { readonly complete: boolean; readonly pages: readonly QueryPage[] };
  /** The agent supplied this result itself (`tool_result_json`); `tool` may then be empty. */
  readonly external?: boolean;
  /** The size of what the agent read. */
  readonly tokens?: TokenCount;
  readonly duration_ms?: number;
}

export interface QueryPage {
  /** A `CallStep.number`. */
  readonly call: number;
  /** How many of its offers passed the query's filters. */
  readonly fitting?: number;
}

export interface Trial {
  /** A `ScenarioInfo.id`. */
  readonly scenario: string;
  /** A `VariantSummary.variant`. */
  readonly variant: string;
  /** From 1, within its scenario and variant. */
  readonly number: number;
  /** A provider's error is neither a pass nor a failure, and enters no figure but its own count. */
  readonly outcome: "passed" | "failed" | "provider_error";
  /** The provider's error, or why the agent gave no answer. */
  readonly error?: string;
  /** The trial passes when all of them do. None uses the groundedness checker. */
  readonly checks: readonly Check[];
  /** The agent questioned the traveller in a control scenario. */
  readonly needless_question: boolean;
  /** Summed over every request to the model. */
  readonly tokens: TokenUsage;
  /** The provider counted far fewer tokens than were sent, so the model did not read them all. */
  readonly truncated_context?: boolean;
  readonly duration_ms: number;
  /** What a scripted agent was written to do. */
  readonly script?: Phrase;
}

export interface Check {
  readonly id: string;
  readonly label: Phrase;
  readonly passed: boolean;
  /** The values that the check looked for, or the offending ones. */
  readonly detail?: string;
}
