import { ResultTable } from "../../../report/result_table.ts";
import type { TraceStep } from "../../../report/trace_report.ts";
import type { TokenUsage } from "../../../report/variant_summary.ts";
import type { Agent, AgentInput, RequestedCall, ToolOutput } from "../agents/agent.ts";
import { ProviderError } from "../agents/provider_error.ts";
import { systemPrompt } from "../agents/system_prompt.ts";
import type { Exchange } from "../checks/expectation.ts";
import type { Connection } from "./connection.ts";
import { type Checker, GroundingLog } from "./grounding_log.ts";
import { makeCall } from "./make_call.ts";
import { TokenMeter } from "./token_meter.ts";

/** Requests to the model for one turn of the traveller. A thorough agent behind the proxy needs about eight. */
export const MOST_REQUESTS = 20;

const PASSING: readonly unknown[] = ["grounded", "no_claims"];

export interface Setting {
  readonly today: string;
  readonly checker: Checker;
  /** Milliseconds, from any origin. */
  readonly now: () => number;
  readonly signal?: AbortSignal;
}

export interface Conversed {
  readonly steps: readonly TraceStep[];
  readonly results: readonly string[];
  readonly exchanges: readonly Exchange[];
  readonly tokens: TokenUsage;
  readonly truncated: boolean;
  /** Why the conversation ended before every turn had its answer. */
  readonly cut?: ProviderError | "request_limit" | "empty_answer";
}

/** The agent loop: each of the traveller's turns, then the agent's calls until it answers. */
export async function converse(
  agent: Agent,
  connection: Connection,
  turns: readonly string[],
  { today, checker, now, signal }: Setting,
): Promise<Conversed> {
  const { instructions, tools } = connection.catalog;
  const catalog = { instructions: systemPrompt(today, instructions), tools };
  const dialogue = agent.open(catalog, signal);
  const meter = new TokenMeter(catalog);
  const grounding = new GroundingLog(today, checker);
  const results = new ResultTable();
  const steps: TraceStep[] = [];
  const exchanges: Exchange[] = [];
  let callCount = 0;

  async function carryOut(requested: RequestedCall): Promise<ToolOutput> {
    const startedAt = now();
    const { step, output, exchange, isEvidence, query } = await makeCall(requested, connection, results);
    const pages = query?.pages.map((page) => ({ ...page, call: ++callCount })) ?? [];
    const number = ++callCount;
    const scope = query && exchange &&
      { call: number, arguments: exchange.arguments, complete: query.complete };
    for (const page of pages) {
      steps.push({ ...page.step, number: page.call });
      if (!page.exchange) continue;
      exchanges.push(page.exchange);
      grounding.addResult(page.call, page.exchange, step.gate, scope && { ...scope, fitting: page.fitting });
    }
    const read = pages.map(({ call, fitting }) => ({
      call,
      fitting: fitting && Object.keys(fitting).length,
    }));
    const duration_ms = Math.round(now() - startedAt);
    steps.push({ ...step, number, duration_ms, query: query && { complete: query.complete, pages: read } });
    if (exchange) exchanges.push(exchange);
    if (exchange && isEvidence) grounding.addResult(number, exchange, step.gate, scope);
    return output;
  }

  /** Where the application runs the guards, the check's report on a draft that must be mended. */
  async function objectionTo(draft: string): Promise<string | undefined> {
    const call = { name: "check_groundedness", arguments: { answer_text: draft } };
    const report = await connection.guard?.(call);
    if (!report || PASSING.includes(report.verdict)) return undefined;
    const text = JSON.stringify(report);
    // The traveller never sees this draft, so the trace has it as a check and not as an answer.
    const step = { type: "call", tool: call.name, arguments: call.arguments, outcome: "ok" } as const;
    steps.push({ ...step, number: ++callCount, result: results.add(text) });
    return text;
  }

  async function answer(turn: string): Promise<Conversed["cut"]> {
    steps.push({ type: "turn", text: turn });
    grounding.addTurn(turn);
    await connection.guard?.({ name: "assess_request", arguments: { user_request: turn } });
    let isMended = false;
    let input: AgentInput = { type: "turn", text: turn };
    for (let request = 0; request < MOST_REQUESTS; request++) {
      const reply = await dialogue(input);
      meter.add(input, reply);
      if (reply.calls.length === 0) {
        if (reply.text.trim() === "") return "empty_answer";
        const objection: string | undefined = isMended ? undefined : await objectionTo(reply.text);
        if (objection !== undefined) {
          isMended = true;
          input = { type: "turn", text: `Automatic check, mend your answer: ${objection}`, byHost: true };
          continue;
        }
        steps.push({ type: "answer", text: reply.text, grounding: grounding.check(reply.text) });
        return undefined;
      }
      const outputs: ToolOutput[] = [];
      for (const requested of reply.calls) outputs.push(await carryOut(requested));
      input = { type: "outputs", outputs };
    }
    return "request_limit";
  }

  let cut: Conversed["cut"];
  try {
    for (const turn of turns) cut ??= await answer(turn);
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    cut = error;
  }
  return { steps, results: results.texts, exchanges, tokens: meter.total, truncated: meter.truncated, cut };
}
