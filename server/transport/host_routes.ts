import { isJsonObject } from "../json/json_object.ts";
import { DEFAULT_PROFILE } from "../mcp/profile.ts";
import { payloadText } from "../mcp/tool_result.ts";
import type { McpService } from "../proxy/mcp_service.ts";
import { callerSessions } from "./caller_sessions.ts";
import type { Peer } from "./peer.ts";
import { readMessage } from "./read_message.ts";
import { refusal } from "./refusal.ts";

const TOOL_OF_PATH: ReadonlyMap<string, string> = new Map([
  ["/v1/assess", "assess_request"],
  ["/v1/check", "check_groundedness"],
]);

/** Our two tools as plain JSON, for an application that runs the guards. `undefined` for any other path. */
export async function hostRoutes(
  service: McpService,
  request: Request,
  { pathname }: URL,
  peer: Peer,
): Promise<Response | undefined> {
  const name = TOOL_OF_PATH.get(pathname.replace(/\/$/, ""));
  if (name === undefined) return undefined;
  if (request.method !== "POST") {
    return refusal(405, "This route takes POST only.", { headers: { allow: "POST" } });
  }
  const sessions = callerSessions(request, peer);
  if (sessions instanceof Response) return sessions;
  const body = await readMessage(request);
  if (body instanceof Response) return body;
  if (!isJsonObject(body.message)) return refusal(400, "The body must be one JSON object.");

  const result = await service.callTool({ name, arguments: body.message }, {
    ...peer,
    era: "modern",
    profile: { ...DEFAULT_PROFILE, checks: "host" },
    sessions,
    isHost: true,
    signal: request.signal,
  });
  return new Response(payloadText(result), {
    status: result.isError ? 400 : 200,
    headers: { "content-type": "application/json" },
  });
}
