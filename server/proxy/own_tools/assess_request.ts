import { z } from "zod";
import { assessPlan } from "../../gate/assess_plan.ts";
import type { JsonObject } from "../../json/json_object.ts";
import { type Catalog, isReadOnly } from "../../mcp/tool.ts";
import { jsonResult } from "../../mcp/tool_result.ts";
import type { Caller } from "../caller.ts";
import { awaitingReply, fieldsAskedBy, LOST_CONVERSATION, turnsOf } from "../conversations/conversation.ts";
import type { PlannedCall } from "../conversations/entries.ts";
import { earlierResults } from "../gate_call.ts";
import type { ProxyContext } from "../proxy_context.ts";
import type { Reply } from "../reply.ts";
import { maskIdentifiers } from "./mask_identifiers.ts";
import { fromJson, optional, parseArguments, text } from "./parse_arguments.ts";
import { plannedCalls, readPlannedCall, unknownToolsNote } from "./planned_calls.ts";

const ARGUMENTS = z.object({
  user_request: text(20_000),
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
  const { conversations } = context;
  const conversation = args.new_conversation
    ? conversations.begin()
    : await conversations.open(args.conversation, caller.sessions);
  // The session follows, since the data tools of older protocols do not declare `conversation`.
  if (args.new_conversation || args.conversation) {
    await conversations.bind(caller.sessions, conversation.handle);
  }

  const today = context.today();
  const turn = { text: maskIdentifiers(args.user_request), today, ...awaitingReply(conversation.entries) };
  // A plan can be judged while upstream is down, so this does not wait for the catalog.
  const catalog = context.catalog.known;
  const plan = (args.planned_calls ?? []).map((call) => readPlannedCall(call, catalog));
  const said = { today, turns: [...turnsOf(conversation.entries), turn] };
  const quick = assessPlan(plan, { ...said, results: [] });
  const { verdict, ...findings } = quick.verdict === "proceed"
    ? quick
    : assessPlan(plan, { ...said, results: await earlierResults(context, conversation.entries) });

  const kept = await conversations.append(conversation, {
    type: "turn",
    turn,
    questions: fieldsAskedBy(findings),
    planned: plan.filter((planned) => isWorthKeeping(planned, catalog)),
  });
  const notes = [
    conversation.lost && `${LOST_CONVERSATION} Pass again what the traveller said before, if it still holds.`,
    kept === undefined && NOT_KEPT,
    unknownToolsNote(plan, catalog),
  ].filter(Boolean);
  const report = { verdict, conversation: conversation.handle, today: today.date, ...findings };
  return {
    result: jsonResult(notes.length > 0 ? { ...report, notes } : report),
    outcome: "ok",
    status: verdict,
  };
}

/** Only declarations are needed later, and a planned booking's arguments must never be stored. */
function isWorthKeeping({ call, declarations }: PlannedCall, catalog: Catalog | undefined): boolean {
  if (Object.keys({ ...declarations.sources, ...declarations.assume }).length === 0) return false;
  if (!catalog) return call.name.startsWith("search_");
  return isReadOnly(catalog.tools.find(({ name }) => name === call.name));
}
