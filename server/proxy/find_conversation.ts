import { type Caller, isShared, sessionOf } from "./caller.ts";
import { type Conversation, hasWords, isLatestTurn } from "./conversations/conversation.ts";
import type { Use } from "./conversations/conversations.ts";
import { LEAST_SECRET_LENGTH } from "./conversations/ids.ts";
import { failSafe } from "./fail_safe.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { keepWords, withWords } from "./traveller_turn.ts";

/** What a call shows of the chat that it comes from. */
export interface Clues {
  /** The handle that it passed. */
  readonly named?: string;
  /** The `user_request` that rides on it. */
  readonly words?: string;
  /** How badly it suits a conversation: the least wins, and `Infinity` is not at all. */
  readonly misfit?: (conversation: Conversation) => Promise<number>;
}

export interface Found {
  readonly conversation: Conversation;
  /** The session has several chats and the call suits none. `conversation` is only the one used last. */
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
    const conversation = await keepWords(context, chosen, clues.words);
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
  const { named = "", words } = clues;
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
  const latest = recent[0]!;
  const chats = recent.filter(hasWords);
  if (!shared || !clues.misfit || chats.length < (words === undefined ? 2 : 1)) {
    return { conversation: latest };
  }
  if (words !== undefined) {
    const isParallel = (chat: Conversation, index: number): boolean =>
      isLatestTurn(chat.entries, words) && uses[index]!.at > context.now() - PARALLEL_MS;
    // A lean chat has no other way to say that it is new than to bring words and no handle. So it joins an
    // earlier one only where that explains its search better than its own words do.
    const alone = conversations.begin(caller);
    return {
      conversation: recent.find(isParallel) ?? await bestOf(context, [alone, ...chats], clues) ?? alone,
    };
  }
  const best = await bestOf(context, chats, clues);
  return best ? { conversation: best } : { conversation: latest, unsure: true };
}

/** Of equals, the first. */
async function bestOf(
  context: ProxyContext,
  candidates: readonly Conversation[],
  { words, misfit }: Clues,
): Promise<Conversation | undefined> {
  const misfits = await Promise.all(
    candidates.map(async (candidate) =>
      await failSafe(context.log, () => misfit?.(withWords(context, candidate, words))) ?? Infinity
    ),
  );
  const least = Math.min(...misfits);
  return least === Infinity ? undefined : candidates[misfits.indexOf(least)];
}
