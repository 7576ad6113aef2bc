import { isJsonContentType, readRequestBody } from "@modelcontextprotocol/server";
import { MESSAGE_BYTES } from "../mcp/message_limits.ts";
import { RpcError } from "../mcp/rpc_error.ts";
import { parseMessage, TOO_LARGE } from "./parse_message.ts";
import { refusal } from "./refusal.ts";

/** The parsed body of a POST, or the refusal to send. */
export async function readMessage(request: Request): Promise<{ readonly message: unknown } | Response> {
  if (!isJsonContentType(request.headers.get("content-type"))) {
    return refusal(415, "Content-Type must be application/json.");
  }
  const body = await readRequestBody(request, MESSAGE_BYTES).catch(() => undefined);
  if (!body) return refusal(400, "The request's body broke off.");
  if (body.tooLarge) return refusal(413, TOO_LARGE);
  const message = parseMessage(body.text);
  return message instanceof RpcError ? refusal(400, message.message, { code: message.code }) : { message };
}
