import { Client as ModernClient, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { connectInProcess } from "../../server/tooling/connect_in_process.ts";
import { compose, type Overrides } from "../../server/compose.ts";
import { parseSettings } from "../../server/settings/parse_settings.ts";
import { type TestClient, testClient } from "./test_client.ts";
import type { Json } from "./shared.ts";

export const TODAY = "2026-08-19";

/** The whole proxy in this process, on the demo data and on `TODAY` unless told otherwise. */
export async function openProxy(env: Record<string, string> = {}, overrides: Overrides = {}) {
  const logged: Json[] = [];
  const app = await compose(parseSettings({ TUTU_TODAY: TODAY, ...env }), {
    log: (line) => logged.push(line),
    pages: () => Promise.resolve(undefined),
    ...overrides,
  });
  const clients: TestClient[] = [];

  async function modernClient(query: string, address?: string) {
    const client = new ModernClient({ name: "test", version: "1" }, {
      versionNegotiation: { mode: { pin: "2026-07-28" } },
    });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`http://127.0.0.1/mcp${query}`), {
        fetch: (url, init) => app.fetch(new Request(url, init), address),
      }),
    );
    return client;
  }

  return {
    app,
    logged,
    /** A real MCP client. A "legacy" one keeps a session; a "modern" one speaks 2026-07-28, which has none. */
    async connect({ era = "legacy", query = "", address = "127.0.0.1" } = {}) {
      const client = testClient(
        era === "legacy"
          ? await connectInProcess((request) => app.fetch(request, address), query)
          : await modernClient(query, address),
      );
      clients.push(client);
      return client;
    },
    /** One raw POST to /mcp. */
    post: (body: unknown, headers: Record<string, string> = {}, url = "http://127.0.0.1/mcp") =>
      app.fetch(
        new Request(url, {
          method: "POST",
          headers: { "content-type": "application/json", ...headers },
          body: typeof body === "string" ? body : JSON.stringify(body),
        }),
      ),
    async [Symbol.asyncDispose]() {
      await Promise.all(clients.map(({ client }) => client.close()));
      await app.close();
    },
  };
}
