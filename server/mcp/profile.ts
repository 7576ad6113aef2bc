/** What a client opted into, by the query of `/mcp` or the flags of the stdio command. */
export interface Profile {
  readonly results: "full" | "lean";
  readonly tools: "all" | "lazy";
}

export const DEFAULT_PROFILE: Profile = { results: "full", tools: "all" };

/** "legacy" is every protocol up to 2025-11-25; "modern" is 2026-07-28, which has no sessions. */
export type Era = "legacy" | "modern";
