import type { Catalog } from "../../../mcp/tool.ts";
import type { TokenCount } from "../../../report/variant_summary.ts";
import type { Agent } from "./agent.ts";
import { estimateCatalogTokens } from "./estimate_tokens.ts";
import { systemPrompt } from "./system_prompt.ts";

/**
 * What a server's tools and instructions cost, as the provider bills it: a probe with them less a probe without.
 * With no `agent`, or a provider that reports no usage, it is our own estimate.
 */
export async function surfaceTokens(catalog: Catalog, today: string, agent?: Agent): Promise<TokenCount> {
  const probe = async ({ instructions, tools }: Catalog): Promise<number | undefined> => {
    const dialogue = agent?.open({ instructions: systemPrompt(today, instructions), tools });
    return (await dialogue?.({ type: "turn", text: "Reply with OK." }))?.usage?.input;
  };
  const full = await probe(catalog);
  const bare = full === undefined ? undefined : await probe({ instructions: "", tools: [] });
  return full !== undefined && bare !== undefined && full > bare
    ? { count: full - bare, estimated: false }
    : { count: estimateCatalogTokens(catalog), estimated: true };
}
