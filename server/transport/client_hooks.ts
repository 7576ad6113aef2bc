import { z } from "zod";
import { isDataTool } from "../catalog/tool_kinds.ts";
import type { JsonObject } from "../json/json_object.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { jsonResult, payloadText, type ToolResult } from "../mcp/tool_result.ts";
import type { Caller } from "../proxy/caller.ts";
import { failSafe } from "../proxy/fail_safe.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { isStopped } from "../proxy/stopped_result.ts";
import { LONGEST_TURN } from "../proxy/traveller_turn.ts";
import { blockReason, type CheckReply, isOurReason } from "./block_reason.ts";

/** It is in no list, so only a hook can call it and the model cannot. */
const HOOK_TOOL = "hook";

const EVENT = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  prompt: z.string().catch(""),
  last_assistant_message: z.string().catch(""),
  // Claude Code fills a template in as text, and Codex keeps the type.
  stop_hook_active: z.unknown().optional().transform((value) => String(value) === "true"),
});

/** Claude Code submits a background task's report as if it were a prompt. */
const CLIENT_NOTICE = /^\s*<task-notification>/;

interface Chat {
  readonly id: string;
  /** Tutu gave a result in this chat at all, or since the latest prompt. */
  searched: "never" | "earlier" | "now";
  blocked: boolean;
}

/**
 * Makes the hooks of Claude Code or Codex the host of one stdio connection: each prompt is a turn, the model's
 * calls join the chat of the latest prompt, and the final answer is checked.
 */
export function withClientHooks(service: McpService): McpService {
  const chats = new Map<string, Chat>();
  let chat = newChat();

  const inChat = (caller: Caller): Caller => ({ ...caller, sessions: [{ kind: "chat", id: chat.id }] });
  const guard = (name: string, args: JsonObject, caller: Caller): Promise<ToolResult> =>
    service.callTool({ name, arguments: args }, { ...inChat(caller), isHost: true });

  async function onPrompt(prompt: string, caller: Caller): Promise<void> {
    if (isOurReason(prompt) || CLIENT_NOTICE.test(prompt)) return;
    chat.blocked = false;
    if (chat.searched === "now") chat.searched = "earlier";
    await guard("assess_request", { user_request: bothEnds(prompt) }, caller);
  }

  async function onStop(answer: string, isRetry: boolean, caller: Caller): Promise<JsonObject> {
    if (chat.searched === "never") return {};
    const result = await guard("check_groundedness", { answer_text: answer, detail: "all" }, caller);
    if (result.isError || isRetry || chat.blocked) return {};
    const reason = blockReason(JSON.parse(payloadText(result)!) as CheckReply, chat.searched === "now");
    chat.blocked = reason !== undefined;
    return chat.blocked ? { decision: "block", reason } : {};
  }

  async function onHook(args: JsonObject, caller: Caller): Promise<JsonObject> {
    const event = EVENT.parse(args);
    // The first prompt may come before this server is connected, so the first session takes over what followed it.
    chat = chats.get(event.session_id) ?? (chats.size === 0 ? chat : newChat());
    chats.set(event.session_id, chat);
    if (event.hook_event_name === "UserPromptSubmit") await onPrompt(event.prompt, caller);
    if (event.hook_event_name !== "Stop") return {};
    return await onStop(event.last_assistant_message, event.stop_hook_active, caller);
  }

  async function callTool(call: ToolCall, caller: Caller): Promise<ToolResult> {
    if (call.name === HOOK_TOOL) {
      return jsonResult(await failSafe(service.log, () => onHook(call.arguments, caller)) ?? {});
    }
    const own = chat;
    const result = await service.callTool(call, inChat(caller));
    if (isDataTool(call.name) && !result.isError && !isStopped(result)) own.searched = "now";
    return result;
  }

  return { ...service, callTool };
}

function newChat(): Chat {
  return { id: crypto.randomUUID(), searched: "never", blocked: false };
}

/** What a person types stands before or after what they paste. */
function bothEnds(prompt: string): string {
  const half = LONGEST_TURN / 2 - 1;
  return prompt.length <= LONGEST_TURN ? prompt : `${prompt.slice(0, half)}\n\n${prompt.slice(-half)}`;
}
