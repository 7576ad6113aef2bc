import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import type { RpcError } from "../mcp/rpc_error.ts";
import type { Caller } from "../proxy/caller.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { messageResponse } from "./encode_message.ts";
import { answerRequest } from "./mcp_server.ts";

export interface LoneCall {
  readonly id: string | number;
  readonly params: JsonObject;
}

const VERSIONS: readonly (string | null)[] = [null, "2025-03-26", "2025-06-18", "2025-11-25"];

/** Whether this is one well-formed `tools/call`, of any protocol. */
export function isLoneCall(message: unknown): message is LoneCall {
  if (!isJsonObject(message) || message.method !== "tools/call" || message.jsonrpc !== "2.0") return false;
  const { id, params } = message;
  return Object.keys(message).length === 4 && (typeof id === "string" || Number.isSafeInteger(id)) &&
    isJsonObject(params);
}

/**
 * Whether this is a lone call of a protocol up to 2025-11-25. For such a message the SDK's server
 * would only wrap the result. Anything else, and every refusal, is left to the SDK.
 */
export function isDirectCall(request: Request, message: unknown): message is LoneCall {
  return isLoneCall(message) && !("task" in message.params) && isPlainMeta(message.params._meta) &&
    VERSIONS.includes(request.headers.get("mcp-protocol-version"));
}

/** The protocol's own keys, which mark a request of 2026-07-28, are the SDK's to read. */
function isPlainMeta(meta: unknown): boolean {
  if (meta === undefined) return true;
  return isJsonObject(meta) && Object.keys(meta).every((key) => !key.startsWith("io.modelcontextprotocol/"));
}

export async function answerDirectly(
  service: McpService,
  { id, params }: LoneCall,
  caller: Caller,
): Promise<Response> {
  return await answerRequest(service, "tools/call", params, caller).then(
    (result) => messageResponse({ jsonrpc: "2.0", id, result }),
    ({ code, message, data }: RpcError) =>
      Response.json({ jsonrpc: "2.0", id, error: { code, message, data } }),
  );
}
