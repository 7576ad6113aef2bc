import type { Failure } from "../mcp/failure.ts";
import { isReadOnly, type ToolCall } from "../mcp/tool.ts";
import { payloadText } from "../mcp/tool_result.ts";
import { type Caller, isShared, sessionOf } from "./caller.ts";
import type { Conversation } from "./conversations/conversation.ts";
import type { FailureBody } from "./conversations/entries.ts";
import { LEAST_SECRET_LENGTH } from "./conversations/ids.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { failureReply, type Reply } from "./reply.ts";
import { mayKeepArguments, tracedArguments } from "./traced_arguments.ts";

/** Bodies push a conversation's results out of the store, which a call that did nothing should not. */
const LONGEST_ARGUMENTS = 4_000;

/** The reply to a call that threw, as for a bad `ref` or name. With traces on, its conversation notes it. */
export async function failedCall(
  context: ProxyContext,
  call: ToolCall,
  failure: Failure,
  caller: Caller,
): Promise<Reply> {
  const name = call.name.slice(0, 100);
  const reply = failureReply(failure, name);
  const conversation = context.traces && await certainConversation(context, call, caller);
  if (!conversation) return reply;
  const catalog = context.catalog.known;
  const args = mayKeepArguments(name, catalog) ? tracedArguments(call.arguments) : {};
  const isBooking = catalog?.tools.some((tool) => tool.name === name && !isReadOnly(tool));
  const body: FailureBody = {
    tool: name,
    arguments: JSON.stringify(args).length <= LONGEST_ARGUMENTS ? args : {},
    reply: isBooking ? undefined : payloadText(reply.result),
  };
  await context.conversations.append(
    conversation,
    { type: "failure", outcome: reply.outcome },
    JSON.stringify(body),
  );
  return reply;
}

/** Such a call begins no conversation, and where it might be another traveller's it is noted in none. */
async function certainConversation(
  { conversations }: ProxyContext,
  { arguments: { conversation: named, user_request: words } }: ToolCall,
  caller: Caller,
): Promise<Conversation | undefined> {
  if (typeof named === "string" && named.length >= LEAST_SECRET_LENGTH) {
    const own = await conversations.read(named.trim(), caller);
    return own.lost ? undefined : own;
  }
  const session = sessionOf(caller);
  const [latest, another] = session && await conversations.usesOf(session) || [];
  if (!latest || (isShared(session) && (another || words))) return undefined;
  return await conversations.read(latest.handle, caller);
}
