/** A model on loopback, in the wire formats of Anthropic, OpenAI's Responses and Gemini. */
import type { Json } from "./shared.ts";

export interface Seen {
  /** The whole request, as text. */
  readonly raw: string;
  readonly outputs: readonly string[];
}

/** `call` is a tool's own name; each client shows it under a prefix of its own. */
export type Move = { text: string } | { call: string; args: Json };

interface Wire {
  outputs(body: Json): string[];
  events(move: Move, id: string, body: Json): Json[];
}

const textOf = (content: Json): string =>
  typeof content === "string" ? content : content.map((part: Json) => part.text ?? "").join("");

function listed(tools: Json[], call: string): Json {
  const tool = tools.find(({ name }) => name?.endsWith(call));
  if (!tool) {
    throw new Error(`${call} is not among ${tools.map(({ name, type }) => name ?? type).join(", ")}`);
  }
  return tool;
}

/** Claude Code lists a server's tool only once the model has looked it up, which the script need not know. */
const LOOK_UP = "_look_up";

const anthropic: Wire = {
  outputs: ({ messages }) =>
    messages.flatMap(({ content }: Json) => content).filter((part: Json) => part.type === "tool_result")
      .filter(({ tool_use_id }: Json) => !tool_use_id.endsWith(LOOK_UP))
      .map(({ content }: Json) => textOf(content)),
  events(wanted, serial, { tools, model }) {
    const isDeferred = "call" in wanted && !tools.some(({ name }: Json) => name.endsWith(wanted.call));
    const move = isDeferred ? { call: "ToolSearch", args: { query: wanted.call } } : wanted;
    const id = isDeferred ? serial + LOOK_UP : serial;
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [content_block, delta] = "text" in move
      ? [{ type: "text", text: "" }, { type: "text_delta", text: move.text }]
      : [
        { type: "tool_use", id: `toolu_${id}`, name: listed(tools, move.call).name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(move.args) },
      ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: "text" in move ? "end_turn" : "tool_use" }, usage },
      { type: "message_stop" },
    ];
  },
};

const responses: Wire = {
  outputs: ({ input }) =>
    input.filter(({ type }: Json) => type === "function_call_output").map(({ output }: Json) =>
      textOf(output)
    ),
  events(move, id, { tools }) {
    const all = tools.flatMap((tool: Json) =>
      tool.tools?.map((inner: Json) => ({ ...inner, namespace: tool.name })) ?? tool
    );
    const tool = "call" in move && listed(all, move.call);
    const item = "text" in move
      ? {
        type: "message",
        id: `msg_${id}`,
        role: "assistant",
        status: "completed",
        content: [{ type: "output_text", annotations: [], ...move }],
      }
      : {
        type: "function_call",
        id: `fc_${id}`,
        call_id: `call_${id}`,
        name: tool.name,
        namespace: tool.namespace,
        arguments: JSON.stringify(move.args),
      };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      {
        type: "response.completed",
        response: { id, output: [item], usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } },
      },
    ];
  },
};

const gemini: Wire = {
  outputs: ({ contents }) =>
    contents.flatMap(({ parts }: Json) => parts).flatMap(({ functionResponse }: Json) =>
      functionResponse ? [functionResponse.response.output ?? functionResponse.response.error] : []
    ),
  events(move, _id, { tools }) {
    const part = "text" in move
      ? move
      : { functionCall: { name: listed(tools[0].functionDeclarations, move.call).name, args: move.args } };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

const WIRES: [RegExp, Wire][] = [
  [/\/messages$/, anthropic],
  [/\/responses$/, responses],
  [/:streamGenerateContent$/, gemini],
];

export function scriptedModel(script: (seen: Seen) => Move) {
  const requests: Seen[] = [];
  const faults: unknown[] = [];

  async function handle(request: Request) {
    const wire = WIRES.find(([path]) => path.test(new URL(request.url).pathname))?.[1];
    if (!wire || request.method !== "POST") return new Response(null, { status: 404 });
    const body = await request.json();
    const seen = { raw: JSON.stringify(body), outputs: wire.outputs(body) };
    // A request with no tools is the client's own errand, such as a title for the chat.
    const isErrand = !body.tools?.length;
    if (!isErrand) requests.push(seen);
    const move = isErrand ? { text: "OK" } : script(seen);
    const events = wire.events(move, crypto.randomUUID(), body);
    if (wire === responses && !body.stream) return Response.json(events.at(-1).response);
    const stream = events.map((event) =>
      `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`
    );
    return new Response(stream.join(""), { headers: { "content-type": "text/event-stream" } });
  }

  const server = Deno.serve({
    hostname: "127.0.0.1",
    port: 0,
    onListen() {},
    onError(error) {
      faults.push(error);
      return Response.json({ error: { message: String(error) } }, { status: 400 });
    },
  }, handle);
  const url = `http://127.0.0.1:${server.addr.port}`;
  return { url, requests, faults, [Symbol.asyncDispose]: () => server.shutdown() };
}
