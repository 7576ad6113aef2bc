import type { Assumption } from "../report/gate_verdict.ts";

export interface Today {
  /** Moscow's date. */
  readonly date: string;
  /** Every date that it is somewhere in Russia now. */
  readonly candidates: readonly string[];
}

/** One message of the traveller. Its reading is cached for as long as the same object is passed. */
export interface Turn {
  readonly text: string;
  readonly today: Today;
  /** The fields that our questions and preambles named since the turn before. */
  readonly asked: readonly string[];
  /** What searches assumed since the turn before. */
  readonly assumed?: readonly Assumption[];
  /** What the answer before it asked or proposed, if that answer was checked. */
  readonly offered?: string;
  /** The places of the last search before it, which show which journey the talk is about. */
  readonly searched?: readonly string[];
}
