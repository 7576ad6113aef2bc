import { decide, turnsOnResults } from "../gate/decide.ts";
import type { GateContext } from "../gate/gate_context.ts";
import type { Declarations } from "../gate/split_arguments.ts";
import { canonicalJson } from "../json/canonical_json.ts";
import { withoutNulls } from "../json/records.ts";
import { wayOf } from "../mcp/profile.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { GateDecision, GateStop } from "../report/gate_verdict.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { readTripInSteps } from "../traveller/read_trip.ts";
import type { Turn } from "../traveller/turn.ts";
import { type Caller, sessionOf } from "./caller.ts";
import {
  type Conversation,
  currentPlan,
  hasWords,
  turnsOf,
  wasStopped,
} from "./conversations/conversation.ts";
import type { Entry, PlannedCall } from "./conversations/entries.ts";
import { digest } from "./conversations/ids.ts";
import { pastSearches } from "./conversations/past_searches.ts";
import { inSlices } from "./long_work.ts";
import { withPlannedDeclarations } from "./planned_declarations.ts";
import type { PreparedCall } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

/** Strict-mode clients spell out nulls on one try and not on another; the call is the same. */
export function hashOf({ name, arguments: args }: ToolCall): string {
  return digest(canonicalJson([name, withoutNulls(args)]));
}

export async function earlierResults(
  context: ProxyContext,
  entries: readonly Entry[],
): Promise<readonly ParsedResult[]> {
  const kept = await context.conversations.evidence(entries) ?? [];
  return kept.flatMap(({ result }) => result ?? []);
}

/** The turns, already read. A long conversation that is new to this process takes a second, so others go first. */
export async function readTurns(entries: readonly Entry[]): Promise<readonly Turn[]> {
  const turns = turnsOf(entries);
  await inSlices(readTripInSteps(turns));
  return turns;
}

/** What the gate knows of a conversation before any result is loaded. */
export async function gateContext(
  context: ProxyContext,
  { entries }: Conversation,
  caller: Caller,
): Promise<GateContext> {
  return {
    today: context.today(),
    turns: await readTurns(entries),
    searches: pastSearches(entries),
    results: [],
    ways: wayOf(caller.profile),
  };
}

/** Puts a real call to the gate, and remembers a stop so that its repeat is known. */
export async function gateCall(
  context: ProxyContext,
  request: PreparedCall,
  conversation: Conversation,
  caller: Caller,
): Promise<GateDecision> {
  const hash = hashOf(request.call);
  if (hasWords(conversation)) {
    return await judge(context, request, conversation, caller, () => wasStopped(conversation.entries, hash));
  }
  const owner = sessionOf(caller)?.id ??
    (conversation.entries.length > 0 ? conversation.handle : caller.address);
  const decision = await judge(
    context,
    request,
    conversation,
    caller,
    () => context.stoppedCalls.has(owner, hash),
  );
  if (decision.outcome === "stop") await context.stoppedCalls.add(owner, hash, caller.client);
  return decision;
}

/** What the gate says of a call in a conversation. Most pass on the traveller's words alone, and those load nothing. */
export async function judge(
  context: ProxyContext,
  request: PreparedCall,
  conversation: Conversation,
  caller: Caller,
  isRepeat: () => boolean | Promise<boolean> = () => false,
): Promise<GateDecision> {
  const { call, assume } = request;
  const declarations = conversation.unavailable || conversation.lacksTurn
    ? unverifiable(request)
    : withPlannedDeclarations(request, currentPlan(conversation.entries));
  const said = await gateContext(context, conversation, caller);
  const quick = decide({ call, declarations, repeated: false }, said);
  const isClean = quick.outcome === "pass" && quick.assumptions.length + quick.vouched.length === 0;
  if (isClean && !turnsOnResults(call, said)) return quick;

  const known = { ...said, results: await earlierResults(context, conversation.entries) };
  const first = known.results.length > 0 ? decide({ call, declarations, repeated: false }, known) : quick;
  if (first.outcome === "pass") return first;
  const repeated = await isRepeat();
  if (assume === undefined && !repeated) return first;
  return decide({ call, declarations: withAssumed(declarations, first, assume), repeated }, known);
}

/** `assume` is `_assume` for each field that stopped. */
function withAssumed(declarations: Declarations, stop: GateStop, reason?: string): Declarations {
  if (reason === undefined) return declarations;
  const assumed = [...stop.blocking_slots, ...stop.conflicts].map(({ field }) => [field, reason]);
  return { ...declarations, assume: { ...Object.fromEntries(assumed), ...declarations.assume } };
}

/** With the store down the traveller's words are out of reach, and a false stop is the worse error. */
function unverifiable({ call, declarations }: PlannedCall): Declarations {
  const fields = Object.keys(call.arguments).filter((field) => !(field in declarations.assume));
  return { ...declarations, sources: Object.fromEntries(fields.map((field) => [field, "user"])) };
}
