import type { Era, Profile } from "../mcp/profile.ts";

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
  readonly signal?: AbortSignal;
}

export interface SessionId {
  readonly kind: "openai" | "mcp" | "stdio";
  readonly id: string;
}
