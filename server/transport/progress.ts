import type { ServerContext } from "@modelcontextprotocol/server";
import { isJsonObject } from "../json/json_object.ts";
import type { Caller } from "../proxy/caller.ts";

/** The token under which a request asks to be told of progress. */
export function progressToken(params: unknown): string | number | undefined {
  const token = isJsonObject(params) && isJsonObject(params._meta) ? params._meta.progressToken : undefined;
  return typeof token === "string" || typeof token === "number" ? token : undefined;
}

export function progressSender(params: unknown, { mcpReq }: ServerContext): Caller["progress"] {
  const token = progressToken(params);
  if (token === undefined) return undefined;
  return (progress, message) => {
    const notification = {
      method: "notifications/progress",
      params: { progressToken: token, progress, message },
    };
    // A client that has hung up needs no progress, and its call is cancelled by the signal.
    mcpReq.notify(notification).catch(() => {});
  };
}

/** Only a lean call can be a query, and only an event stream can carry progress before the result. */
export function wantsStream({ headers }: Request, message: unknown, { profile }: Caller): boolean {
  return profile.results === "lean" && isJsonObject(message) && message.method === "tools/call" &&
    progressToken(message.params) !== undefined &&
    Boolean(headers.get("accept")?.includes("text/event-stream"));
}
