import type { Catalog } from "../../../mcp/tool.ts";
import type { TokenUsage } from "../../../report/variant_summary.ts";
import type { AgentInput, AgentReply } from "../agents/agent.ts";
import { estimateCatalogTokens, estimateTokens } from "../agents/estimate_tokens.ts";

/** Sums a conversation's requests: the provider's own counts, or else an estimate of all that a request resends. */
export class TokenMeter {
  #total: TokenUsage = { input: 0, output: 0, cached: 0, estimated: false };
  readonly #catalog: Catalog;
  readonly #history: string[] = [];

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  get total(): TokenUsage {
    return this.#total;
  }

  add(input: AgentInput, reply: AgentReply): void {
    this.#history.push(...input.type === "turn" ? [input.text] : input.outputs.map(({ text }) => text));
    const written = [reply.text, ...reply.calls.flatMap((call) => [call.name, call.arguments])];
    const usage = reply.usage ??
      {
        input: estimateCatalogTokens(this.#catalog) + tokensIn(this.#history),
        output: tokensIn(written),
        cached: 0,
      };
    this.#history.push(...written);
    this.#total = {
      input: this.#total.input + usage.input,
      output: this.#total.output + usage.output,
      cached: this.#total.cached + usage.cached,
      estimated: this.#total.estimated || !reply.usage,
    };
  }
}

function tokensIn(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + estimateTokens(text), 0);
}
