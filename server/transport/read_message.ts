import { isJsonContentType, readRequestBody } from "@modelcontextprotocol/server";
import { isJsonObject, type JsonObject } from "../json/json_object.ts";
import { MESSAGE_BYTES } from "../mcp/message_limits.ts";
import { INVALID_REQUEST, RpcError } from "../mcp/rpc_error.ts";
import { parseMessage, TOO_LARGE } from "./parse_message.ts";
import { refusal } from "./refusal.ts";

/** The parsed body of a POST, or the refusal to send. */
export async function readMessage(request: Request): Promise<{ readonly message: unknown } | Response> {
  if (!isJsonContentType(request.headers.get("content-type"))) {
    return refusal(415, "Content-Type must be application/json.");
  }
  const body = await readBody(request).catch(() => undefined);
  if (!body) return refusal(400, "The request's body broke off.");
  if (body.tooLarge) return refusal(413, TOO_LARGE);
  const message = parseMessage(body.text);
  if (message instanceof RpcError) return refusal(400, message.message, { code: message.code });
  const problem = Array.isArray(message) ? batchProblem(message.filter(isJsonObject)) : undefined;
  return problem ? refusal(400, problem, { code: INVALID_REQUEST }) : { message };
}

/** The SDK waits for one reply to each id. It would lose a namesake's, and wait for ever for a cancelled one's. */
function batchProblem(batch: readonly JsonObject[]): string | undefined {
  const ids = batch.filter((one) => "method" in one && "id" in one).map(({ id }) => id);
  const distinct = new Set(ids);
  if (distinct.size < ids.length) return "Two requests of the batch have the same id.";
  const cancelsOwn = batch.some(({ method, params }) =>
    method === "notifications/cancelled" && isJsonObject(params) && distinct.has(params.requestId)
  );
  return cancelsOwn ? "The batch cancels one of its own requests." : undefined;
}

/** A body that the HTTP server itself holds to a declared length is read at once, with no stream. */
async function readBody(request: Request): ReturnType<typeof readRequestBody> {
  const declared = request.headers.has("transfer-encoding") ? null : request.headers.get("content-length");
  if (declared === null || !(Number(declared) <= MESSAGE_BYTES)) {
    return await readRequestBody(request, MESSAGE_BYTES);
  }
  const text = await request.text();
  return text.length > MESSAGE_BYTES ? { tooLarge: true } : { tooLarge: false, text };
}
