import { splitArguments } from "../gate/split_arguments.ts";
import type { JsonObject } from "../json/json_object.ts";
import { expandRef } from "../lean/expand_ref.ts";
import { refOf, type StoredResult } from "../lean/refs.ts";
import { Failure } from "../mcp/failure.ts";
import type { Tool } from "../mcp/tool.ts";
import type { PlannedCall } from "./conversations/entries.ts";
import { mendArguments } from "./mend_arguments.ts";
import type { ProxyContext } from "./proxy_context.ts";

export interface PreparedCall extends PlannedCall {
  /** The handle that the agent passed. */
  readonly conversation: string | undefined;
  /** The lean `ref` that the call was made with. */
  readonly via: string | undefined;
}

/** Turns what the agent sent into the call that Tutu would receive, and what was meant for us. */
export async function prepareCall(
  context: ProxyContext,
  tool: Tool,
  given: JsonObject,
): Promise<PreparedCall> {
  const { arguments: args, conversation, declarations } = splitArguments(given);
  const mended = { name: tool.name, arguments: mendArguments(args, tool) };
  const call = await expandRef(mended, tool, resultLoader(context));
  return { call, declarations, conversation, via: refOf(mended) };
}

/** Loads the result that a lean `ref` points into. */
export function resultLoader(
  { conversations }: ProxyContext,
): (id: string) => Promise<StoredResult | undefined> {
  return (id) =>
    conversations.result(id).catch((cause: unknown) => {
      throw new Failure(
        "upstream_unavailable",
        "The proxy's store is not answering, so no ref can be read.",
        {
          nextStep: "Search again: while the store is down, results come whole, with Tutu's own refs.",
          cause,
        },
      );
    });
}
