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

/** What a model's requests add up to. Each one reads all that came before it again. */
export interface Cost {
  readonly requests: number;
  readonly input: number;
  readonly output: number;
}

/** An MCP client that counts as a model would be billed: one request for each call, and one for the answer. */
export class Reader {
  #tokens: number;
  #cost: Cost = { requests: 0, input: 0, output: 0 };

  private constructor(private readonly client: Client, catalogTokens: number) {
    this.#tokens = catalogTokens;
  }

  static async open(handler: Handler, query?: string): Promise<Reader> {
    const client = await connectInProcess(handler, query);
    const tools = (await client.listTools()).tools as Tool[];
    return new Reader(client, surfaceSize({ instructions: client.getInstructions() ?? "", tools }).tokens);
  }

  /** The catalog, the traveller's words and the results, each once. */
  get tokens(): number {
    return this.#tokens;
  }

  get cost(): Cost {
    return this.#cost;
  }

  hear(text: string): void {
    this.#tokens += textSize(text).tokens;
  }

  /** One request, in which the model writes this. */
  write(text: string): void {
    const { requests, input, output } = this.#cost;
    this.#cost = {
      requests: requests + 1,
      input: input + this.#tokens + output,
      output: output + textSize(text).tokens,
    };
  }

  /** The result's payload; an empty object for one that is not JSON, such as a playbook. */
  async read(call: ToolCall): Promise<JsonObject> {
    this.write(JSON.stringify(call));
    const result = await this.client.callTool(call) as ToolResult;
    const text = payloadText(result) ?? "";
    const parsed = tryParseJson(text);
    const payload = isJsonObject(parsed) ? parsed : {};
    if (result.isError || payload.status === "clarification_required") {
      const reason = String(payload.error ?? payload.status ?? text).replace(/\s+/g, " ");
      throw new StepFailed(`${call.name}: ${reason.slice(0, REASON_LIMIT)}`);
    }
    for (const part of result.content) this.hear(part.text ?? "");
    return payload;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.client.close();
  }
}
