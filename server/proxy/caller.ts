import type { Era, Profile } from "../mcp/profile.ts";

/** What the transport knows about a request. */
export interface Caller {
  readonly era: Era;
  readonly profile: Profile;
  /** The ids that the request carries besides a `conversation` argument, the most specific first. */
  readonly sessions: readonly SessionId[];
  readonly address: string;
  /** Where the client reaches this server's pages. Absent over stdio. */
  readonly origin?: string;
  readonly signal?: AbortSignal;
}

export interface SessionId {
  readonly kind: "openai" | "mcp" | "stdio";
  readonly id: string;
}
