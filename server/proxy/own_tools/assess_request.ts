import { z } from "zod";
import { isSearchTool } from "../../catalog/tool_kinds.ts";
import { type Assessment, assessPlan } from "../../gate/assess_plan.ts";
import { turnsOnResults } from "../../gate/decide.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { isEmpty } from "../../json/records.ts";
import type { Catalog } from "../../mcp/tool.ts";
import { invalidArguments } from "../../mcp/failure.ts";
import { jsonResult } from "../../mcp/tool_result.ts";
import type { Turn } from "../../traveller/turn.ts";
import { type Caller, isShared, sessionOf } from "../caller.ts";
import {
  type Conversation,
  fieldsAskedBy,
  goesByHandle,
  LOST_CONVERSATION,
} from "../conversations/conversation.ts";
import type { PlanBody, PlannedCall } from "../conversations/entries.ts";
import { findConversation } from "../find_conversation.ts";
import { earlierResults, gateContext, hashOf } from "../gate_call.ts";
import type { ProxyContext } from "../proxy_context.ts";
import type { Reply } from "../reply.ts";
import { mayKeepArguments, tracedArguments } from "../traced_arguments.ts";
import { LONGEST_TURN, nextTurn } from "../traveller_turn.ts";
import { fromJson, optional, parseArguments, text } from "./parse_arguments.ts";
import { plannedCalls, readPlannedCall, unknownToolsNote } from "./planned_calls.ts";

const ARGUMENTS = z.object({
  user_request: text(LONGEST_TURN),
  planned_calls: optional(plannedCalls),
  conversation: optional(z.string("must be a string").trim()),
  new_conversation: optional(fromJson(z.boolean("must be true or false"))),
});

const NOT_KEPT =
  "The proxy's store is not answering: earlier turns were not considered and this one is not kept. " +
  "Searches still work.";

/** Adds a traveller's turn to the conversation and puts the plan for it to the gate. */
export async function assessRequest(
  context: ProxyContext,
  given: JsonObject,
  caller: Caller,
): Promise<Reply> {
  const args = parseArguments(
    ARGUMENTS,
    given,
    "Pass the traveller's latest message alone as user_request, and planned_calls as [{tool, arguments}].",
  );
  // A plan can be judged while upstream is down, so this does not wait for the catalog.
  const catalog = context.catalog.known;
  const plan = (args.planned_calls ?? []).map((call) => readPlannedCall(call, catalog));
  const conversation = args.new_conversation
    ? await begin(context, caller)
    : await resume(context, args.conversation, caller);
  const turn = nextTurn(context, conversation, args.user_request);
  const { verdict, ...findings } = await assess(context, conversation, turn, plan, caller);

  const traced = context.traces ? planBody(plan, { verdict, ...findings }, catalog) : undefined;
  const kept = await context.conversations.append(conversation, {
    type: "turn",
    turn,
    named: args.conversation === conversation.handle || undefined,
    questions: fieldsAskedBy(findings),
    planned: plan.filter((planned) => isWorthKeeping(planned, catalog)),
    hashes: plan.filter(({ call }) => isSearchTool(call.name)).map(({ call }) => hashOf(call)),
  }, traced);
  const notes = [
    conversation.lost && `${LOST_CONVERSATION} Pass again what the traveller said before, if it still holds.`,
    kept === undefined && NOT_KEPT,
    unknownToolsNote(plan, catalog),
  ].filter(Boolean);
  const report = { verdict, conversation: conversation.handle, today: turn.today.date, ...findings };
  return {
    result: jsonResult(notes.length > 0 ? { ...report, notes } : report),
    outcome: "ok",
    status: verdict,
  };
}

/** The session follows, since the data tools of older protocols do not declare `conversation`. */
async function begin({ conversations }: ProxyContext, caller: Caller): Promise<Conversation> {
  const [conversation, session] = [conversations.begin(caller), sessionOf(caller)];
  if (session) await conversations.noteUse(session, conversation);
  return conversation;
}

/**
 * A message proves nothing of whose it is, and the reply gives out the handle. So with none it goes on only in a
 * session's sole chat, and only if that chat has always come without one.
 */
async function resume(
  context: ProxyContext,
  named: string | undefined,
  caller: Caller,
): Promise<Conversation> {
  const { conversation } = await findConversation(context, caller, { named });
  const isStranger = conversation.handle !== named && isShared(sessionOf(caller)) &&
    goesByHandle(conversation);
  if (!conversation.guessed && !isStranger) return conversation;
  throw invalidArguments(
    "Several chats may share this connection, and this call names none.",
    "Call again with this chat's `conversation`. If it has none, pass new_conversation: true and all " +
      "that the traveller has said.",
  );
}

/** Most plans pass on the traveller's words alone, and those load no result. */
async function assess(
  context: ProxyContext,
  conversation: Conversation,
  turn: Turn,
  plan: readonly PlannedCall[],
  caller: Caller,
): Promise<Assessment> {
  const before = await gateContext(context, conversation, caller);
  const searches = before.searches?.map((past) => ({ ...past, turnsAgo: past.turnsAgo + 1 }));
  const said = { ...before, turns: [...before.turns, turn], searches };
  const quick = assessPlan(plan, said);
  if (quick.verdict === "proceed" && !plan.some(({ call }) => turnsOnResults(call, said))) return quick;
  return assessPlan(plan, { ...said, results: await earlierResults(context, conversation.entries) });
}

/** Only declarations are needed later. */
function isWorthKeeping({ call, declarations }: PlannedCall, catalog: Catalog | undefined): boolean {
  if (Object.keys({ ...declarations.sources, ...declarations.assume }).length === 0) return false;
  return mayKeepArguments(call.name, catalog);
}

function planBody(plan: readonly PlannedCall[], reply: JsonObject, catalog: Catalog | undefined): string {
  const planned_calls = plan.map((
    { call: { name, arguments: args }, declarations: { assume, sources } },
  ) => ({
    tool: name.slice(0, 100),
    arguments: mayKeepArguments(name, catalog)
      ? {
        ...tracedArguments(args),
        ...!isEmpty(assume) && { _assume: assume },
        ...!isEmpty(sources) && { _sources: sources },
      }
      : {},
  }));
  return JSON.stringify({ planned_calls, reply } satisfies PlanBody);
}
