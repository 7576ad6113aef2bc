import type { JsonObject } from "../json/json_object.ts";
import { INTERNAL_ERROR, RpcError } from "../mcp/rpc_error.ts";
import { payloadText } from "../mcp/tool_result.ts";
import { callTool } from "./call_tool.ts";
import type { Caller } from "./caller.ts";
import type { McpService } from "./mcp_service.ts";
import { isOwnUri, ownResource } from "./own_resource.ts";
import type { ProxyContext } from "./proxy_context.ts";

export function proxyService(context: ProxyContext): McpService {
  return {
    instructions: (view) => context.catalog.instructions(view),
    listTools: async (view) => (await context.catalog.listed(view)).tools,
    callTool: (call, caller) => callTool(context, call, caller),
    relay: (method, params, signal, client) =>
      method === "resources/read" && isOwnUri(params.uri)
        ? readOwnResource(context, params.uri, { signal, client })
        : context.upstream.relay(method, params, signal, client),
    log: context.log,
  };
}

/** A model that has a tool for reading resources will try our URIs with it too. */
async function readOwnResource(
  context: ProxyContext,
  uri: string,
  caller: Partial<Pick<Caller, "signal" | "client">>,
): Promise<JsonObject> {
  const result = await ownResource(context, { name: "fetch_resource", arguments: { uri } }, caller);
  if (result?.isError) throw new RpcError(INTERNAL_ERROR, payloadText(result) ?? "");
  const { mime_type, content, _more } = JSON.parse(payloadText(result!)!);
  const text = typeof content === "string" ? content : JSON.stringify(content);
  const more = _more === undefined ? [] : [{ uri, mimeType: "text/plain", text: _more }];
  return { contents: [{ uri, mimeType: mime_type, text }, ...more] };
}
