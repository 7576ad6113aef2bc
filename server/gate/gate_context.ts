import type { Way } from "../mcp/profile.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { Assumption } from "../report/gate_verdict.ts";
import type { Today, Turn } from "../traveller/turn.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";

/** A search that the gate let through. */
export interface PastSearch {
  readonly call: ToolCall;
  /** How many turns came after it. */
  readonly turnsAgo: number;
  readonly assumptions: readonly Assumption[];
  readonly vouched: readonly string[];
  /** The assumptions' fields that a checked answer has disclosed since. */
  readonly disclosed: readonly string[];
}

export interface GateContext {
  readonly today: Today;
  readonly turns: readonly Turn[];
  /** The latest last. */
  readonly searches?: readonly PastSearch[];
  /** Earlier results of the conversation. They can only source a value, except where `turnsOnResults` says so. */
  readonly results: readonly ParsedResult[];
  /** How this client can get past a stop; `tools` unless given. */
  readonly ways?: Way;
}
