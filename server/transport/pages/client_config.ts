export const CLIENTS = ["claude-code", "claude-desktop", "cursor"] as const;

export type Client = (typeof CLIENTS)[number];

/** How a client starts the proxy itself, over stdio. */
export interface StdioCommand {
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

export interface HttpAddress {
  readonly url: string;
  /** The key itself is never shown: the client takes it from the user's `TUTU_API_KEY`. */
  readonly needsKey: boolean;
}

/** What a user pastes to connect `client`: a shell line for Claude Code, and JSON for the others. */
export function clientConfig(client: Client, server: StdioCommand | HttpAddress): string {
  if (client === "claude-code") return claudeCodeLine(server);
  const tutu = "command" in server ? server : {
    url: server.url,
    headers: server.needsKey ? { Authorization: "Bearer ${env:TUTU_API_KEY}" } : undefined,
  };
  return JSON.stringify({ mcpServers: { tutu } }, null, 2);
}

function claudeCodeLine(server: StdioCommand | HttpAddress): string {
  if ("url" in server) {
    const header = server.needsKey ? ' --header "Authorization: Bearer $TUTU_API_KEY"' : "";
    return `claude mcp add --transport http tutu ${shellWord(server.url)}${header}`;
  }
  const env = Object.entries(server.env).flatMap(([name, value]) => ["--env", `${name}=${value}`]);
  return ["claude", "mcp", "add", "tutu", ...env, "--", server.command, ...server.args]
    .map(shellWord).join(" ");
}

/** Double quotes where they are enough, since Windows's shells read those too. */
function shellWord(word: string): string {
  if (/^[\w/.:=@-]+$/.test(word)) return word;
  return /["$`!]|\\(\\|$)/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
