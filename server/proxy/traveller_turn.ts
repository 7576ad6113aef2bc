import { z } from "zod";
import type { Turn } from "../traveller/turn.ts";
import { awaitingReply, type Conversation, isLatestTurn } from "./conversations/conversation.ts";
import { ENTRY_VERSION, type TurnRecord } from "./conversations/entries.ts";
import { maskIdentifiers } from "./own_tools/mask_identifiers.ts";
import { optional, text } from "./own_tools/parse_arguments.ts";
import type { ProxyContext } from "./proxy_context.ts";

export const LONGEST_TURN = 20_000;

/** `user_request` on a call that does not need it, masked as a turn is so that the two compare. */
export const ridingWords: z.ZodType<string | undefined> = z.preprocess(
  (value) => typeof value === "string" ? value.trim() : value,
  optional(text(LONGEST_TURN).transform(maskIdentifiers)),
);

/** The traveller's next turn, in the form that is kept. */
export function nextTurn(context: ProxyContext, { entries }: Conversation, words: string): Turn {
  return { text: maskIdentifiers(words.trim()), today: context.today(), ...awaitingReply(entries) };
}

/** The conversation as it would be with the words that ride on a call. Nothing is stored. */
export function withWords(context: ProxyContext, conversation: Conversation, words?: string): Conversation {
  const record = recordOf(context, conversation, words);
  return record ? withRecord(conversation, record, "") : conversation;
}

/** Stores the words that ride on a call, unless they are the latest turn already. */
export async function keepWords(
  context: ProxyContext,
  conversation: Conversation,
  words?: string,
): Promise<Conversation> {
  const record = recordOf(context, conversation, words);
  if (!record) return conversation;
  return withRecord(conversation, record, await context.conversations.append(conversation, record) ?? "");
}

function recordOf(context: ProxyContext, conversation: Conversation, words?: string): TurnRecord | undefined {
  if (words === undefined || isLatestTurn(conversation.entries, words)) return undefined;
  return {
    type: "turn",
    turn: nextTurn(context, conversation, words),
    questions: [],
    planned: [],
    rode: true,
  };
}

function withRecord(conversation: Conversation, record: TurnRecord, id: string): Conversation {
  return {
    ...conversation,
    entries: [...conversation.entries, { version: ENTRY_VERSION, id, bytes: 0, ...record }],
  };
}
