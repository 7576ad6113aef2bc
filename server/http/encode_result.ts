import { Buffer } from "node:buffer";
import type { JsonObject } from "../json/json_object.ts";
import type { ToolResult } from "../mcp/tool_result.ts";
import { joinBytes, wireTextOf } from "../mcp/wire_text.ts";

/** The JSON-RPC reply with a tool's result. A text that still has Tutu's bytes goes out as those. */
export function encodeResult(id: string | number, result: ToolResult): Uint8Array<ArrayBuffer> | string {
  const { content: [first, ...others], ...fields } = result;
  const wire = wireTextOf(first);
  if (!first || !wire) return JSON.stringify({ jsonrpc: "2.0", id, result });
  const { text: _text, ...part } = first;
  const head = `{"jsonrpc":"2.0","id":${JSON.stringify(id)},"result":{"content":[{"text":"`;
  const tail = `"${rest(part)}${others.map((other) => `,${JSON.stringify(other)}`).join("")}]${
    rest(fields)
  }}`;
  return joinBytes([Buffer.from(head), ...wire, Buffer.from(tail)]);
}

/** These members and the closing brace, for an object that has one member already. */
function rest(members: JsonObject): string {
  const json = JSON.stringify(members);
  return json === "{}" ? "}" : `,${json.slice(1)}`;
}
