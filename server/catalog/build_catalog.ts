import type { JsonObject } from "../json/json_object.ts";
import { filterFields, omit } from "../json/records.ts";
import { leanTool } from "../lean/lean_tool.ts";
import { type Era, type Profile, wayOf } from "../mcp/profile.ts";
import { type Catalog, isReadOnly, type Tool } from "../mcp/tool.ts";
import { withQueryArguments } from "../query/query_arguments.ts";
import { compactTool } from "./compact_tool.ts";
import { guardArguments } from "./guard_arguments.ts";
import { instructions } from "./instructions.ts";
import { callToolDefinition, FIND_TOOLS } from "./lazy/lazy_tools.ts";
import { guardTools, isOwnTool } from "./own_tools.ts";
import { plainSchema } from "./plain_schema.ts";
import { propertiesOf } from "./schema_tree.ts";
import { ALIAS } from "./summaries/summary.ts";
import { summaryOf } from "./summaries/summary_of.ts";
import { isDataTool, playbookDomain } from "./tool_kinds.ts";

export interface View {
  readonly era: Era;
  readonly profile: Profile;
}

/** What a client of the proxy reads in place of upstream's catalog. */
export function buildCatalog(upstream: Catalog, view: View): Catalog {
  const { profile } = view;
  const way = wayOf(profile);
  const ours = [...guardTools(way), ...profile.tools === "lazy" ? [FIND_TOOLS, callToolDefinition(way)] : []];
  const theirs = upstream.tools.filter((tool) => !isOwnTool(tool.name) && isListed(tool, profile));
  return {
    instructions: instructions(profile),
    tools: [
      ...theirs.map((tool) => listedTool(tool, view)),
      ...profile.results === "lean" ? ours.map(withPlainTypes) : ours,
    ],
  };
}

/** One of upstream's tools as this view defines it, whether it is in the list or found by `find_tools`. */
export function listedTool(original: Tool, view: View): Tool {
  const compact = compactTool(original);
  const tool = view.profile.results === "lean" ? leanForm(compact) : compact;
  const ours = guardArguments(tool.name, view.era, view.profile);
  if (Object.keys(ours).length === 0) return tool;
  return withProperties(tool, { ...propertiesOf(tool.inputSchema), ...ours });
}

/** A tool that may write is always listed, so that the client's own confirmation prompt sees it. */
function isListed(tool: Tool, { results, tools }: Profile): boolean {
  if (!isReadOnly(tool)) return true;
  return tools === "all" && (results === "full" || playbookDomain(tool.name) === undefined);
}

function leanForm(compact: Tool): Tool {
  const tool = withQueryArguments(leanTool(compact));
  const fields = filterFields(propertiesOf(tool.inputSchema), (name) => summaryOf(tool.name, name) !== ALIAS);
  const plain = withPlainTypes(withProperties(tool, fields));
  // A lean result is text alone, and a client that was promised a schema would refuse it.
  return isReadOnly(tool) && isDataTool(tool.name) ? omit(plain, "outputSchema") as Tool : plain;
}

function withPlainTypes(tool: Tool): Tool {
  return { ...tool, inputSchema: plainSchema(tool.inputSchema) };
}

function withProperties(tool: Tool, properties: JsonObject): Tool {
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}
