import type { Era, Profile } from "../mcp/profile.ts";
import { LEAST_SECRET_LENGTH, type SessionId } from "./conversations/ids.ts";

export type { SessionId };

/** What the transport knows about a request. */
export interface Caller {
  readonly era: Era;
  readonly profile: Profile;
  /** The ids that the request carries besides a `conversation` argument, the most specific first. */
  readonly sessions: readonly SessionId[];
  readonly address: string;
  /** Who takes turns in the queue and holds a share of the store: an API key or, with none, an address. */
  readonly client: string;
  /** Names the request's API key. It is as secret as a handle: it may go into one, and never into a log or a store. */
  readonly key?: string;
  /** Where the client reaches this server's pages. Absent over stdio. */
  readonly origin?: string;
  /** The application itself is calling, and not its model. */
  readonly isHost?: true;
  readonly signal?: AbortSignal;
  /** Present when the client asked to be told of progress. */
  readonly progress?: (done: number, message: string) => void;
}

/** The id that a call with no handle goes by. One that could be guessed counts as none. */
export function sessionOf({ sessions }: Pick<Caller, "sessions">): SessionId | undefined {
  return sessions.find(({ id }) => id.length >= LEAST_SECRET_LENGTH);
}

/** A bot or an IDE keeps one connection for many chats; the other kinds of id name a single one. */
export function isShared(session: SessionId | undefined): boolean {
  return session?.kind === "mcp" || session?.kind === "stdio";
}
