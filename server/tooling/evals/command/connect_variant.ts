import { McpError, ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { compose } from "../../../compose.ts";
import type { Connect, Connection, Observed, Variant } from "../trial/connection.ts";
import { plainHandler } from "../../../transport/plain_handler.ts";
import { invalidArguments } from "../../../mcp/failure.ts";
import type { Tool, ToolCall } from "../../../mcp/tool.ts";
import { textResult, type ToolResult } from "../../../mcp/tool_result.ts";
import type { Settings } from "../../../settings/settings.ts";
import type { Upstream } from "../../../upstream/port.ts";
import { connectInProcess } from "../../connect_in_process.ts";
import { hostedChat } from "../../hosted_chat.ts";

const QUERIES: Readonly<Record<Variant, string>> = {
  baseline: "",
  proxy: "",
  lean: "?results=lean",
  host: "?results=lean&checks=host",
};

/** The client outwaits the upstream's own budget, so that a timeout reaches the agent as it would in service. */
const CLIENT_GRACE_MS = 30_000;

/** Each connection has a server of its own, so no trial can see another's conversation or stopped calls. */
export function connectVariant(upstream: Upstream, settings: Settings): Connect {
  return async (variant): Promise<Connection> => {
    let behind: Omit<Observed, "delivered"> = {};
    const tapped = tap(upstream, (seen) => behind = { ...behind, upstream: seen });
    const server = variant === "baseline"
      ? { fetch: plainHandler(tapped), close: (): Promise<void> => Promise.resolve() }
      : await compose(settings, { upstream: tapped, observe: (seen) => behind = { ...behind, ...seen } });
    const host = variant === "host" ? hostedChat(server.fetch) : undefined;
    const client = await connectInProcess(host?.fetch ?? server.fetch, QUERIES[variant]);
    const { tools } = await client.request({ method: "tools/list" }, ResultSchema);
    const timeout = settings.upstreamTimeoutMs + CLIENT_GRACE_MS;

    async function call(params: ToolCall): Promise<Observed> {
      behind = {};
      try {
        const delivered = await client.request({ method: "tools/call", params }, ResultSchema, { timeout });
        return { ...behind, delivered: delivered as ToolResult };
      } catch (error) {
        // A client shows the model a protocol error, such as an unknown tool, as it does a tool's.
        if (!(error instanceof McpError)) throw error;
        return { delivered: textResult((error as Error).message, true) };
      }
    }

    return {
      catalog: { instructions: client.getInstructions() ?? "", tools: tools as Tool[] },
      call,
      guard: host?.guard,
      close: () => client.close().finally(() => server.close()),
    };
  };
}

function tap(upstream: Upstream, seen: (exchange: NonNullable<Observed["upstream"]>) => void): Upstream {
  return {
    catalog: () => upstream.catalog(),
    relay: (method, params, signal) => upstream.relay(method, params, signal),
    close: () => Promise.resolve(),
    async callTool(call, options): Promise<ToolResult> {
      if (!options.readOnly) {
        throw invalidArguments(`${call.name} is not a read-only tool of this server.`, "Call a listed tool.");
      }
      const result = await upstream.callTool(call, options);
      seen({ arguments: call.arguments, result });
      return result;
    },
  };
}
