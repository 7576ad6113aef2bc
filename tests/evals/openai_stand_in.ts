/** A loopback server in the two documented wire formats. Like the real API, it answers a broken history with a 400. */
import { countTokens } from "../../server/lean/count_tokens.ts";
import type { Json } from "../support/shared.ts";

/** A request, whichever API it came by. */
export interface Seen {
  readonly body: Json;
  readonly system: string;
  readonly tools: readonly string[];
  readonly turns: readonly string[];
  /** The tool outputs since the last turn. */
  readonly outputs: readonly string[];
  readonly isProbe: boolean;
}

export type Move = { text: string } | { calls: [name: string, args: string][] } | Response;

export const KEY = "sk-stand-in-0123456789abcdef";
export const TOKENS_PER_TOOL = 100;

export function apiError(status: number, message: string, more: Json = {}): Response {
  const error = { message, type: "invalid_request_error", param: null, code: null, ...more };
  return Response.json({ error }, { status, headers: { "retry-after-ms": "1" } });
}

/** With a `window` it counts the request's real tokens, and like Ollama reads no more than that many. */
export function openAiStandIn(
  model: (seen: Seen) => Move | Promise<Move>,
  { usage = true, window = 0 } = {},
) {
  const requests: Seen[] = [];
  let serial = 0;

  async function handle(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname;
    const key = request.headers.get("authorization")?.replace("Bearer ", "");
    if (key !== KEY) return apiError(401, `Incorrect API key provided: ${key}.`, { code: "invalid_api_key" });
    if (path === "/v1/models") {
      return Response.json({
        object: "list",
        data: ["stand-in", "another"].map((id) => ({ id, object: "model" })),
      });
    }
    const wire = WIRES[path];
    if (!wire) return apiError(404, "Unknown path.");
    const body = await request.json();
    const fault = wire.faultIn(body);
    if (fault) return apiError(400, fault);
    const read = wire.read(body);
    const seen = { body, ...read, isProbe: read.turns[0] === "Reply with OK." };
    requests.push(seen);
    const move = await model(seen);
    if (move instanceof Response) return move;
    const input = window
      ? Math.min(window, countTokens(JSON.stringify(body)))
      : 50 + TOKENS_PER_TOOL * seen.tools.length;
    const reply = wire.write(move, String(++serial), input);
    return Response.json(usage ? reply : { ...reply, usage: undefined });
  }

  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, handle);
  const url = `http://127.0.0.1:${server.addr.port}/v1`;
  return { url, requests, [Symbol.asyncDispose]: () => server.shutdown() };
}

interface Wire {
  faultIn(body: Json): string | undefined;
  read(body: Json): Omit<Seen, "body" | "isProbe">;
  write(move: Exclude<Move, Response>, serial: string, input: number): Json;
}

const afterLastTurn = (items: Json[]): Json[] =>
  items.slice(items.findLastIndex(({ role }) => role === "user"));
const turnsIn = (items: Json[]): string[] =>
  items.filter(({ role }) => role === "user").map((item) => item.content);

const responses: Wire = {
  faultIn({ input, tools }) {
    if (tools.some((tool: Json) => tool.type !== "function" || !tool.name || !tool.parameters)) {
      return "Bad tool.";
    }
    for (const [index, item] of (input as Json[]).entries()) {
      if (item.type === "reasoning" && !item.encrypted_content) {
        return `Item '${item.id}' not found: store is false.`;
      }
      if (item.type !== "function_call") continue;
      const reasoning = `rs_${item.id.split("_")[1]}`;
      if (!input.slice(0, index).some(({ id }: Json) => id === reasoning)) {
        return `Item '${item.id}' was provided without its required 'reasoning' item.`;
      }
      if (
        !input.some((other: Json) => other.type === "function_call_output" && other.call_id === item.call_id)
      ) {
        return `No tool output found for function call ${item.call_id}.`;
      }
    }
  },
  read: ({ instructions, tools, input }) => ({
    system: instructions,
    tools: tools.map(({ name }: Json) => name),
    turns: turnsIn(input),
    outputs: afterLastTurn(input).filter(({ type }) => type === "function_call_output").map(({ output }) =>
      output
    ),
  }),
  write: (move, serial, input) => ({
    id: `resp_${serial}`,
    object: "response",
    status: "completed",
    error: null,
    output: [
      { type: "reasoning", id: `rs_${serial}`, summary: [], encrypted_content: `sealed-${serial}` },
      ..."text" in move
        ? [{
          type: "message",
          id: `msg_${serial}`,
          role: "assistant",
          status: "completed",
          content: [{ type: "output_text", text: move.text, annotations: [] }],
        }]
        : move.calls.map(([name, args], index) => (
          {
            type: "function_call",
            id: `fc_${serial}_${index}`,
            call_id: `call_${serial}_${index}`,
            name,
            arguments: args,
          }
        )),
    ],
    usage: { input_tokens: input, input_tokens_details: { cached_tokens: 10 }, output_tokens: 7 },
  }),
};

const chat: Wire = {
  faultIn({ messages, tools }) {
    if (tools?.length === 0) return "[] is too short - 'tools'";
    if (tools?.some((tool: Json) => !tool.function?.name || !tool.function.parameters)) return "Bad tool.";
    for (const [index, { role, tool_calls = [], reasoning_content }] of (messages as Json[]).entries()) {
      if (role === "assistant" && !reasoning_content) return "The reasoning_content must be passed back.";
      if (
        tool_calls.some(({ id }: Json, offset: number) => messages[index + 1 + offset]?.tool_call_id !== id)
      ) {
        return "An assistant message with 'tool_calls' must be followed by tool messages responding to each.";
      }
    }
  },
  read: ({ messages, tools = [] }) => ({
    system: messages[0].content,
    tools: tools.map((tool: Json) => tool.function.name),
    turns: turnsIn(messages),
    outputs: afterLastTurn(messages).filter(({ role }) => role === "tool").map(({ content }) => content),
  }),
  write: (move, serial, input) => ({
    id: `chatcmpl-${serial}`,
    object: "chat.completion",
    choices: [{
      index: 0,
      finish_reason: "text" in move ? "stop" : "tool_calls",
      message: {
        role: "assistant",
        reasoning_content: `thought-${serial}`,
        ..."text" in move ? { content: move.text } : {
          content: null,
          tool_calls: move.calls.map(([name, args], index) => (
            { id: `call_${serial}_${index}`, type: "function", function: { name, arguments: args } }
          )),
        },
      },
    }],
    usage: { prompt_tokens: input, prompt_tokens_details: { cached_tokens: 10 }, completion_tokens: 7 },
  }),
};

const WIRES: Record<string, Wire | undefined> = { "/v1/responses": responses, "/v1/chat/completions": chat };

export const SEARCH: [string, string] = [
  "search_rail",
  JSON.stringify({ origin: "Санкт-Петербург", destination: "Москва", departure_date: "2026-09-15" }),
];

/** Whatever it is asked, searches one route and names its cheapest train. That solves `rail_nicknames`. */
export function oneTrickModel({ isProbe, outputs }: Seen): Move {
  if (isProbe) return { text: "OK" };
  if (outputs.length === 0) return { calls: [SEARCH] };
  const train = /"(\d{3}\p{Lu})"/u.exec(outputs.at(-1)!)?.[1];
  const price = /"(?:amount|price)":\s*([\d.]+)/.exec(outputs.at(-1)!)?.[1];
  return { text: `Самый дешёвый — поезд ${train} за ${price} ₽.` };
}
