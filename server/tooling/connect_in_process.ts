import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { NAME, VERSION } from "../version.ts";

/** A real MCP client whose HTTP requests go straight to `fetch`, with no socket. `query` is like `?results=lean`. */
export async function connectInProcess(
  fetch: (request: Request) => Promise<Response>,
  query: string = "",
): Promise<Client> {
  const url = new URL("http://127.0.0.1/mcp");
  url.search = query;
  const client = new Client({ name: NAME, version: VERSION });
  await client.connect(
    new StreamableHTTPClientTransport(url, {
      fetch: (target: string | URL, init?: RequestInit) => fetch(new Request(target, init)),
    }),
  );
  return client;
}
