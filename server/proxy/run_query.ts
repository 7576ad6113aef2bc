import { RpcError } from "../mcp/rpc_error.ts";
import { Failure } from "../mcp/failure.ts";
import type { ToolCall } from "../mcp/tool.ts";
import { jsonResult, payloadText } from "../mcp/tool_result.ts";
import { MOST_CALLS, type Page, type Query, type QueryAnswer } from "../query/query.ts";
import { parseResult } from "../tutu/parse_result.ts";
import type { Caller } from "./caller.ts";
import type { Conversation } from "./conversations/conversation.ts";
import type { QueryRecord } from "./conversations/entries.ts";
import { encodeResultBody } from "./conversations/result_body.ts";
import { entryArguments } from "./keep_call.ts";
import type { ProxyContext } from "./proxy_context.ts";
import { failureReply, type Reply } from "./reply.ts";

interface ReadPage extends Page {
  readonly reply: Reply;
  readonly durationMs: number;
}

/** Reads the pages that a query asks for, keeps them as evidence, and replies with its answer. */
export async function runQuery(
  context: ProxyContext,
  query: Query,
  conversation: Conversation,
  caller: Caller,
): Promise<Reply> {
  const pages = await readPages(context, query, caller);
  const answer = query.answer(pages);
  if (!answer) return pages[0]!.reply;
  const kept: QueryRecord["pages"][number][] = [];
  for (const page of pages) {
    const id = await keepPage(context, conversation, page);
    if (id !== undefined) kept.push({ id, fitting: fittingOn(page, answer) });
  }
  context.observe?.({
    query: {
      text: JSON.stringify(answer.payload),
      complete: answer.complete,
      pages: pages.map((page) => ({ ...page, fitting: fittingOn(page, answer) })),
    },
  });
  const record = { complete: answer.complete, pages: kept };
  return { result: jsonResult(answer.payload), outcome: "ok", query: { record, notes: answer.notes } };
}

async function readPages(context: ProxyContext, query: Query, caller: Caller): Promise<readonly ReadPage[]> {
  const deadline = context.now() + context.budgetMs;
  // A page that joins another client's call in flight would otherwise wait for as long as that one may.
  const budget = new AbortController();
  const timer = setTimeout(() => budget.abort(outOfTime(context.budgetMs)), context.budgetMs);
  const signal = AbortSignal.any([budget.signal, ...caller.signal ? [caller.signal] : []]);
  const pages: ReadPage[] = [];
  let done = 0;
  try {
    while (!budget.signal.aborted) {
      const calls = query.next(pages).slice(0, MOST_CALLS - pages.length);
      if (calls.length === 0) break;
      const read = calls.map(async (call) => {
        const page = await readPage(context, call, { ...caller, signal }, deadline);
        caller.progress?.(++done, `Pages read from Tutu: ${done}`);
        return page;
      });
      pages.push(...await Promise.all(read));
      caller.signal?.throwIfAborted();
    }
    return pages;
  } finally {
    clearTimeout(timer);
  }
}

function outOfTime(budgetMs: number): Failure {
  return new Failure("upstream_timeout", `Tutu did not answer within ${budgetMs / 1000} s.`, {
    nextStep: "Try once more. If that fails too, tell the traveller that Tutu is slow right now.",
  });
}

async function readPage(
  context: ProxyContext,
  call: ToolCall,
  { signal, client }: Caller,
  deadline: number,
): Promise<ReadPage> {
  const startedAt = context.now();
  const options = { readOnly: true, signal, client, withinMs: Math.max(1, deadline - startedAt) };
  const reply = await context.upstream.callTool(call, options).then(
    (result): Reply => ({ result, outcome: result.isError ? "tool_error" : "ok" }),
    (error: unknown) => failureReply(asFailure(error), call.name),
  );
  const text = reply.outcome === "ok" ? payloadText(reply.result) : undefined;
  const result = text === undefined
    ? undefined
    : parseResult({ tool: call.name, arguments: call.arguments, text });
  return { call, result, reply, durationMs: Math.round(context.now() - startedAt) };
}

/** A protocol error on one page must not cost the others. */
function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (!(error instanceof RpcError)) throw error;
  return new Failure("upstream_unavailable", `Tutu answered with an error: ${error.message}`, {
    nextStep: "Try once more, and then tell the traveller that the search is not working.",
    cause: error,
  });
}

function keepPage(
  context: ProxyContext,
  conversation: Conversation,
  { call, reply: { result, outcome }, durationMs }: ReadPage,
): Promise<string | undefined> {
  const evidence = outcome === "ok";
  const body = evidence || context.traces
    ? encodeResultBody({ tool: call.name, arguments: call.arguments }, result)
    : undefined;
  return context.conversations.append(conversation, {
    type: "call",
    tool: call.name,
    arguments: entryArguments(call.arguments),
    outcome,
    evidence,
    durationMs,
    page: true,
  }, body);
}

function fittingOn(page: Page, { matches }: QueryAnswer): Record<string, number | null> | undefined {
  const own = matches?.filter((match) => match.page === page);
  return own && Object.fromEntries(own.map(({ pointer, price }) => [pointer, price ?? null]));
}
