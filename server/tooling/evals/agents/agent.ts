import type { Catalog } from "../../../mcp/tool.ts";
import type { Phrase } from "../../../report/trace_report.ts";

/** Whoever answers the traveller: a model behind one of two APIs, or a script. One loop drives them all. */
export interface Agent {
  /** What a scripted agent was written to do. */
  readonly script?: Phrase;
  /** Starts a conversation that shares nothing with any other. `catalog.instructions` is the whole system prompt. */
  open(catalog: Catalog, signal?: AbortSignal): Dialogue;
}

/** Adds to the conversation and gives the agent's next move. Rejects with a `ProviderError` when there is none. */
export type Dialogue = (input: AgentInput) => Promise<AgentReply>;

export type AgentInput =
  /** `byHost` marks the application's request to mend an answer, which a model reads as one more message. */
  | { readonly type: "turn"; readonly text: string; readonly byHost?: true }
  | { readonly type: "outputs"; readonly outputs: readonly ToolOutput[] };

export interface ToolOutput {
  /** The `RequestedCall.id` that this answers. */
  readonly id: string;
  readonly text: string;
  /** Tutu's payload behind `text`. A model never sees it; a script reads it, and so needs no second, lean, reader. */
  readonly original?: string;
}

export interface AgentReply {
  /** The answer to the traveller, when there are no calls. */
  readonly text: string;
  readonly calls: readonly RequestedCall[];
  /** Absent when the provider does not count tokens. */
  readonly usage?: Usage;
}

export interface RequestedCall {
  readonly id: string;
  readonly name: string;
  /** As the model wrote them, which need not be JSON. */
  readonly arguments: string;
}

export interface Usage {
  readonly input: number;
  readonly output: number;
  readonly cached: number;
}
