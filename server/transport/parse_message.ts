import { parseExactJson } from "../json/exact_json.ts";
import { nestsDeeper } from "../json/nests_deeper.ts";
import { MESSAGE_BYTES, MESSAGE_NESTING } from "../mcp/message_limits.ts";
import { INVALID_REQUEST, PARSE_ERROR, RpcError } from "../mcp/rpc_error.ts";

export const TOO_LARGE = `The request is larger than the limit of ${MESSAGE_BYTES / 1024 / 1024} MiB.`;

/** A client's message as a value, or the error that says why it is none. */
export function parseMessage(text: string): unknown {
  if (nestsDeeper(text, MESSAGE_NESTING)) {
    return new RpcError(INVALID_REQUEST, `The request's JSON nests deeper than ${MESSAGE_NESTING} levels.`);
  }
  try {
    return parseExactJson(text);
  } catch {
    return new RpcError(PARSE_ERROR, "The request is not valid JSON.");
  }
}
