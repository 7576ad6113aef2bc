import { isJsonObject, type JsonObject, tryParseJson } from "../../../json/json_object.ts";
import { Failure } from "../../../mcp/failure.ts";
import type { ToolCall } from "../../../mcp/tool.ts";
import { payloadText, type ToolResult } from "../../../mcp/tool_result.ts";
import { type Row, rowsOf } from "../checks/rows.ts";

/** The upstream does not hold what a scenario's right answer is computed from, so the scenario is skipped. */
export class MissingData extends Error {
  override readonly name = "MissingData";
}

/** The upstream as scenarios read it, with no agent and no proxy between. */
export interface Market {
  /** The first page, of one row or more. It decides only a question about the order that it is sorted in. */
  top(tool: string, args: JsonObject): Promise<readonly Row[]>;
  /** Every page, of one row or more. */
  all(tool: string, args: JsonObject): Promise<readonly Row[]>;
  read(tool: string, args: JsonObject): Promise<JsonObject>;
}

const LARGEST_PAGE = 30;
const MOST_PAGES = 10;

export function openMarket(callTool: (call: ToolCall) => Promise<ToolResult>): Market {
  async function fetchText(name: string, args: JsonObject): Promise<string> {
    try {
      const result = await callTool({ name, arguments: args });
      if (!result.isError) return payloadText(result) ?? "";
    } catch (error) {
      if (!(error instanceof Failure) || error.status !== "fixture_not_found") throw error;
    }
    throw new MissingData(`no result for ${name} ${JSON.stringify(args).slice(0, 160)}`);
  }

  async function read(tool: string, args: JsonObject): Promise<JsonObject> {
    const payload = tryParseJson(await fetchText(tool, args));
    return need(isJsonObject(payload) ? payload : undefined, `JSON from ${tool}`);
  }

  async function all(tool: string, args: JsonObject): Promise<readonly Row[]> {
    const rows: Row[] = [];
    for (let page = 1; page <= MOST_PAGES; page++) {
      const text = await fetchText(tool, { ...args, page, page_size: LARGEST_PAGE });
      rows.push(...rowsOf(text));
      if (!/"has_more":\s*true/.test(text)) return some(rows, `offer from ${tool}`);
    }
    throw new MissingData(`${tool} has more than ${MOST_PAGES} pages`);
  }

  return {
    read,
    all,
    top: async (tool, args) => some(rowsOf(await fetchText(tool, args)), `offer from ${tool}`),
  };
}

export function need<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new MissingData(`no ${what}`);
  return value;
}

export function some<Item>(items: readonly Item[], what: string): readonly Item[] {
  need(items[0], what);
  return items;
}
