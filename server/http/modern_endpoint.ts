import { createMcpHandler } from "@modelcontextprotocol/server";
import type { Caller } from "../proxy/caller.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { type HeldText, holdText, responseOf, restoreText } from "./held_text.ts";
import { mcpServer } from "./mcp_server.ts";

export type ModernEndpoint = (request: Request, parsedBody: unknown, caller: Caller) => Promise<Response>;

interface Exchange {
  readonly caller: Caller;
  held?: HeldText;
}

/** Protocol 2026-07-28, all of it through the SDK, which is only spared the sight of a long text. */
export function modernEndpoint(service: McpService): ModernEndpoint {
  const exchanges = new WeakMap<Request, Exchange>();
  const handler = createMcpHandler(({ requestInfo }) => {
    const exchange = exchanges.get(requestInfo!)!;
    const callTool: McpService["callTool"] = async (call, caller) => {
      const result = await service.callTool(call, caller);
      exchange.held = holdText(result);
      return exchange.held?.result ?? result;
    };
    return mcpServer({ ...service, callTool }, exchange.caller);
  }, {
    legacy: "reject",
    // Nothing here ever notifies. So a reply is whole when it is returned, and no open stream holds up a shutdown.
    maxSubscriptions: 0,
  });

  return async (request, parsedBody, caller) => {
    const exchange: Exchange = { caller };
    exchanges.set(request, exchange);
    const response = await handler.fetch(request, { parsedBody });
    const { held } = exchange;
    // The SDK's objects for this request live until a full collection, and must not keep the text with them.
    exchange.held = undefined;
    return held ? responseOf(restoreText(await response.text(), held), response) : response;
  };
}
