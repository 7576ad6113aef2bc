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

/** Stores the words that ride on a call, unless they are the latest turn already. */
export async function keepWords(
  context: ProxyContext,
  conversation: Conversation,
  words?: string,
): Promise<Conversation> {
  if (words === undefined || isLatestTurn(conversation.entries, words)) return conversation;
  const turn = nextTurn(context, conversation, words);
  const record: TurnRecord = { type: "turn", turn, questions: [], planned: [], rode: true };
  const id = await context.conversations.append(conversation, record) ?? "";
  return {
    ...conversation,
    entries: [...conversation.entries, { version: ENTRY_VERSION, id, bytes: 0, ...record }],
  };
}
