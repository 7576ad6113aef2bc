import { Failure } from "../mcp/failure.ts";

export interface AttemptFacts extends ErrorOptions {
  /** Another attempt may go better. */
  readonly retryable: boolean;
  /** Tutu may have acted on the request, although no answer came back. */
  readonly mayHaveRun: boolean;
  /** Tutu asked for this much silence. */
  readonly retryAfterMs?: number;
  readonly status?: "rate_limited" | "upstream_timeout";
  readonly nextStep?: string;
}

const TRY_LATER = "Tell the traveller that Tutu is not answering, and try again in a minute. " +
  "This says nothing about what is on sale.";

/** One request that got no answer, with what the retry layer needs to know about it. */
export class AttemptFailure extends Failure {
  readonly facts: AttemptFacts;

  constructor(message: string, facts: AttemptFacts) {
    const { status = "upstream_unavailable", nextStep = TRY_LATER, retryAfterMs, cause } = facts;
    const details = retryAfterMs === undefined ? {} : { retry_after_s: Math.ceil(retryAfterMs / 1000) };
    super(status, message, { nextStep, details, cause });
    this.facts = facts;
  }
}

/** Tutu, or the proxy on its behalf, wants no call for `waitMs`. */
export function rateLimited(message: string, waitMs: number): AttemptFailure {
  return new AttemptFailure(message, {
    status: "rate_limited",
    retryable: true,
    mayHaveRun: false,
    retryAfterMs: waitMs,
    nextStep: `Wait ${Math.ceil(waitMs / 1000)} s, then repeat the call. Send searches one at a time.`,
  });
}
