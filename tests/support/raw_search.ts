import { rpc, TRAIN_SEARCH } from "./proxy_on_fake.ts";

export const SEARCH = rpc("tools/call", { name: "search_rail", arguments: TRAIN_SEARCH });
export const SESSION = { "mcp-session-id": "a-session-long-enough" };
export const ENVELOPE = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": {},
};
export const MODERN = {
  "mcp-protocol-version": "2026-07-28",
  "mcp-method": "tools/call",
  "mcp-name": "search_rail",
};
