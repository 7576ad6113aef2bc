import { decide } from "../gate/decide.ts";
import { canonicalJson } from "../json/canonical_json.ts";
import { withoutNulls } from "../json/records.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { GateDecision } from "../report/gate_verdict.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";
import { type Conversation, currentPlan, turnsOf, wasStopped } from "./conversations/conversation.ts";
import type { Entry, PlannedCall } from "./conversations/entries.ts";
import { digest } from "./conversations/ids.ts";
import { withPlannedDeclarations } from "./planned_declarations.ts";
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

/** Puts a real call to the gate. Most pass on the traveller's words alone, and those load nothing. */
export async function gateCall(
  context: ProxyContext,
  request: PlannedCall,
  conversation: Conversation,
  address: string,
): Promise<GateDecision> {
  const { call } = request;
  const { entries } = conversation;
  const declarations = conversation.unavailable
    ? unverifiable(request)
    : withPlannedDeclarations(request, currentPlan(entries));
  const said = { today: context.today(), turns: turnsOf(entries) };

  const quick = decide({ call, declarations, repeated: false }, { ...said, results: [] });
  if (quick.outcome === "pass" && quick.assumptions.length + quick.vouched.length === 0) return quick;

  const hash = hashOf(call);
  const anonymous = said.turns.length === 0;
  const repeated = quick.outcome === "stop" &&
    (anonymous ? await context.stoppedCalls.has(address, hash) : wasStopped(entries, hash));
  const results = await earlierResults(context, entries);
  const knowsMore = repeated || results.length > 0;
  const decision = knowsMore ? decide({ call, declarations, repeated }, { ...said, results }) : quick;
  if (decision.outcome === "stop" && anonymous) await context.stoppedCalls.add(address, hash);
  return decision;
}

/** With the store down the traveller's words are out of reach, and a false stop is the worse error. */
function unverifiable({ call, declarations }: PlannedCall): PlannedCall["declarations"] {
  const fields = Object.keys(call.arguments).filter((field) => !(field in declarations.assume));
  return { ...declarations, sources: Object.fromEntries(fields.map((field) => [field, "user"])) };
}
