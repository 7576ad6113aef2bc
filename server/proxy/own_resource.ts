import { INSTRUCTIONS_URI, instructionsReference } from "../catalog/instructions_reference.ts";
import { toolReference } from "../catalog/tool_reference.ts";
import { leanResource } from "../lean/lean_resource.ts";
import { Failure } from "../mcp/failure.ts";
import { isReadOnly, type ToolCall } from "../mcp/tool.ts";
import { jsonResult, textResult, type ToolResult } from "../mcp/tool_result.ts";
import { resultLoader } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

const TOOLS_URI = "proxy://tools/";

export function isOwnUri(uri: unknown): uri is string {
  return typeof uri === "string" && uri.trim().startsWith("proxy://");
}

/** Answers `fetch_resource` for a `proxy://` URI; `undefined` for any other call. */
export async function ownResource(context: ProxyContext, call: ToolCall): Promise<ToolResult | undefined> {
  if (call.name !== "fetch_resource" || !isOwnUri(call.arguments.uri)) return undefined;
  const uri = call.arguments.uri.trim();
  const lean = await leanResource(uri, resultLoader(context));
  if (lean !== undefined) return textResult(lean);

  const catalog = await context.catalog.original();
  const tools = context.readOnly ? catalog.tools.filter(isReadOnly) : catalog.tools;
  const tool = tools.find(({ name }) => uri === TOOLS_URI + name);
  const content = tool
    ? toolReference(tool)
    : uri === INSTRUCTIONS_URI
    ? instructionsReference(catalog)
    : undefined;
  if (content !== undefined) return jsonResult({ uri, mime_type: "text/markdown", content });
  throw new Failure("invalid_arguments", `The proxy has no resource ${JSON.stringify(uri.slice(0, 100))}.`, {
    nextStep: `Use ${INSTRUCTIONS_URI}, or ${TOOLS_URI}<name> with one of: ` +
      `${tools.map(({ name }) => name).join(", ")}.`,
  });
}
