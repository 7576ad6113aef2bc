import type { Catalog } from "../../../mcp/tool.ts";
import type { TokenUsage } from "../../../report/variant_summary.ts";
import type { AgentInput, AgentReply, Usage } from "../agents/agent.ts";
import { estimateCatalogTokens, estimateTokens } from "../../estimate_tokens.ts";

/** Tokenizers and the ways of showing tools differ, so only a count under this share of ours means lost text. */
const LEAST_SHARE = 0.5;
/** A shorter addition is lost among those differences. */
const TELLING_TOKENS = 500;

/** Sums a conversation's requests: the provider's own counts, or else an estimate of all that a request resends. */
export class TokenMeter {
  #total: TokenUsage = { input: 0, output: 0, cached: 0, estimated: false };
  readonly #catalog: Catalog;
  readonly #history: string[] = [];
  #lastRead = 0;
  #truncated = false;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  get total(): TokenUsage {
    return this.#total;
  }

  /** The provider's counts show that the model read less than was sent. */
  get truncated(): boolean {
    return this.#truncated;
  }

  add(input: AgentInput, reply: AgentReply): void {
    const added = input.type === "turn" ? [input.text] : input.outputs.map(({ text }) => text);
    this.#history.push(...added);
    const sent = estimateCatalogTokens(this.#catalog) + tokensIn(this.#history);
    // A new turn may shrink the count, since providers drop the reasoning of earlier turns.
    if (reply.usage) this.#compare(reply.usage, sent, input.type === "outputs" ? tokensIn(added) : 0);
    const written = [reply.text, ...reply.calls.flatMap((call) => [call.name, call.arguments])];
    const usage = reply.usage ?? { input: sent, output: tokensIn(written), cached: 0 };
    this.#history.push(...written);
    this.#total = {
      input: this.#total.input + usage.input,
      output: this.#total.output + usage.output,
      cached: this.#total.cached + usage.cached,
      estimated: this.#total.estimated || !reply.usage,
    };
  }

  /** A full window shows as a count far below ours, or as one that did not grow with the results added. */
  #compare({ input, cached }: Usage, sent: number, added: number): void {
    // Some gateways leave cached tokens out of the input.
    const read = cached > input ? input + cached : input;
    const isShort = (counted: number, ours: number): boolean =>
      ours >= TELLING_TOKENS && counted < ours * LEAST_SHARE;
    this.#truncated ||= isShort(read, sent) || isShort(read - this.#lastRead, added);
    this.#lastRead = read;
  }
}

function tokensIn(texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + estimateTokens(text), 0);
}
