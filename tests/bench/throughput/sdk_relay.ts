/** A relay that does nothing of its own, made of the same two SDK packages as the proxy and as stateless. */
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";

const info = { name: "relay", version: "1" };
const client = new Client(info);
await client.connect(new StreamableHTTPClientTransport(new URL(Deno.args[0]!)));

export default {
  async fetch(request: Request) {
    if (request.method !== "POST") return new Response("ok");
    const server = new Server(info, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/call", ({ params }) => client.callTool(params));
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return await transport.handleRequest(request);
  },
};
