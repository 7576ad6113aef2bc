/** A relay that does nothing of its own, made of the same two SDK packages as the proxy and as stateless. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Server } from "@modelcontextprotocol/server";

const info = { name: "relay", version: "1" };
const client = new Client(info);
await client.connect(new StreamableHTTPClientTransport(new URL(Deno.args[0]!)));

export function relayServer() {
  const server = new Server(info, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/call", ({ params }) => client.callTool(params));
  return server;
}
