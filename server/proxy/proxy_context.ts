import type { Today } from "../gate/gate_context.ts";
import type { GateDecision } from "../report/gate_verdict.ts";
import type { ToolCall } from "../mcp/tool.ts";
import type { Upstream } from "../upstream/port.ts";
import type { CatalogCache } from "./catalog_cache.ts";
import type { Conversations } from "./conversations/conversations.ts";
import type { StoppedCalls } from "./conversations/stopped_calls.ts";

/** Takes one structured log line. It is never given a traveller's text, an argument or a handle. */
export type Log = (line: Readonly<Record<string, string | number | boolean | undefined>>) => void;

export type GateObserver = (seen: { readonly call: ToolCall; readonly gate: GateDecision }) => void;

/** What the parts of the proxy work with. */
export interface ProxyContext {
  readonly upstream: Upstream;
  readonly catalog: CatalogCache;
  readonly conversations: Conversations;
  readonly stoppedCalls: StoppedCalls;
  readonly source: "demo" | "fixtures" | "live";
  /** Refuse tools that are not read-only. */
  readonly readOnly: boolean;
  readonly traces: boolean;
  /** How long one call may wait for Tutu, however many pages it reads. */
  readonly budgetMs: number;
  readonly today: () => Today;
  readonly now: () => number;
  readonly log: Log;
  readonly observe?: GateObserver;
}
