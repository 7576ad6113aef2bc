import { parseExactJson } from "../../json/exact_json.ts";
import type { StoredResult } from "../../lean/refs.ts";
import { payloadText, type ToolResult } from "../../mcp/tool_result.ts";
import { parseResult } from "../../tutu/parse_result.ts";
import { ENTRY_VERSION } from "./entries.ts";

type Head = Pick<StoredResult, "tool" | "arguments" | "via"> & { readonly version: number };

/** One line of JSON and then Tutu's text untouched. It stands alone, since a lean `ref` names no conversation. */
export function encodeResultBody(head: Omit<Head, "version">, result: ToolResult): string {
  return `${JSON.stringify({ version: ENTRY_VERSION, ...head })}\n${payloadText(result) ?? ""}`;
}

/** `undefined` for a body that is no result, or that a later release wrote. */
export function decodeResultBody(body: string): StoredResult | undefined {
  const end = body.indexOf("\n");
  if (end < 0) return undefined;
  const { version, via, ...call } = parseExactJson(body.slice(0, end)) as Head;
  if (version > ENTRY_VERSION) return undefined;
  return Object.assign(parseResult({ ...call, text: body.slice(end + 1) }), { via });
}
