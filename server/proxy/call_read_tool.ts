import { playbookAppendix } from "../catalog/playbook_appendix.ts";
import { rejectionHelp } from "../catalog/rejection_help.ts";
import { isDataTool, playbookDomain } from "../catalog/tool_kinds.ts";
import type { JsonObject } from "../json/json_object.ts";
import { takesRef } from "../lean/expand_ref.ts";
import { leanResult } from "../lean/lean_result.ts";
import { linkNotes } from "../lean/link_notes.ts";
import { Failure } from "../mcp/failure.ts";
import type { Tool, ToolCall } from "../mcp/tool.ts";
import { payloadText, type ToolResult } from "../mcp/tool_result.ts";
import { withoutUnsetQuery, withQueryArguments } from "../query/query_arguments.ts";
import { readQuery } from "../query/read_query.ts";
import type { GatePass } from "../report/gate_verdict.ts";
import { tripSummary } from "../traveller/trip_summary.ts";
import { type ResultNotes, resultNotes, withQueryNotes } from "../tutu/notes/result_notes.ts";
import { type ParsedResult, parseResult } from "../tutu/parse_result.ts";
import { withLeanText, withNotes, withText } from "./add_to_result.ts";
import { callConversation } from "./call_conversation.ts";
import type { Caller } from "./caller.ts";
import { conversationNotes } from "./conversation_notes.ts";
import { type Conversation, turnsOf } from "./conversations/conversation.ts";
import { failSafe } from "./fail_safe.ts";
import { gateCall, hashOf } from "./gate_call.ts";
import { type FinishedCall, keepCall } from "./keep_call.ts";
import { ownResource } from "./own_resource.ts";
import { prepareCall, type PreparedCall, resultLoader } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { failureReply, type Reply } from "./reply.ts";
import { runQuery } from "./run_query.ts";
import { stoppedResult, unplacedResult } from "./stopped_result.ts";
import { countDecision } from "./telemetry.ts";

const UNEXAMINED: GatePass = { outcome: "pass", assumptions: [], vouched: [] };
const PASS_A_REF = "Pass `ref`, copied from a result: it fills in Tutu's own arguments.";

/** The path of every read-only call to Tutu: split off our arguments, decide, call, keep the evidence, add notes. */
export async function callReadTool(
  context: ProxyContext,
  tool: Tool,
  given: JsonObject,
  caller: Caller,
): Promise<Reply> {
  const startedAt = context.now();
  const isLean = caller.profile.results === "lean";
  const args = isLean ? withoutUnsetQuery(tool.name, given) : given;
  const request = await prepareCall(context, tool, args, caller);
  const { call } = request;
  const { conversation, unsure } = await callConversation(context, request, caller);
  if (unsure) return { result: unplacedResult(tool, caller), outcome: "stopped" };
  const query = isLean ? readQuery(call) : undefined;

  const gate = await failSafe(context.log, () => gateCall(context, request, conversation, caller)) ??
    UNEXAMINED;
  context.observe?.({ call, gate });
  countDecision(tool.name, gate);
  if (gate.outcome === "stop") {
    const result = stoppedResult(
      gate,
      request,
      isLean ? withQueryArguments(tool) : tool,
      conversation,
      caller,
    );
    const reply: Reply = { result, outcome: "stopped" };
    await keepCall(context, conversation, { request, gate, reply, startedAt, hash: hashOf(call) });
    return reply;
  }

  const reply = query
    ? await runQuery(context, query, conversation, caller)
    : await fetchReply(context, call, caller);
  const passed = { request, gate, reply, startedAt };
  const deliver = reply.outcome === "ok" && isDataTool(tool.name) ? deliverData : deliverText;
  return { ...reply, result: await deliver(context, conversation, passed, tool, caller) };
}

type PassedCall = FinishedCall & { readonly gate: GatePass };

/** An error or documentation, which is no evidence. */
async function deliverText(
  context: ProxyContext,
  conversation: Conversation,
  passed: PassedCall,
  tool: Tool,
  { profile }: Caller,
): Promise<ToolResult> {
  const { request, reply } = passed;
  await keepCall(context, conversation, passed);
  const result = withText(
    reply.result,
    await reference(context, tool, reply, payloadText(reply.result) ?? ""),
  );
  // Tutu's own words would send the agent after arguments that the lean catalog does not list.
  const lacksRef = profile.results === "lean" && takesRef(tool.name) && request.via === undefined;
  return lacksRef && reply.outcome === "tool_error" ? withText(result, PASS_A_REF) : result;
}

async function deliverData(
  context: ProxyContext,
  conversation: Conversation,
  passed: PassedCall,
  tool: Tool,
  caller: Caller,
): Promise<ToolResult> {
  const { request, gate, reply } = passed;
  const text = payloadText(reply.result) ?? "";
  const parsed = parseResult({ tool: tool.name, arguments: request.call.arguments, text });
  const traps = await failSafe(context.log, () => notesOn(context, request, parsed, conversation, caller)) ??
    {};
  const notes = {
    ...(gate.preamble === undefined ? {} : { _answer_preamble: gate.preamble }),
    ...withQueryNotes(traps, reply.query?.notes),
  };
  const isLean = caller.profile.results === "lean";
  const id = await keepCall(context, conversation, { ...passed, notes, lean: isLean || undefined });
  const lean = isLean && id !== undefined
    ? await failSafe(context.log, () => leanResult(parsed, id, notes))
    : undefined;
  const shaped = lean === undefined ? reply.result : withLeanText(reply.result, lean);
  const delivery = { request, conversation, kept: id !== undefined, others: notes._notes };
  const allNotes = { ...notes, ...conversationNotes(delivery, caller) };
  return withNotes(shaped, allNotes, parsed.payload !== undefined, tool);
}

async function fetchReply(context: ProxyContext, call: ToolCall, { signal, client }: Caller): Promise<Reply> {
  try {
    const result = await ownResource(context, call, { signal, client }) ??
      await context.upstream.callTool(call, { readOnly: true, signal, client });
    return { result, outcome: result.isError ? "tool_error" : "ok" };
  } catch (error) {
    if (error instanceof Failure) return failureReply(error, call.name);
    throw error;
  }
}

/** The prose cut from the catalog comes back where it is needed: with a playbook, and with a rejection. */
async function reference(
  context: ProxyContext,
  tool: Tool,
  { outcome, status }: Reply,
  text: string,
): Promise<string | undefined> {
  if (outcome === "tool_error" && status === undefined) return rejectionHelp(tool, text);
  if (outcome !== "ok" || playbookDomain(tool.name) === undefined) return undefined;
  return playbookAppendix(tool.name, await context.catalog.original());
}

async function notesOn(
  context: ProxyContext,
  { call, via }: PreparedCall,
  parsed: ParsedResult,
  { entries, guessed }: Conversation,
  { profile }: Caller,
): Promise<ResultNotes> {
  const notes = resultNotes(parsed, {
    party: guessed ? undefined : tripSummary(turnsOf(entries)).party,
    today: context.today().date,
    lean: profile.results === "lean",
  });
  return withQueryNotes(notes, { _notes: await linkNotes(call, via, resultLoader(context)) });
}
