import { MANUAL_ADDRESS } from "./built_pages.ts";
import { type Client, clientConfig, CLIENTS, type StdioCommand } from "./client_config.ts";

export interface OwnServer {
  readonly origin: string;
  readonly needsKey: boolean;
  /** Holds paths, so it is given only for a reader on this machine. */
  readonly stdio: StdioCommand | undefined;
}

const PLACES = new RegExp(
  `<code data-client="(${CLIENTS.join("|")})">.*?</code>|${MANUAL_ADDRESS.replaceAll(".", "\\.")}`,
  "gs",
);

/** The manual with this server's address throughout, and its own snippet for each client. */
export function ownManual(html: string, { origin, needsKey, stdio }: OwnServer): string {
  const address = { url: `${origin}/mcp?results=lean`, needsKey };
  return html.replace(PLACES, (place, client?: Client) => {
    if (!client) return escapeHtml(origin);
    // Desktop's file takes only commands.
    const server = client === "claude-desktop" ? stdio : address;
    return server
      ? `<code data-client="${client}">${escapeHtml(clientConfig(client, server))}</code>`
      : place;
  });
}

/** A URL's host may hold quotes and `&`, and it comes from the request. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
