import type { Turn } from "../../gate/gate_context.ts";
import type { GateStop } from "../../report/gate_verdict.ts";
import type { CallEntry, Entry, PlannedCall } from "./entries.ts";

/** A log as it stood when a request arrived. */
export interface Conversation {
  readonly handle: string;
  readonly entries: readonly Entry[];
  /** The request named a conversation that has expired or never was. */
  readonly lost: boolean;
  /** The store did not answer, so `entries` says nothing. */
  readonly unavailable: boolean;
}

export const LOST_CONVERSATION =
  "The conversation that you named has expired or never existed, so its turns and results are gone.";

export function turnsOf(entries: readonly Entry[]): readonly Turn[] {
  return entries.filter((entry) => entry.type === "turn").map((entry) => entry.turn);
}

/** In the order that numbers them. */
export function callsOf(entries: readonly Entry[]): readonly CallEntry[] {
  return entries.filter((entry) => entry.type === "call");
}

/** The traveller's latest turn and all that came after it. */
function currentTurn(entries: readonly Entry[]): readonly Entry[] {
  return entries.slice(Math.max(0, entries.findLastIndex((entry) => entry.type === "turn")));
}

/** A new turn may have changed what the traveller wants, so an earlier stop is no longer there to be repeated. */
export function wasStopped(entries: readonly Entry[], hash: string): boolean {
  return callsOf(currentTurn(entries)).some((call) => call.hash === hash);
}

export function currentPlan(entries: readonly Entry[]): readonly PlannedCall[] {
  return entries.findLast((entry) => entry.type === "turn")?.planned ?? [];
}

export function fieldsAskedBy({ conflicts, blocking_slots }: Omit<GateStop, "outcome">): readonly string[] {
  return [...conflicts, ...blocking_slots.filter((slot) => slot.resolution === "ask_user")]
    .map(({ field }) => field);
}

/** The fields asked about or assumed since the traveller last spoke: a bare «2» or «да» is about one of them. */
export function openQuestions(entries: readonly Entry[]): readonly string[] {
  const fields = currentTurn(entries).flatMap((entry) => {
    if (entry.type === "turn") return entry.questions;
    if (entry.type !== "call" || !entry.gate) return [];
    const { gate } = entry;
    return gate.outcome === "stop" ? fieldsAskedBy(gate) : gate.assumptions.map(({ field }) => field);
  });
  return [...new Set(fields)];
}
