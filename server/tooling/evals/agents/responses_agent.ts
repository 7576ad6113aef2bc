import type OpenAI from "openai";
import { isJsonObject } from "../../../json/json_object.ts";
import type { Catalog } from "../../../mcp/tool.ts";
import type { Agent, AgentInput, AgentReply, Dialogue } from "./agent.ts";
import { askProvider, cutShort, UnusableReply, withoutKey } from "./ask_provider.ts";
import type { ModelOptions } from "./model_options.ts";

type InputItem = OpenAI.Responses.ResponseInputItem;
type ModelRequest = OpenAI.Responses.ResponseCreateParamsNonStreaming;

/** A model on the Responses API. Nothing is stored at the provider: each request carries the whole conversation. */
export function responsesAgent({ client, model, effort }: ModelOptions): Agent {
  const key = client.apiKey ?? "";
  let acceptsInclude = true;

  /** Reasoning can be passed back only in its encrypted form, and a model that does not reason refuses to give it. */
  async function create(request: ModelRequest, signal?: AbortSignal): Promise<OpenAI.Responses.Response> {
    if (acceptsInclude) {
      try {
        return await client.responses.create({ ...request, include: ["reasoning.encrypted_content"] }, {
          signal,
        });
      } catch (error) {
        if (!isJsonObject(error) || error.status !== 400 || error.param !== "include") throw error;
        acceptsInclude = false;
      }
    }
    return await client.responses.create(request, { signal });
  }

  function open({ instructions, tools }: Catalog, signal?: AbortSignal): Dialogue {
    const items: InputItem[] = [];
    const request: ModelRequest = {
      model,
      instructions,
      store: false,
      // Strict mode is this API's default, and would rewrite the schemas under test.
      tools: tools.map(({ name, description, inputSchema }) => (
        { type: "function", name, description, parameters: inputSchema, strict: false }
      )),
      ...effort && { reasoning: { effort: effort as OpenAI.ReasoningEffort } },
    };
    return (input) => {
      items.push(...toItems(input));
      return askProvider(key, async () => {
        const response = await create({ ...request, input: items }, signal);
        assertFinished(response ?? {});
        items.push(...response.output as InputItem[]);
        return toReply(response, key);
      });
    };
  }

  return { open };
}

/** Compatible servers may leave `status` out. */
function assertFinished(
  { error, status = "completed", incomplete_details, output }: Partial<OpenAI.Responses.Response>,
): void {
  if (error) throw new UnusableReply(error);
  if (status === "incomplete") throw cutShort(incomplete_details?.reason ?? "status: incomplete");
  if (status && status !== "completed") throw new UnusableReply(`The reply has \`status: ${status}\`.`);
  if (!Array.isArray(output)) throw new UnusableReply("The reply has no `output`; try --api chat.");
}

function toItems(input: AgentInput): InputItem[] {
  if (input.type === "turn") return [{ role: "user", content: input.text }];
  return input.outputs.map(({ id, text }) => ({ type: "function_call_output", call_id: id, output: text }));
}

function toReply({ output, usage }: OpenAI.Responses.Response, key: string): AgentReply {
  const text = output
    .flatMap((item) => item.type === "message" ? item.content : [])
    .map((part) => part.type === "refusal" ? part.refusal : part.text)
    .join("\n\n");
  return {
    text: withoutKey(text, key),
    calls: output.filter((item) => item.type === "function_call").map((call) => (
      { id: call.call_id, name: call.name, arguments: withoutKey(call.arguments ?? "", key) }
    )),
    usage: usage?.input_tokens
      ? {
        input: usage.input_tokens,
        output: usage.output_tokens ?? 0,
        cached: usage.input_tokens_details?.cached_tokens ?? 0,
      }
      : undefined,
  };
}
