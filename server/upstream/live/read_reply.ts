import { Buffer } from "node:buffer";
import { createParser } from "eventsource-parser";
import { parseExactJson } from "../../json/exact_json.ts";
import { isJsonObject, type JsonObject } from "../../json/json_object.ts";
import { AttemptFailure } from "../attempt_failure.ts";

export const MAX_REPLY_BYTES = 16 * 1024 * 1024;

/** Sees each message that is not the awaited answer, such as a ping sent ahead of it. */
type Bystander = (message: JsonObject) => void;

/** The JSON-RPC answer to request `id`, from a JSON or an SSE reply. */
export async function readReply(response: Response, id: unknown, onOther: Bystander): Promise<JsonObject> {
  const type = response.headers.get("content-type")?.toLowerCase() ?? "";
  if (type.startsWith("text/event-stream")) return await readEvents(response, id, onOther);
  if (!type.startsWith("application/json")) {
    await response.body?.cancel();
    throw brokenReply("Tutu answered with something other than MCP, such as a web page.");
  }
  const answer = pickAnswer(await readMessages(response), id, onOther);
  if (!answer) throw brokenReply("Tutu's reply was cut short or held no answer.");
  return answer;
}

export function brokenReply(message: string): AttemptFailure {
  return new AttemptFailure(message, { retryable: true, mayHaveRun: true });
}

async function readMessages(response: Response): Promise<readonly unknown[]> {
  return parseMessages(
    new TextDecoder().decode(Buffer.concat(await Array.fromAsync(boundedChunks(response)))),
  );
}

/** Stops at the answer, since a server may hold its stream open after it. */
async function readEvents(response: Response, id: unknown, onOther: Bystander): Promise<JsonObject> {
  let answer: JsonObject | undefined;
  const parser = createParser({
    onEvent({ event = "message", data }): void {
      if (event === "message") answer ??= pickAnswer(parseMessages(data), id, onOther);
    },
  });
  const decoder = new TextDecoder();
  for await (const chunk of boundedChunks(response)) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    if (answer) return answer;
  }
  // A last event with no blank line after it still counts, provided that its JSON is whole.
  parser.feed("\n\n");
  if (answer) return answer;
  throw brokenReply("Tutu's event stream ended before the answer.");
}

async function* boundedChunks(response: Response): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of response.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw oversizeReply();
    yield chunk;
  }
}

function oversizeReply(): AttemptFailure {
  return new AttemptFailure(`Tutu's reply is over the limit of ${MAX_REPLY_BYTES / 1024 / 1024} MiB.`, {
    retryable: false,
    mayHaveRun: true,
    nextStep: 'Ask for less: a smaller page_size, or view="compact".',
  });
}

function pickAnswer(messages: readonly unknown[], id: unknown, onOther: Bystander): JsonObject | undefined {
  let answer: JsonObject | undefined;
  for (const message of messages) {
    if (!isJsonObject(message)) continue;
    if ("method" in message) onOther(message);
    else if (answers(message, id)) answer ??= message;
  }
  return answer;
}

/** An error has a null id when the server could not read ours; the POST that it came on says whose it is. */
function answers(message: JsonObject, id: unknown): boolean {
  return String(message.id) === String(id) || (message.id === null && "error" in message);
}

function parseMessages(text: string): readonly unknown[] {
  try {
    // The payload is one long string, so looking over the few values is far cheaper than scanning the text.
    const plain: unknown = JSON.parse(text);
    const parsed = holdsRoundedInteger(plain) ? parseExactJson(text) : plain;
    return Array.isArray(parsed) ? parsed : [parsed];
  } catch {
    return [];
  }
}

function holdsRoundedInteger(value: unknown): boolean {
  if (typeof value === "number") return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  return typeof value === "object" && value !== null && Object.values(value).some(holdsRoundedInteger);
}
