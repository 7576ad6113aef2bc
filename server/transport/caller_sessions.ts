import type { SessionId } from "../proxy/caller.ts";
import { LEAST_SECRET_LENGTH } from "../proxy/conversations/ids.ts";
import type { Peer } from "./peer.ts";
import { refusal } from "./refusal.ts";

/** The ids in a request's headers, or the refusal of one that another caller could guess. */
export function callerSessions({ headers }: Request, { key }: Peer): readonly SessionId[] | Response {
  const [chat, session] = [headers.get("tutu-conversation"), headers.get("mcp-session-id")];
  const sessions: readonly SessionId[] = session ? [{ kind: "mcp", id: session }] : [];
  if (chat === null) return sessions;
  if (chat.length >= (key === undefined ? LEAST_SECRET_LENGTH : 1)) {
    return [{ kind: "chat", id: key === undefined ? chat : `${key}\n${chat}` }, ...sessions];
  }
  return refusal(
    400,
    chat === ""
      ? "The Tutu-Conversation header is empty."
      : `The Tutu-Conversation header needs at least ${LEAST_SECRET_LENGTH} characters, since whoever guesses it ` +
        "can read the chat. Use a random id, such as a UUID, or send an API key.",
  );
}
