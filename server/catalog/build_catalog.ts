import { LEAN_INSTRUCTIONS, leanTool } from "../lean/lean_tool.ts";
import { omit } from "../json/records.ts";
import type { Era, Profile } from "../mcp/profile.ts";
import { type Catalog, isReadOnly, type Tool } from "../mcp/tool.ts";
import { compactTool } from "./compact_tool.ts";
import { instructions } from "./instructions.ts";
import { CALL_TOOL, FIND_TOOLS } from "./lazy/lazy_tools.ts";
import { CONVERSATION_FIELD, OWN_TOOLS } from "./own_tools.ts";
import { propertiesOf } from "./schema_tree.ts";
import { isDataTool } from "./tool_kinds.ts";

export interface CatalogOptions {
  readonly era: Era;
  readonly profile: Profile;
}

/** What a client of the proxy reads in place of upstream's catalog. */
export function buildCatalog(upstream: Catalog, { era, profile }: CatalogOptions): Catalog {
  const lazy = profile.tools === "lazy";
  const lean = profile.results === "lean";
  const ours = lazy ? [...OWN_TOOLS, FIND_TOOLS, CALL_TOOL] : OWN_TOOLS;
  const theirs = upstream.tools
    .filter((tool) => !ours.some(({ name }) => name === tool.name))
    // A tool that may write is always listed, so that the client's own confirmation prompt sees it.
    .filter((tool) => !lazy || !isReadOnly(tool))
    .map(compactTool)
    .map((tool) => lean ? withoutOutputSchema(leanTool(tool)) : tool)
    .map((tool) => era === "modern" && isDataTool(tool.name) ? withConversation(tool) : tool);
  return {
    instructions: instructions(era, profile, lean ? LEAN_INSTRUCTIONS : undefined),
    tools: [...theirs, ...ours],
  };
}

/** A lean result is text alone, and a client that was promised a schema would refuse it. */
function withoutOutputSchema(tool: Tool): Tool {
  return isReadOnly(tool) && isDataTool(tool.name) ? omit(tool, "outputSchema") as Tool : tool;
}

function withConversation(tool: Tool): Tool {
  const properties = { ...propertiesOf(tool.inputSchema), conversation: CONVERSATION_FIELD };
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}
