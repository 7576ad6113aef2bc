import { placesOf } from "../../gate/search_call.ts";
import type { Assumption, GateStop } from "../../report/gate_verdict.ts";
import { proposalIn } from "../../traveller/proposal.ts";
import type { Turn } from "../../traveller/turn.ts";
import type { CallEntry, Entry, PlannedCall } from "./entries.ts";

/** A log as it stood when a request arrived. */
export interface Conversation {
  readonly handle: string;
  readonly entries: readonly Entry[];
  /** Whose share of the store it counts against. */
  readonly client?: string;
  /** The handle of its session's own log, if the request came by a session. */
  readonly session?: string;
  /** The request named a conversation that has expired or never was, or its session's is gone. */
  readonly lost: boolean;
  /** The store did not answer, so `entries` says nothing. */
  readonly unavailable: boolean;
  /** The request could as well be from another chat of its session, so the reply may quote nothing of this one. */
  readonly guessed?: boolean;
  /** Its beginning has expired or was dropped for space. */
  readonly truncated?: boolean;
  /** The store failed to take one of its results. */
  readonly lacksResult?: boolean;
  /** The store failed to take the traveller's latest words. */
  readonly lacksTurn?: boolean;
}

export const LOST_CONVERSATION =
  "The conversation has expired, was dropped for space or never existed, so its turns and results are gone.";

/** Every call reads the traveller's words, so this bounds its time. It is five messages of the greatest length. */
const READ_CHARACTERS = 100_000;

/** The latest turns, as many as are read. */
export function turnsOf(entries: readonly Entry[]): readonly Turn[] {
  const turns = entries.filter((entry) => entry.type === "turn").map((entry) => entry.turn);
  let room = READ_CHARACTERS;
  return turns.slice(turns.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}

export function hasWords({ entries }: Conversation): boolean {
  return entries.some(({ type }) => type === "turn");
}

/** Its model passes the handle with the traveller's words, so new words with none may well be another chat's. */
export function goesByHandle({ entries }: Conversation): boolean {
  return entries.some((entry) => entry.type === "turn" && (entry.named || entry.rode));
}

/** Whether these words are the latest turn, and that turn is still unanswered: «да» may well be said twice. */
export function isLatestTurn(entries: readonly Entry[], words: string): boolean {
  const [first, ...since] = currentTurn(entries);
  return first?.type === "turn" && first.turn.text === words &&
    !since.some((entry) =>
      entry.type === "check" && (entry.verdict === "grounded" || entry.verdict === "no_claims")
    );
}

/** Parallel calls that reach several instances each append the words that they share. */
export function withoutEchoes(entries: readonly Entry[]): readonly Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries) {
    if (entry.type !== "turn" || !entry.rode || !isLatestTurn(kept, entry.turn.text)) kept.push(entry);
  }
  return kept;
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

export function wasPlanned(entries: readonly Entry[], hash: string): boolean {
  return entries.findLast((entry) => entry.type === "turn")?.hashes?.includes(hash) === true;
}

export function currentPlan(entries: readonly Entry[]): readonly PlannedCall[] {
  return entries.findLast((entry) => entry.type === "turn")?.planned ?? [];
}

export function fieldsAskedBy({ conflicts, blocking_slots }: Omit<GateStop, "outcome">): readonly string[] {
  return [...conflicts, ...blocking_slots.filter((slot) => slot.resolution === "ask_user")]
    .map(({ field }) => field);
}

/** What was asked, assumed or proposed since the traveller last spoke: a bare «2» or «да» is about that. */
export function awaitingReply(
  entries: readonly Entry[],
): Pick<Turn, "asked" | "assumed" | "offered" | "searched"> {
  const current = currentTurn(entries);
  const gates = callsOf(current).flatMap(({ gate }) => gate ?? []);
  const assumed = gates.flatMap((gate): readonly Assumption[] =>
    gate.outcome === "pass" ? gate.assumptions : []
  );
  const asked = [
    ...current.flatMap((entry) => entry.type === "turn" ? entry.questions : []),
    ...gates.flatMap((gate) => gate.outcome === "stop" ? fieldsAskedBy(gate) : []),
    ...assumed.map(({ field }) => field),
  ];
  const offered = proposalIn(current.findLast((entry) => entry.type === "check")?.answer ?? "");
  const last = callsOf(current).findLast(({ tool, gate }) =>
    tool.startsWith("search_") && gate?.outcome === "pass"
  );
  const searched = last && placesOf({ name: last.tool, arguments: last.arguments });
  return { asked: [...new Set(asked)], assumed, ...offered && { offered }, ...searched && { searched } };
}
