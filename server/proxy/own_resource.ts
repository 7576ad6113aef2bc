import { INSTRUCTIONS_URI, instructionsReference } from "../catalog/instructions_reference.ts";
import { playbookDomain } from "../catalog/tool_kinds.ts";
import { toolReference } from "../catalog/tool_reference.ts";
import { leanResource } from "../lean/lean_resource.ts";
import { Failure } from "../mcp/failure.ts";
import { isReadOnly, type ToolCall } from "../mcp/tool.ts";
import { jsonResult, payloadText, textResult, type ToolResult } from "../mcp/tool_result.ts";
import type { Caller } from "./caller.ts";
import { resultLoader } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

const TOOLS_URI = "proxy://tools/";
/** The lean catalog lists no guide, so they are read as resources. */
const GUIDES_URI = "proxy://guides/";

export function isOwnUri(uri: unknown): uri is string {
  return typeof uri === "string" && uri.trim().startsWith("proxy://");
}

/** Answers `fetch_resource` for a `proxy://` URI; `undefined` for any other call. */
export async function ownResource(
  context: ProxyContext,
  call: ToolCall,
  caller: Partial<Pick<Caller, "signal" | "client">>,
): Promise<ToolResult | undefined> {
  if (call.name !== "fetch_resource" || !isOwnUri(call.arguments.uri)) return undefined;
  const uri = call.arguments.uri.trim();
  const lean = await leanResource(uri, resultLoader(context));
  if (lean !== undefined) return textResult(lean);

  const catalog = await context.catalog.original();
  const tools = context.readOnly ? catalog.tools.filter(isReadOnly) : catalog.tools;
  const guide = tools.find(({ name }) => playbookDomain(name) && uri === GUIDES_URI + playbookDomain(name));
  if (guide) {
    const read = await context.upstream.callTool({ name: guide.name, arguments: {} }, {
      readOnly: true,
      ...caller,
    });
    return read.isError ? read : markdown(uri, payloadText(read) ?? "");
  }
  const tool = tools.find(({ name }) => uri === TOOLS_URI + name);
  const content = tool
    ? toolReference(tool)
    : uri === INSTRUCTIONS_URI
    ? instructionsReference(catalog)
    : undefined;
  if (content !== undefined) return markdown(uri, content);
  throw new Failure("invalid_arguments", `The proxy has no resource ${JSON.stringify(uri.slice(0, 100))}.`, {
    nextStep:
      `Use ${INSTRUCTIONS_URI}, ${GUIDES_URI}<domain> such as rail or hotels, or ${TOOLS_URI}<name> with one of: ` +
      `${tools.map(({ name }) => name).join(", ")}.`,
  });
}

function markdown(uri: string, content: string): ToolResult {
  return jsonResult({ uri, mime_type: "text/markdown", content });
}
