import { NAME, VERSION } from "../version.ts";
import { launchServer, launchStdio } from "./launch.ts";
import { printConfig } from "./print_config.ts";
import { runCommand, UsageError } from "./run_command.ts";

const HELP =
  `Tutu MCP Proxy: Tutu.ru's travel tools behind a small catalog, with checked searches and answers.

Usage:
  ${NAME} [serve]                                 serve http://127.0.0.1:8800/mcp, with the manual at /
  ${NAME} stdio [--results=lean] [--tools=lazy]   serve one client over stdin and stdout
                       [--checks=host]                   leave the guards to the hooks of the plugin
  ${NAME} config CLIENT                           print what connects claude-code, claude-desktop or cursor
  ${NAME} --help | --version

Settings are environment variables, or lines of .env in the current folder:
  TUTU_PROXY_MODE     mock (the default: demo data, no network) or live
  TUTU_FIXTURES_DIR   in mock mode, a folder of recordings to replay
  TUTU_PROXY_HOST     127.0.0.1
  TUTU_PROXY_PORT     8800
  TUTU_STORE          memory (the default), kv or a redis:// URL
The manual lists the rest.`;

function print(text: string): Promise<number> {
  console.log(text);
  return Promise.resolve(0);
}

await runCommand((args) => {
  const [command = "serve", ...rest] = args;
  if (args.includes("--help") || args.includes("-h")) return print(HELP);
  if (args.includes("--version") || args.includes("-V")) return print(`${NAME} ${VERSION}`);
  if (command === "serve") return launchServer(rest);
  if (command === "stdio") return launchStdio(rest);
  if (command === "config") return printConfig(rest);
  throw new UsageError(
    `There is no command ${JSON.stringify(command)}. Use serve, stdio or config, or see --help.`,
  );
});
