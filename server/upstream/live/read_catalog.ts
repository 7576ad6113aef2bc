import type { Tool } from "../../mcp/tool.ts";
import { AttemptFailure } from "../attempt_failure.ts";
import { isTool } from "../is_tool.ts";
import type { UpstreamCatalog } from "../port.ts";
import type { Session } from "./open_session.ts";
import { brokenReply } from "./read_reply.ts";

const MAX_PAGES = 100;

/** Follows the cursor until it ends or comes round again. An entry that no client could call is left out. */
export async function readCatalog(session: Session, signal?: AbortSignal): Promise<UpstreamCatalog> {
  const tools = new Map<string, Tool>();
  const followed = new Set<string>();
  let params = {};
  while (followed.size < MAX_PAGES) {
    const { tools: page, nextCursor } = await session.request("tools/list", params, signal);
    if (!Array.isArray(page)) throw brokenReply("Tutu's tool list is malformed.");
    for (const tool of page.filter(isTool)) tools.set(tool.name, tool);
    if (typeof nextCursor !== "string" || nextCursor === "" || followed.has(nextCursor)) {
      return { server: session.server, instructions: session.instructions, tools: [...tools.values()] };
    }
    followed.add(nextCursor);
    params = { cursor: nextCursor };
  }
  const facts = { retryable: false, mayHaveRun: true };
  throw new AttemptFailure(`Tutu's tool list did not end after ${MAX_PAGES} pages.`, facts);
}
