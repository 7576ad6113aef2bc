import { loadSettings } from "../settings/load_settings.ts";
import { type Client, clientConfig, CLIENTS } from "../transport/pages/client_config.ts";
import { modeOf } from "./banner.ts";
import { UsageError } from "./run_command.ts";
import { stdioCommand } from "./stdio_command.ts";

const WHERE: Readonly<Record<Client, string>> = {
  "claude-code": "Run this line.",
  "claude-desktop": "Put this in claude_desktop_config.json (Settings, Developer, Edit Config).",
  cursor: "Put this in .cursor/mcp.json, or in ~/.cursor/mcp.json for every project.",
};

/** `config CLIENT`. Only the snippet goes to stdout, so that it can be piped or saved. */
export function printConfig(args: readonly string[]): Promise<number> {
  const client = CLIENTS.find((name) => name === args.join(" "));
  if (!client) {
    const given = args.length > 0 ? `, not ${JSON.stringify(args.join(" "))}` : "";
    throw new UsageError(`config takes one of ${CLIENTS.join(", ")}${given}.`);
  }
  const settings = loadSettings();
  console.error(`Mode: ${modeOf(settings)}.\n${WHERE[client]} The client then starts the proxy itself.\n`);
  console.log(clientConfig(client, stdioCommand(settings)));
  return Promise.resolve(0);
}
