import type { Today, Turn } from "../traveller/turn.ts";
import type { ParsedResult } from "../tutu/parse_result.ts";

export type { Today, Turn };

/** How a client can get past a stop: our two tools, the lean searches' own arguments, or only through its host. */
export type Ways = "tools" | "lean" | "host";

export interface GateContext {
  readonly today: Today;
  readonly turns: readonly Turn[];
  /** Earlier results of the conversation. They can only source a value, never stop one. */
  readonly results: readonly ParsedResult[];
  /** `tools` unless given. */
  readonly ways?: Ways;
}
