import { Failure } from "../mcp/failure.ts";
import { isReadOnly } from "../mcp/tool.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import type { Upstream } from "../upstream/port.ts";
import { type McpEndpoint, mcpEndpoint } from "./mcp_endpoint.ts";

/** Serves an upstream untouched, as an agent with no proxy would see it: the baseline of every comparison. */
export function plainHandler(upstream: Upstream): (request: Request) => Promise<Response> {
  let endpoint: McpEndpoint | undefined;
  return async (request) => {
    endpoint ??= mcpEndpoint(await plainService(upstream));
    const url = new URL(request.url);
    return await endpoint(request, url, { address: "127.0.0.1", client: "127.0.0.1", origin: url.origin });
  };
}

async function plainService(upstream: Upstream): Promise<McpService> {
  const { instructions, tools } = await upstream.catalog();
  return {
    instructions: () => instructions,
    listTools: () => Promise.resolve(tools),
    callTool: (call, { signal }) =>
      upstream.callTool(call, { readOnly: isReadOnly(tools.find(({ name }) => name === call.name)), signal })
        .catch((error: unknown) =>
          error instanceof Failure ? error.toResult(call.name) : Promise.reject(error)
        ),
    relay: (method, params, signal) => upstream.relay(method, params, signal),
    log: () => {},
  };
}
