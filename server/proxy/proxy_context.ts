import type { Today } from "../traveller/turn.ts";
import type { GateDecision } from "../report/gate_verdict.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { Upstream } from "../upstream/port.ts";
import type { CatalogCache } from "./catalog_cache.ts";
import type { Conversations } from "./conversations/conversations.ts";
import type { QueryRecord } from "./conversations/entries.ts";
import type { StoppedCalls } from "./conversations/stopped_calls.ts";
import type { Log } from "./log.ts";
import type { LargeWork } from "./long_work.ts";
import type { Reply } from "./reply.ts";

export interface ObservedQuery {
  /** The Tutu-shaped answer, as JSON. */
  readonly text: string;
  readonly complete: boolean;
  readonly pages: readonly {
    readonly call: ToolCall;
    readonly reply: Reply;
    readonly fitting: QueryRecord["pages"][number]["fitting"];
  }[];
}

/** Is told what the evals cannot see from outside: a call as the gate judged it, and then its query's answer. */
export type Observer = (
  seen: { readonly call: ToolCall; readonly gate: GateDecision } | { readonly query: ObservedQuery },
) => void;

/** What the parts of the proxy work with. */
export interface ProxyContext {
  readonly upstream: Upstream;
  readonly catalog: CatalogCache;
  readonly conversations: Conversations;
  readonly stoppedCalls: StoppedCalls;
  readonly largeWork: LargeWork;
  readonly source: "demo" | "fixtures" | "live";
  /** Refuse tools that are not read-only. */
  readonly readOnly: boolean;
  readonly traces: boolean;
  /** How long one call may wait for Tutu, however many pages it reads. */
  readonly budgetMs: number;
  readonly today: () => Today;
  readonly now: () => number;
  readonly log: Log;
  readonly observe?: Observer;
}
