import { rejectionHelp } from "../catalog/rejection_help.ts";
import { isJsonObject, type JsonObject, tryParseJson } from "../json/json_object.ts";
import { invalidArguments } from "../mcp/failure.ts";
import type { Tool } from "../mcp/tool.ts";
import { payloadText, type ToolResult } from "../mcp/tool_result.ts";
import { withNotes, withText } from "./add_to_result.ts";
import { callConversation } from "./call_conversation.ts";
import type { Caller } from "./caller.ts";
import { conversationNotes } from "./conversation_notes.ts";
import { digest } from "./conversations/ids.ts";
import { linksIn } from "./links_in.ts";
import { prepareCall } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

/**
 * Calls a tool that is not read-only, such as a booking. Its arguments are passport data and its links work once,
 * so all that is kept is a digest of each link, enough to confirm one in an answer.
 */
export async function callWriteTool(
  context: ProxyContext,
  tool: Tool,
  given: JsonObject,
  caller: Caller,
): Promise<ToolResult> {
  if (context.readOnly) {
    throw invalidArguments(
      `${tool.name} is not read-only, and this proxy refuses such tools.`,
      "Give the traveller a link from create_checkout_link; they can book on Tutu's site.",
    );
  }
  const request = await prepareCall(context, tool, given, caller);
  const { conversation } = await callConversation(context, request, caller);
  const { signal, client } = caller;
  const result = await context.upstream.callTool(request.call, { readOnly: false, signal, client });
  const text = payloadText(result) ?? "";
  const id = await context.conversations.append(conversation, {
    type: "call",
    tool: tool.name,
    arguments: {},
    outcome: result.isError ? "tool_error" : "ok",
    evidence: false,
    links: result.isError ? [] : result.content.flatMap((part) => linksIn(part.text ?? "")).map(digest),
  });
  if (result.isError) return withText(result, rejectionHelp(tool, text));
  // Without its handle the checker would call the link invented, and the agent would take it out of the answer.
  const notes = conversationNotes({ request, conversation, kept: id !== undefined }, caller);
  return withNotes(result, notes, isJsonObject(tryParseJson(text)), tool);
}
