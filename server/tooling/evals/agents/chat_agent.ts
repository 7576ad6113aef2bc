import type OpenAI from "openai";
import type { Catalog } from "../../../mcp/tool.ts";
import type { Agent, AgentInput, AgentReply, Dialogue } from "./agent.ts";
import { askProvider, cutShort, UnusableReply, withoutKey } from "./ask_provider.ts";
import type { ModelOptions } from "./model_options.ts";

type Message = OpenAI.Chat.ChatCompletionMessageParam;

/** Gateways report the failure of the model behind them in the body: beside the choices, or inside one. */
interface Completion {
  readonly error?: unknown;
  readonly usage?: OpenAI.CompletionUsage;
  readonly choices?: readonly {
    readonly error?: unknown;
    readonly finish_reason?: string;
    readonly message?: OpenAI.Chat.ChatCompletionMessage;
  }[];
}

const CUT_SHORT: readonly unknown[] = ["length", "content_filter"];

/** A model on Chat Completions, which compatible gateways and local servers speak. */
export function chatAgent({ client, model, effort }: ModelOptions): Agent {
  const key = client.apiKey ?? "";

  function open({ instructions, tools }: Catalog, signal?: AbortSignal): Dialogue {
    const messages: Message[] = [{ role: "system", content: instructions }];
    const functions = tools.map(({ name, description, inputSchema }): OpenAI.Chat.ChatCompletionTool => (
      { type: "function", function: { name, description, parameters: inputSchema } }
    ));
    const request = {
      model,
      // This API refuses an empty list.
      ...functions.length > 0 && { tools: functions },
      ...effort && { reasoning_effort: effort as OpenAI.ReasoningEffort },
    };
    return (input) => {
      messages.push(...toMessages(input));
      return askProvider(key, async () => {
        const completion: Completion = await client.chat.completions.create({ ...request, messages }, {
          signal,
        });
        const message = finishedMessage(completion ?? {});
        // Whole, since gateways keep the model's reasoning in fields of their own and need it back.
        const { tool_calls, ...rest } = message;
        messages.push(
          tool_calls?.length ? message : { ...rest, content: rest.content ?? rest.refusal ?? "" },
        );
        return toReply(message, completion.usage, key);
      });
    };
  }

  return { open };
}

function finishedMessage({ error, choices }: Completion): OpenAI.Chat.ChatCompletionMessage {
  const { message, finish_reason, error: inChoice } = choices?.[0] ?? {};
  if (error || inChoice) throw new UnusableReply(error || inChoice);
  if (finish_reason === "error") throw new UnusableReply("The reply ended with `finish_reason: error`.");
  if (CUT_SHORT.includes(finish_reason)) throw cutShort(`finish_reason: ${finish_reason}`);
  if (!message) throw new UnusableReply("The reply has no `choices`.");
  return message;
}

function toMessages(input: AgentInput): Message[] {
  if (input.type === "turn") return [{ role: "user", content: input.text }];
  return input.outputs.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }));
}

function toReply(
  message: OpenAI.Chat.ChatCompletionMessage,
  usage: OpenAI.CompletionUsage | undefined,
  key: string,
): AgentReply {
  // Local servers that serve reasoning models leave the thinking in the text.
  const text = (message.content ?? message.refusal ?? "").replace(/^\s*<think>.*?<\/think>\s*/s, "");
  return {
    text: withoutKey(text, key),
    calls: (message.tool_calls ?? []).filter((call) => "function" in call).map(({ id, function: called }) => (
      { id, name: called.name, arguments: withoutKey(argumentText(called.arguments), key) }
    )),
    usage: usage?.prompt_tokens
      ? {
        input: usage.prompt_tokens,
        output: usage.completion_tokens ?? 0,
        cached: usage.prompt_tokens_details?.cached_tokens ?? 0,
      }
      : undefined,
  };
}

/** Some local servers send the arguments as an object. */
function argumentText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value ?? {});
}
