import { type JSONRPCRequest, type Result, Server, type ServerContext } from "@modelcontextprotocol/server";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { Failure } from "../mcp/failure.ts";
import { INTERNAL_ERROR, INVALID_PARAMS, METHOD_NOT_FOUND, RpcError } from "../mcp/rpc_error.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { unwrapJson } from "../mcp/unwrap_json.ts";
import type { Caller } from "../proxy/caller.ts";
import { errorFields } from "../proxy/error_fields.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { RELAYED_METHODS } from "../upstream/port.ts";
import { NAME, VERSION } from "../version.ts";

export const SERVER_INFO = { name: NAME, title: "Tutu MCP Proxy", version: VERSION };
const CAPABILITIES = { tools: {}, resources: {}, prompts: {} };

/** The SDK's server for one HTTP request or one stdio connection. */
export function mcpServer(service: McpService, caller: Caller): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: CAPABILITIES,
    instructions: service.instructions(caller),
  });
  // Typed handlers would strip the fields that the SDK does not know from what passes through.
  server.fallbackRequestHandler = (
    { method, params = {} }: JSONRPCRequest,
    context: ServerContext,
  ): Promise<Result> =>
    answerRequest(service, method, params, { ...caller, signal: caller.signal ?? context.mcpReq.signal });
  return server;
}

/** The result of a request that the SDK does not answer by itself. It rejects only with an `RpcError`. */
export async function answerRequest(
  service: McpService,
  method: string,
  params: JsonObject,
  caller: Caller,
): Promise<JsonObject> {
  try {
    return await answer(service, method, params, caller);
  } catch (error) {
    throw asRpcError(service, error, caller.signal);
  }
}

async function answer(
  service: McpService,
  method: string,
  { _meta, ...params }: JsonObject,
  caller: Caller,
): Promise<JsonObject> {
  if (method === "tools/call") {
    return await service.callTool(toolCallOf(params), withOpenAiSession(caller, _meta));
  }
  if (method === "tools/list") return { tools: await service.listTools(caller) };
  const relayed = RELAYED_METHODS.find((known) => known === method);
  if (!relayed) throw new RpcError(METHOD_NOT_FOUND, "Method not found");
  return await service.relay(relayed, params, caller.signal);
}

function toolCallOf({ name, arguments: given }: JsonObject): ToolCall {
  // For a tool that takes nothing, some clients send an empty string.
  const args = unwrapJson(given === "" ? {} : given ?? {});
  if (typeof name !== "string") throw new RpcError(INVALID_PARAMS, "tools/call needs a tool's `name`.");
  if (!isJsonObject(args)) throw new RpcError(INVALID_PARAMS, "`arguments` must be an object.");
  return { name, arguments: args };
}

function withOpenAiSession(caller: Caller, meta: unknown): Caller {
  const id = isJsonObject(meta) ? meta["openai/session"] : undefined;
  return typeof id === "string"
    ? { ...caller, sessions: [{ kind: "openai", id }, ...caller.sessions] }
    : caller;
}

/** The SDK sends an error's message as it is, so one that we did not write is replaced. */
function asRpcError({ log }: McpService, error: unknown, signal: AbortSignal | undefined): RpcError {
  if (error instanceof RpcError) return error;
  if (error instanceof Failure) {
    const code = error.status === "invalid_arguments" ? INVALID_PARAMS : INTERNAL_ERROR;
    return new RpcError(code, `${error.message} ${error.nextStep}`, {
      status: error.status,
      ...error.details,
    });
  }
  if (signal?.aborted) return new RpcError(INTERNAL_ERROR, "The request was cancelled.");
  log({ event: "internal_error", ...errorFields(error) });
  return new RpcError(INTERNAL_ERROR, "The proxy failed on this request; its log has the details.");
}
