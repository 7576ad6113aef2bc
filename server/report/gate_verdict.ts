/** The premise gate's findings, as `assess_request`, a stopped call and a trace show them. */

export interface Conflict {
  readonly field: string;
  readonly ask: string;
}

export interface BlockingSlot {
  readonly tool: string;
  readonly field: string;
  readonly value: unknown;
  readonly why: string;
  readonly do: string;
  readonly resolution: "drop_filter" | "use_value" | "ask_user";
  readonly expected?: unknown;
  readonly ask?: string;
}

export interface SafeDefault {
  readonly tool: string;
  readonly field: string;
  readonly value: unknown;
}

/** A value that a search ran on although the traveller did not give it. */
export interface Assumption {
  /** An argument's name, or something that is no argument, such as `time_to`. */
  readonly field: string;
  readonly value?: unknown;
  readonly reason: string;
}

export interface GateStop {
  readonly outcome: "stop";
  readonly blocking_slots: readonly BlockingSlot[];
  readonly conflicts: readonly Conflict[];
}

export interface GatePass {
  readonly outcome: "pass";
  readonly assumptions: readonly Assumption[];
  /** Fields that passed on the agent's word alone (`_sources`). */
  readonly vouched: readonly string[];
  /** What the answer must open with. Present whenever there are assumptions. */
  readonly preamble?: string;
}

export type GateDecision = GateStop | GatePass;
