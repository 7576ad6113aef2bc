import { Server } from "@modelcontextprotocol/server";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { Failure } from "../mcp/failure.ts";
import { INTERNAL_ERROR, INVALID_PARAMS, RpcError } from "../mcp/rpc_error.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { unwrapJson } from "../mcp/unwrap_json.ts";
import type { Caller } from "../proxy/caller.ts";
import { errorFields } from "../proxy/error_fields.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { RELAYED_METHODS } from "../upstream/port.ts";
import { NAME, VERSION } from "../version.ts";
import { progressSender } from "./progress.ts";

const SERVER_INFO = { name: NAME, title: "Tutu MCP Proxy", version: VERSION };
const CAPABILITIES = { tools: {}, resources: {}, prompts: {} };
const METHODS = ["tools/call", "tools/list", ...RELAYED_METHODS] as const;

/** The SDK's server for one HTTP request or one stdio connection. */
export function mcpServer(service: McpService, caller: Caller): Server {
  const server = new Server(SERVER_INFO, {
    capabilities: CAPABILITIES,
    instructions: service.instructions(caller),
  });
  // A typed handler would strip the fields that the SDK does not know, and a fallback one would cost an unknown
  // method its 404. Middleware does neither.
  for (const method of METHODS) {
    server.use(method, ({ params = {} }, context) => {
      const signal = caller.signal ?? context.mcpReq.signal;
      const progress = progressSender(params, context);
      return answer(service, method, params, { ...caller, signal, progress }).catch((error: unknown) => {
        throw asRpcError(service, error, signal);
      });
    });
  }
  return server;
}

async function answer(
  service: McpService,
  method: (typeof METHODS)[number],
  { _meta, ...params }: JsonObject,
  caller: Caller,
): Promise<JsonObject> {
  if (method === "tools/call") {
    return await service.callTool(toolCallOf(params), withOpenAiSession(caller, _meta));
  }
  if (method === "tools/list") return { tools: await service.listTools(caller) };
  return await service.relay(method, params, caller.signal, caller.client);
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
  if (typeof id !== "string") return caller;
  const afterHeader = caller.sessions[0]?.kind === "chat" ? 1 : 0;
  return { ...caller, sessions: caller.sessions.toSpliced(afterHeader, 0, { kind: "openai", id }) };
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
