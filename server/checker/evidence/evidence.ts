import type { JsonObject } from "../../json/json_object.ts";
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
  /** On the answer to a query, and on each page that was read for it. */
  readonly query?: QueryScope;
}

export interface QueryScope {
  /** The number of the call that holds the answer. On the answer itself it is `call`. */
  readonly call: number;
  /** The query as the agent sent it: Tutu's arguments and ours. */
  readonly arguments: JsonObject;
  /** No unread or failed page could change the answer. */
  readonly complete: boolean;
  /**
   * On a page of a search: the pointers of the offers that pass the query, each with the price that it passes at,
   * which is that of its cheapest fitting fare. Absent on the answer, all of whose offers pass at their own price.
   */
  readonly fitting?: Readonly<Record<string, number | null>>;
}
