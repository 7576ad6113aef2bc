import type { Catalog } from "../../../mcp/tool.ts";
import type { TokenCount } from "../../../report/variant_summary.ts";
import type { Agent } from "../agents/agent.ts";
import { estimateCatalogTokens } from "../../estimate_tokens.ts";
import { systemPrompt } from "../agents/system_prompt.ts";
import type { Connect, Variant } from "../trial/connection.ts";
import type { Surface } from "./build_report.ts";

/** With an `agent` these are the run's first requests, so a wrong key or model shows before any trial starts. */
export async function measureSurfaces(
  variants: readonly Variant[],
  { connect, today }: { readonly connect: Connect; readonly today: string },
  agent?: Agent,
): Promise<Surface[]> {
  const surfaces: Surface[] = [];
  for (const variant of variants) {
    const connection = await connect(variant);
    await connection.close();
    surfaces.push({ variant, tokens: await surfaceTokens(connection.catalog, today, agent) });
  }
  return surfaces;
}

/**
 * What a server's tools and instructions cost, as the provider bills it: a probe with them less a probe without.
 * With no `agent`, or a provider that reports no usage, it is our own estimate.
 */
async function surfaceTokens(catalog: Catalog, today: string, agent?: Agent): Promise<TokenCount> {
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
