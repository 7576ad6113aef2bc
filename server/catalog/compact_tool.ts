import type { JsonObject } from "../json/json_object.ts";
import { isReadOnly, type Tool } from "../mcp/tool.ts";
import { enumOf, mapSchema, type SchemaPlace } from "./schema_tree.ts";
import { leadingSentences } from "./sentences.ts";
import { SUMMARIES, summaryOf } from "./summaries/summary_of.ts";

const UNSUMMARISED_LIMIT = 400;

/** The same tool in fewer words. One that may write stays whole, since its prose holds its safety rules. */
export function compactTool(tool: Tool): Tool {
  if (!isReadOnly(tool)) return tool;
  const description = SUMMARIES.get(tool.name)?.description ?? opening(tool.description);
  return {
    ...tool,
    ...(description ? { description } : {}),
    inputSchema: mapSchema(tool.inputSchema, (schema, place) => {
      const { title: _title, description: original, ...structure } = schema;
      const text = fieldSummary(tool, schema, place) ?? opening(original);
      return text ? { ...structure, description: text } : structure;
    }),
  };
}

function opening(prose: unknown): string | undefined {
  return typeof prose === "string" ? leadingSentences(prose, UNSUMMARISED_LIMIT) : undefined;
}

function fieldSummary(tool: Tool, schema: JsonObject, { argument }: SchemaPlace): string | undefined {
  const summary = argument === undefined ? undefined : summaryOf(tool.name, argument);
  if (typeof summary !== "object") return summary;
  if (enumOf(schema, tool.inputSchema).length > 0) return summary.note ?? "";
  return summary.note ? `${summary.values}. ${summary.note}` : summary.values;
}
