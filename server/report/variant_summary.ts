/** An eval report's figures. Rates run from 0 to 1, and are null where there is nothing to divide by. */

export interface TokenCount {
  readonly count: number;
  /** Counted by us and not by the provider: shown with `~`. */
  readonly estimated: boolean;
}

export interface TokenUsage {
  readonly input: number;
  readonly output: number;
  /** The part of `input` that the provider read from its cache. */
  readonly cached: number;
  readonly estimated: boolean;
}

/** A value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Over graded trials. */
export interface Spread {
  readonly mean: number;
  readonly p50: number;
  readonly p95: number;
}

export interface VariantSummary {
  /** `baseline`, `proxy` or `lean`. */
  readonly variant: string;
  readonly trials: {
    readonly passed: number;
    readonly failed: number;
    readonly provider_errors: number;
    /** The failed trials in which a call found no recording. */
    readonly failed_with_fixture_miss: number;
  };
  /** The mean over scenarios of their pass rates. */
  readonly success: Estimate | null;
  /** The chance that all of k trials of a scenario pass, for k from 1, over the scenarios with k graded trials. */
  readonly pass_k: readonly (Estimate & { readonly k: number; readonly scenarios: number })[];
  readonly claims: {
    /** Confirmed, assumed and unavailable ones; the traveller's own words are left out. */
    readonly checked: number;
    /** The unavailable ones. */
    readonly invented: number;
    readonly invented_rate: number | null;
    readonly trials_with_invented: number;
    readonly trials_without_claims: number;
  };
  readonly gate: {
    /** Stopped calls, and `assess_request` verdicts other than `proceed`. */
    readonly firings: number;
    readonly needless_questions: number;
    readonly control_trials: number;
    /** Trials with a search that ran on an assumption, and those of them that hid none. */
    readonly trials_with_assumptions: number;
    readonly assumptions_disclosed: number;
  };
  /** What the model reads before the first question: the tool list and the server's instructions. */
  readonly surface_tokens: TokenCount;
  /** The whole run, graded trials only. */
  readonly tokens: TokenUsage;
  readonly calls: {
    readonly total: number;
    /** Rejected and malformed calls. */
    readonly tool_errors: number;
    readonly fixture_misses: number;
    readonly upstream_failures: number;
  };
  readonly per_trial: {
    /** Input plus output. */
    readonly tokens: Spread;
    readonly calls: Spread;
    readonly duration_ms: Spread;
  } | null;
}

/** One variant against another, paired by scenario. */
export interface Comparison {
  readonly variant: string;
  readonly against: string;
  /** Scenarios in which `variant` passed more often, less often and as often. */
  readonly better: number;
  readonly worse: number;
  readonly same: number;
  /** The mean difference of pass rates, from -1 to 1. */
  readonly success_difference: Estimate;
  /** Two-sided, from the exact sign-flip test. */
  readonly p_value: number;
  /** `variant`'s tokens over `against`'s, each scenario's mean trial counted once. */
  readonly token_ratio: number | null;
}
