/** What a client opted into, by the query of `/mcp` or the flags of the stdio command. */
export interface Profile {
  readonly results: "full" | "lean";
  readonly tools: "all" | "lazy";
  /** Who passes the traveller's words and the answer to the guards. */
  readonly checks: "model" | "host";
}

export const DEFAULT_PROFILE: Profile = { results: "full", tools: "all", checks: "model" };

/** "legacy" is every protocol up to 2025-11-25; "modern" is 2026-07-28, which has no sessions. */
export type Era = "legacy" | "modern";

/** How the guards are run: through our two tools, with the words on a lean search, or by the application. */
export type Way = "tools" | "lean" | "host";

export function wayOf({ results, checks }: Profile): Way {
  return checks === "host" ? "host" : results === "lean" ? "lean" : "tools";
}
