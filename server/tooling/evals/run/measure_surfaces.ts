import type { Agent } from "../agents/agent.ts";
import { surfaceTokens } from "../agents/surface_tokens.ts";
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
