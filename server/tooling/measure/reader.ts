import type { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { isJsonObject, type JsonObject, tryParseJson } from "../../json/json_object.ts";
import type { Tool, ToolCall } from "../../mcp/tool.ts";
import { payloadText, type ToolResult } from "../../mcp/tool_result.ts";
import { connectInProcess } from "../connect_in_process.ts";
import { surfaceSize, textSize } from "./size.ts";

export type Handler = (request: Request) => Promise<Response>;

/** A step of a task gave no data. Counting its short reply would make that side look cheap. */
export class StepFailed extends Error {
  override readonly name = "StepFailed";
}

const REASON_LIMIT = 200;

/** An MCP client that adds up the tokens of all that it is given, the catalog first. */
export class Reader {
  #tokens: number;

  private constructor(private readonly client: Client, catalogTokens: number) {
    this.#tokens = catalogTokens;
  }

  static async open(handler: Handler, query?: string): Promise<Reader> {
    const client = await connectInProcess(handler, query);
    const tools = (await client.listTools()).tools as Tool[];
    return new Reader(client, surfaceSize({ instructions: client.getInstructions() ?? "", tools }).tokens);
  }

  get tokens(): number {
    return this.#tokens;
  }

  /** The result's payload; an empty object for one that is not JSON, such as a playbook. */
  async read(call: ToolCall): Promise<JsonObject> {
    const result = await this.client.callTool(call) as ToolResult;
    const text = payloadText(result) ?? "";
    const parsed = tryParseJson(text);
    const payload = isJsonObject(parsed) ? parsed : {};
    if (result.isError || payload.status === "clarification_required") {
      const reason = String(payload.error ?? payload.status ?? text).replace(/\s+/g, " ");
      throw new StepFailed(`${call.name}: ${reason.slice(0, REASON_LIMIT)}`);
    }
    for (const part of result.content) this.#tokens += textSize(part.text ?? "").tokens;
    return payload;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.close();
  }
}
