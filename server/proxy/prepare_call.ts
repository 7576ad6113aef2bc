import { z } from "zod";
import { splitArguments } from "../gate/split_arguments.ts";
import type { JsonObject } from "../json/json_object.ts";
import { expandRef } from "../lean/expand_ref.ts";
import { refOf, type StoredResult } from "../lean/refs.ts";
import { Failure } from "../mcp/failure.ts";
import type { Tool } from "../mcp/tool.ts";
import type { Caller } from "./caller.ts";
import type { PlannedCall } from "./conversations/entries.ts";
import { mendArguments } from "./mend_arguments.ts";
import { optional, parseArguments } from "./own_tools/parse_arguments.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { ridingWords } from "./traveller_turn.ts";

export interface PreparedCall extends PlannedCall {
  /** The handle that the agent passed. */
  readonly conversation: string | undefined;
  /** The lean `ref` that the call was made with. */
  readonly via: string | undefined;
  /** The traveller's words that ride on the call. */
  readonly words?: string;
  /** Why the agent chose whatever the traveller left open. */
  readonly assume?: string;
}

const LONGEST_REASON = 300;

const RIDERS = z.object({
  user_request: ridingWords,
  assume: optional(z.string("must be a string").trim().transform((text) => text.slice(0, LONGEST_REASON))),
});

/** Turns what the agent sent into the call that Tutu would receive, and what was meant for us. */
export async function prepareCall(
  context: ProxyContext,
  tool: Tool,
  { user_request, assume, ...given }: JsonObject,
  { profile }: Caller,
): Promise<PreparedCall> {
  // Where the host passes the traveller's words, the model has no say in what they were.
  const isHosted = profile.checks === "host";
  const riders = parseArguments(
    RIDERS,
    isHosted ? { assume } : { user_request, assume },
    "Pass each as plain text, or leave it out.",
  );
  const { arguments: args, conversation, declarations } = splitArguments(given);
  const mended = { name: tool.name, arguments: mendArguments(args, tool) };
  return {
    call: await expandRef(mended, tool, resultLoader(context)),
    declarations: isHosted ? { ...declarations, sources: {} } : declarations,
    conversation,
    via: refOf(mended),
    words: riders.user_request,
    assume: riders.assume || undefined,
  };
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
