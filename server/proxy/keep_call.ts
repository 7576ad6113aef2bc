import { isDataTool } from "../catalog/tool_kinds.ts";
import type { JsonObject } from "../json/json_object.ts";
import type { GateDecision } from "../report/gate_verdict.ts";
import type { Conversation } from "./conversations/conversation.ts";
import { encodeResultBody } from "./conversations/result_body.ts";
import type { PreparedCall } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";
import type { Reply } from "./reply.ts";

export interface FinishedCall {
  readonly request: PreparedCall;
  readonly gate: GateDecision;
  readonly reply: Reply;
  readonly startedAt: number;
  readonly notes?: JsonObject;
  readonly hash?: string;
  readonly lean?: true;
}

/** Entries are read on every call, so long arguments stay in the body alone. */
const ENTRY_ARGUMENT_CHARACTERS = 4_000;

/** Appends a read-only call to its conversation. Gives the entry's id, or `undefined` if the store is down. */
export function keepCall(
  context: ProxyContext,
  conversation: Conversation,
  { request: { call, via }, gate, reply, startedAt, notes, hash, lean }: FinishedCall,
): Promise<string | undefined> {
  const evidence = reply.outcome === "ok" && isDataTool(call.name);
  // What is no evidence is of use to a trace alone, and there a stop's gate decision says it all.
  const body = evidence || (context.traces && reply.outcome !== "stopped")
    ? encodeResultBody({ tool: call.name, arguments: call.arguments, via }, reply.result)
    : undefined;
  return context.conversations.append(conversation, {
    type: "call",
    tool: call.name,
    arguments: entryArguments(call.arguments),
    outcome: reply.outcome,
    evidence,
    gate,
    hash,
    notes,
    lean,
    query: reply.query?.record,
    durationMs: Math.round(context.now() - startedAt),
  }, body);
}

export function entryArguments(args: JsonObject): JsonObject {
  return JSON.stringify(args).length <= ENTRY_ARGUMENT_CHARACTERS ? args : {};
}
