import { isLoopback } from "../transport/is_loopback.ts";
import type { Settings } from "../settings/settings.ts";
import { sourceOf } from "../settings/source_of.ts";
import { VERSION } from "../version.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];

/** What the server prints once it listens. */
export function banner(settings: Settings, port: number): string {
  const { host } = settings;
  const reachable = EVERY_INTERFACE.includes(host) ? "127.0.0.1" : host.includes(":") ? `[${host}]` : host;
  const origin = `http://${reachable}:${port}`;
  const url = `${origin}/mcp?results=lean`;
  const closedToOthers = !isLoopback(host) && settings.allowedHosts.length === 0;
  return [
    `Tutu MCP Proxy ${VERSION}`,
    `  Mode         ${modeOf(settings)}`,
    `  Address      ${url}`,
    `  Manual       ${origin}/`,
    `  Claude Code  claude mcp add --transport http tutu "${url}"`,
    ...(closedToOthers
      ? [`  Bound to ${host}, but only loopback names are served: set TUTU_ALLOWED_HOSTS.`]
      : []),
  ].join("\n");
}

export function modeOf(settings: Settings): string {
  switch (sourceOf(settings)) {
    case "live":
      return `live, through ${new URL(settings.upstreamUrl).host}`;
    case "fixtures":
      return `mock, replaying ${settings.fixturesDir}`;
    case "demo":
      return "mock, with demo data (set TUTU_PROXY_MODE=live for Tutu's real offers)";
  }
}
