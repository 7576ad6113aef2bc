import type { Assumption } from "../../report/gate_verdict.ts";
import type { ParsedResult } from "../../tutu/parse_result.ts";

/** One result that an answer may rest on. */
export interface Evidence {
  /** The call's number in its conversation. */
  readonly call: number;
  readonly result: ParsedResult;
  /** What the call assumed and the traveller has not confirmed since. */
  readonly assumptions: readonly Assumption[];
  /** What an answer that uses this result was told to open with. */
  readonly preamble?: string;
  /** Supplied by the agent instead of delivered by the proxy. */
  readonly external?: boolean;
}
