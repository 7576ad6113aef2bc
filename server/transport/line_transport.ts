import { type JSONRPCMessage, parseJSONRPCMessage, type Transport } from "@modelcontextprotocol/server";
import type { JsonObject } from "../json/json_object.ts";
import { MESSAGE_BYTES } from "../mcp/message_limits.ts";
import { INVALID_REQUEST, RpcError } from "../mcp/rpc_error.ts";
import { parseMessage, TOO_LARGE } from "./parse_message.ts";
import { readLines } from "./read_lines.ts";

const encoder = new TextEncoder();

/**
 * MCP over stdio. Unlike the SDK's own transport it keeps integers above 2^53, answers a bad line with the same
 * errors as HTTP does, and lets the requests in flight finish when the input ends.
 */
export class LineTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  onerror?: (error: Error) => void;

  readonly #input: ReadableStream<Uint8Array>;
  readonly #output: WritableStreamDefaultWriter<Uint8Array>;
  readonly #unanswered = new Set<unknown>();
  readonly #drained = Promise.withResolvers<void>();
  #reading = true;

  constructor(input: ReadableStream<Uint8Array>, output: WritableStream<Uint8Array>) {
    this.#input = input;
    this.#output = output.getWriter();
  }

  /** Settles once reading has ended and every request has its reply, or when the client has gone. */
  get drained(): Promise<void> {
    return this.#drained.promise;
  }

  start(): Promise<void> {
    this.#read().catch((error: Error) => this.onerror?.(error)).finally(() => this.stopReading());
    return Promise.resolve();
  }

  stopReading(): void {
    this.#reading = false;
    this.#settle();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    await this.#write(message);
    if (!("method" in message)) this.#settle(message.id);
  }

  close(): Promise<void> {
    this.#drained.resolve();
    this.onclose?.();
    return Promise.resolve();
  }

  async #read(): Promise<void> {
    for await (const line of readLines(this.#input, MESSAGE_BYTES)) {
      if (!this.#reading) return;
      if (line?.trim() === "") continue;
      const message = line === undefined ? new RpcError(INVALID_REQUEST, TOO_LARGE) : messageOf(line);
      if (message instanceof RpcError) {
        await this.#write({
          jsonrpc: "2.0",
          id: null,
          error: { code: message.code, message: message.message },
        });
        continue;
      }
      if ("method" in message && "id" in message) this.#unanswered.add(message.id);
      // A cancelled request gets no reply.
      if ("method" in message && message.method === "notifications/cancelled") {
        this.#settle(message.params?.requestId);
      }
      this.onmessage?.(message);
    }
  }

  #write(message: JsonObject): Promise<void> {
    return this.#output.write(encoder.encode(`${JSON.stringify(message)}\n`)).catch(() => this.close());
  }

  #settle(id?: unknown): void {
    this.#unanswered.delete(id);
    if (!this.#reading && this.#unanswered.size === 0) this.#drained.resolve();
  }
}

function messageOf(line: string): JSONRPCMessage | RpcError {
  const value = parseMessage(line);
  if (value instanceof RpcError) return value;
  try {
    return parseJSONRPCMessage(value);
  } catch {
    return new RpcError(INVALID_REQUEST, "The line is not one JSON-RPC message.");
  }
}
