import { INSTRUCTIONS_URI, instructionsReference } from "../catalog/instructions_reference.ts";
import { playbookDomain } from "../catalog/tool_kinds.ts";
import { toolReference } from "../catalog/tool_reference.ts";
import { leanResource, pieceOf } from "../lean/lean_resource.ts";
import { invalidArguments } from "../mcp/failure.ts";
import { isReadOnly, type ToolCall } from "../mcp/tool.ts";
import { payloadText, textResult, type ToolResult } from "../mcp/tool_result.ts";
import type { Caller } from "./caller.ts";
import { resultLoader } from "./prepare_call.ts";
import type { ProxyContext } from "./proxy_context.ts";

const TOOLS_URI = "proxy://tools/";
/** The lean catalog lists no guide, so they are read as resources. */
const GUIDE_URI = /^proxy:\/\/guides\/(\w+)(?:\/(\d{1,9}))?$/;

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

  const markdown = (content: string, _more?: string): string =>
    JSON.stringify({ uri, mime_type: "text/markdown", content, _more });
  const catalog = await context.catalog.original();
  const tools = context.readOnly ? catalog.tools.filter(isReadOnly) : catalog.tools;
  const [, domain, from = "0"] = GUIDE_URI.exec(uri) ?? [];
  const guide = domain && tools.find(({ name }) => playbookDomain(name) === domain);
  if (guide) {
    const read = await context.upstream.callTool({ name: guide.name, arguments: {} }, {
      readOnly: true,
      ...caller,
    });
    if (read.isError) return read;
    const uriAt = (end: number): string => `proxy://guides/${domain}/${end}`;
    return textResult(await pieceOf(payloadText(read) ?? "", Number(from), uriAt, markdown));
  }
  const tool = tools.find(({ name }) => uri === TOOLS_URI + name);
  const content = tool
    ? toolReference(tool)
    : uri === INSTRUCTIONS_URI
    ? instructionsReference(catalog)
    : undefined;
  if (content !== undefined) return textResult(markdown(content));
  throw invalidArguments(
    `The proxy has no resource ${JSON.stringify(uri.slice(0, 100))}.`,
    `Use ${INSTRUCTIONS_URI}, proxy://guides/<domain> such as rail or hotels, or ${TOOLS_URI}<name> with one of: ` +
      `${tools.map(({ name }) => name).join(", ")}.`,
  );
}
