import { createMcpHandler } from "@modelcontextprotocol/server";
import { relayServer } from "./relay_server.ts";

const handler = createMcpHandler(relayServer, { legacy: "reject" });

export default {
  fetch: (request: Request) => request.method === "POST" ? handler.fetch(request) : new Response("ok"),
};
