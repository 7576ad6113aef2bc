import { isSearchTool } from "../catalog/tool_kinds.ts";
import { parseRef } from "../lean/refs.ts";
import type { Caller } from "./caller.ts";
import { callsOf, type Conversation, wasPlanned, wasStopped } from "./conversations/conversation.ts";
import { findConversation, type Found } from "./find_conversation.ts";
import { earlierResults, hashOf, judge } from "./gate_call.ts";
import type { PreparedCall } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

const CERTAIN = -1;

/** The conversation that a call of one of Tutu's tools belongs to. Only a search can be left `unsure`. */
export function callConversation(
  context: ProxyContext,
  request: PreparedCall,
  caller: Caller,
): Promise<Found> {
  const { conversation: named, words, call } = request;
  const misfit = (conversation: Conversation): Promise<number> =>
    isSearchTool(call.name)
      ? searchMisfit(context, request, conversation, caller)
      : followUpMisfit(context, request, conversation);
  const repeats = ({ entries }: Conversation): boolean =>
    callsOf(entries).some((made) =>
      made.gate?.outcome === "pass" && hashOf({ name: made.tool, arguments: made.arguments }) === hashOf(call)
    );
  return findConversation(context, caller, { named, words, repeats, misfit });
}

/** How many of a search's values the conversation cannot account for. */
async function searchMisfit(
  context: ProxyContext,
  request: PreparedCall,
  conversation: Conversation,
  caller: Caller,
): Promise<number> {
  const hash = hashOf(request.call);
  if (wasPlanned(conversation.entries, hash) || wasStopped(conversation.entries, hash)) return CERTAIN;
  const decision = await judge(context, request, conversation, caller);
  return decision.outcome === "stop" ? Infinity : decision.assumptions.length + decision.vouched.length;
}

/** Details, a link or a booking are about an offer, so they go where that offer was found. */
async function followUpMisfit(
  context: ProxyContext,
  { call, via }: PreparedCall,
  { entries }: Conversation,
): Promise<number> {
  const source = parseRef(via ?? "")?.id;
  if (source !== undefined) return entries.some(({ id }) => id === source) ? CERTAIN : 0;
  const results = await earlierResults(context, entries);
  return valuesIn(call.arguments).filter((value) => !results.some(({ text }) => text.includes(value))).length;
}

/** An offer is told by its first few values, and each costs a pass over the results. */
function valuesIn(value: unknown): readonly string[] {
  if (typeof value !== "object" || value === null) return [String(value)];
  return Object.values(value).flatMap(valuesIn).slice(0, 40);
}
