import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { testClient } from "./test_client.ts";

/** Starts a command as a desktop client does, from `cwd`, and connects to it. */
export async function startStdio(command: string, args: readonly string[], cwd: string, env = {}) {
  const client = new Client({ name: "test", version: "1" });
  const defaults = { TUTU_PROXY_MODE: "mock", TUTU_FIXTURES_DIR: "", TUTU_STORE: "memory" };
  const transport = new StdioClientTransport({
    command,
    args: [...args],
    cwd,
    env: { ...Deno.env.toObject(), ...defaults, ...env },
    stderr: "ignore",
  });
  const problems: Error[] = [];
  client.onerror = (error: Error) => problems.push(error);
  await client.connect(transport);
  return { ...testClient(client), /** Lines of stdout that were no message. */ problems };
}
