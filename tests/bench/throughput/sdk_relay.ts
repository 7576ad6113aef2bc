import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { relayServer } from "./relay_server.ts";

export default {
  async fetch(request: Request) {
    if (request.method !== "POST") return new Response("ok");
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await relayServer().connect(transport);
    return await transport.handleRequest(request);
  },
};
