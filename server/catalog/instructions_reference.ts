import type { Catalog } from "../mcp/tool.ts";

export const INSTRUCTIONS_URI = "proxy://instructions";

/** Upstream's own instructions, verbatim, which ours replace in the handshake. */
export function instructionsReference(upstream: Catalog): string {
  return upstream.instructions || "Tutu's server sent no instructions.";
}
