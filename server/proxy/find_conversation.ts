import { type Caller, isShared, sessionOf } from "./caller.ts";
import {
  type Conversation,
  goesByHandle,
  hasWords,
  isLatestTurn,
  turnsOf,
} from "./conversations/conversation.ts";
import type { Use } from "./conversations/conversations.ts";
import { LEAST_SECRET_LENGTH } from "./conversations/ids.ts";
import { failSafe } from "./fail_safe.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { keepWords } from "./traveller_turn.ts";

/** What a call shows of the chat that it comes from. */
export interface Clues {
  /** The handle that it passed. */
  readonly named?: string;
  /** The `user_request` that rides on it. */
  readonly words?: string;
  /** Given by a call that may open a chat with its words: whether a chat has made this very call before. */
  readonly repeats?: (conversation: Conversation) => boolean;
  /** How badly it suits a conversation: the least wins, and `Infinity` is not at all. */
  readonly misfit?: (conversation: Conversation) => Promise<number>;
}

export interface Found {
  readonly conversation: Conversation;
  /** The session has several chats and the call suits none. `conversation` is only the latest. */
  readonly unsure?: true;
}

/** A client runs the calls of one reply within this time, even one after another. */
const PARALLEL_MS = 60_000;

/** The conversation that a call belongs to, with the call's own words added to it. */
export function findConversation(context: ProxyContext, caller: Caller, clues: Clues): Promise<Found> {
  const { conversations } = context;
  const session = sessionOf(caller);
  return conversations.inOrder(session?.id ?? clues.named, async () => {
    const uses = session ? await conversations.usesOf(session) : [];
    const found = await choose(context, caller, uses, clues);
    if (found.unsure) return found;
    const chosen = session ? conversations.inSession(found.conversation, session) : found.conversation;
    const conversation = chosen.guessed ? chosen : await keepWords(context, chosen, clues.words);
    if (session && uses) await conversations.noteUse(session, conversation, uses);
    return { conversation };
  });
}

async function choose(
  context: ProxyContext,
  caller: Caller,
  uses: readonly Use[] | undefined,
  clues: Clues,
): Promise<Found> {
  const { conversations } = context;
  const { named = "" } = clues;
  const lost = named.length >= LEAST_SECRET_LENGTH;
  const own = lost ? await conversations.read(named, caller) : undefined;
  if (own && !own.lost) return { conversation: own };

  const shared = isShared(sessionOf(caller));
  // A handle that names nothing must not fall back on a session that may hold another traveller's chat.
  if (!uses?.length || (lost && shared)) {
    return { conversation: { ...conversations.begin(caller), lost, unavailable: !uses } };
  }
  const recent = await Promise.all(
    uses.slice(0, shared ? undefined : 1).map(async ({ handle }) => {
      const chat = await conversations.readOwn(handle, caller);
      return { ...chat, lost: lost || chat.lost };
    }),
  );
  if (!shared || !recent.some(hasWords)) return { conversation: recent[0]! };
  return await amongChats(context, caller, { recent, uses }, clues);
}

/** `recent` are a shared session's conversations in the order of `uses`, the latest first. */
async function amongChats(
  context: ProxyContext,
  caller: Caller,
  { recent, uses }: { readonly recent: readonly Conversation[]; readonly uses: readonly Use[] },
  { words, repeats, misfit }: Clues,
): Promise<Found> {
  const latest = recent[0]!;
  const chats = recent.filter(hasWords);
  if (words !== undefined && repeats) {
    // Words with no handle open a chat: any earlier one that would explain them may be another traveller's.
    const isParallel = (chat: Conversation, index: number): boolean =>
      turnsOf(chat.entries).length === 1 && isLatestTurn(chat.entries, words) && !repeats(chat) &&
      uses[index]!.at > context.now() - PARALLEL_MS;
    return { conversation: recent.find(isParallel) ?? context.conversations.begin(caller) };
  }
  if (!misfit) {
    const isNews = words !== undefined && turnsOf(latest.entries).at(-1)?.text !== words;
    const guessed = recent.slice(1).some(hasWords) || (isNews && goesByHandle(latest));
    return { conversation: { ...latest, guessed } };
  }
  return chats.length === 1 ? { conversation: latest } : await bestOf(context, chats, misfit);
}

/** Of equals, the latest. */
async function bestOf(
  context: ProxyContext,
  chats: readonly Conversation[],
  misfit: NonNullable<Clues["misfit"]>,
): Promise<Found> {
  const misfits = await Promise.all(
    chats.map(async (chat) => await failSafe(context.log, () => misfit(chat)) ?? Infinity),
  );
  const least = Math.min(...misfits);
  const best = misfits.indexOf(least);
  if (least === Infinity) return { conversation: chats[0]!, unsure: true };
  return { conversation: { ...chats[best]!, guessed: misfits.lastIndexOf(least) !== best } };
}
