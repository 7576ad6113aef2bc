import { classifyInboundRequest, createMcpHandler, SERVER_INFO_META_KEY } from "@modelcontextprotocol/server";
import type { JsonObject } from "../json/json_object.ts";
import type { ToolResult } from "../mcp/tool_result.ts";
import type { Caller } from "../proxy/caller.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { isLoneCall, type LoneCall } from "./direct_call.ts";
import { messageResponse } from "./encode_message.ts";
import { answerRequest, mcpServer, SERVER_INFO } from "./mcp_server.ts";

export type ModernEndpoint = (request: Request, message: unknown, caller: Caller) => Promise<Response>;

const PLAIN_PARAMS = ["name", "arguments", "_meta"];
const PLAIN_RESULT = ["content", "structuredContent", "isError"];
/** All that the SDK adds to a plain result. */
const STAMP = { resultType: "complete", _meta: { [SERVER_INFO_META_KEY]: SERVER_INFO } };

/** Protocol 2026-07-28. A plain call with a plain result is answered here, and all else by the SDK. */
export function modernEndpoint(service: McpService): ModernEndpoint {
  const exchanges = new WeakMap<Request, readonly [McpService, Caller]>();
  const sdk = createMcpHandler(({ requestInfo }) => mcpServer(...exchanges.get(requestInfo!)!), {
    legacy: "reject",
    // Nothing here ever notifies, and an open stream would hold up a shutdown.
    maxSubscriptions: 0,
  });

  return async (request, message, caller) => {
    const bySdk = (answering: McpService): Promise<Response> => {
      exchanges.set(request, [answering, caller]);
      return sdk.fetch(request, { parsedBody: message });
    };
    if (!isPlainCall(request, message)) return await bySdk(service);
    const outcome = answerRequest(service, "tools/call", message.params, {
      ...caller,
      signal: request.signal,
    });
    const result = await outcome.catch(() => undefined);
    return result && hasOnly(result, PLAIN_RESULT)
      ? messageResponse({ jsonrpc: "2.0", id: message.id, result: { ...result, ...STAMP } })
      // The call has run, and must not run again.
      : await bySdk({ ...service, callTool: () => outcome as Promise<ToolResult> });
  };
}

/** Whether the SDK is sure to accept it: its own test of the envelope, and headers that repeat the body exactly. */
function isPlainCall({ headers }: Request, message: unknown): message is LoneCall {
  if (!isLoneCall(message) || !hasOnly(message.params, PLAIN_PARAMS)) return false;
  const { name } = message.params;
  const protocolVersionHeader = headers.get("mcp-protocol-version");
  return protocolVersionHeader === "2026-07-28" && headers.get("mcp-method") === "tools/call" &&
    typeof name === "string" && /^\w+$/.test(name) && headers.get("mcp-name") === name &&
    classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader, body: message }).kind === "modern";
}

function hasOnly(object: JsonObject, keys: readonly string[]): boolean {
  return Object.keys(object).every((key) => keys.includes(key));
}
