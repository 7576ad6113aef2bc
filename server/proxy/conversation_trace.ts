import { leanResult } from "../lean/lean_result.ts";
import type { Claim, ClaimSource } from "../report/grounding_report.ts";
import { ResultTable } from "../report/result_table.ts";
import {
  type CallStep,
  type ConversationReport,
  REPORT_FORMAT,
  REPORT_VERSION,
  type TraceStep,
} from "../report/trace_report.ts";
import { withOpening } from "./add_to_result.ts";
import { callsOf } from "./conversations/conversation.ts";
import type {
  CallEntry,
  CheckBody,
  Entry,
  FailureBody,
  FailureRecord,
  PlanBody,
  QueryRecord,
} from "./conversations/entries.ts";
import { handleList, MOST_HANDLES } from "./conversations/handle_list.ts";
import { digest } from "./conversations/ids.ts";
import { decodeResultBody } from "./conversations/result_body.ts";
import { failSafe } from "./fail_safe.ts";
import type { Log } from "./log.ts";
import type { ProxyContext } from "./proxy_context.ts";

/** One conversation, or a comma-separated list of them, for the viewer. `undefined` when none is known. */
export async function conversationTrace(
  context: ProxyContext,
  handles: string,
): Promise<ConversationReport | undefined> {
  const named = handleList(handles).slice(0, MOST_HANDLES);
  const logs = await Promise.all(named.map((handle) => context.conversations.read(handle)));
  const entries = logs.flatMap((log) => log.entries);
  if (entries.length === 0) return undefined;

  const bodies = await Promise.all(
    entries.map(({ id, bytes }) => bytes > 0 ? context.conversations.body(id) : undefined),
  );
  const writer = new StepWriter(entries, context.log);
  const steps: TraceStep[] = [];
  for (const [index, entry] of entries.entries()) {
    const at = entry.at === undefined ? undefined : new Date(entry.at).toISOString();
    steps.push(...(await writer.stepsOf(entry, bodies[index])).map((step) => ({ ...step, at })));
  }
  const today = entries.find((entry) => entry.type === "turn")?.turn.today ?? context.today();
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    kind: "conversation",
    id: digest(`trace\n${named}`).slice(0, 8),
    created_at: steps.findLast(({ at }) => at)?.at ?? new Date(context.now()).toISOString(),
    data: { source: context.source, today: today.date, server: context.catalog.known?.server },
    traces: [{ id: "conversation", steps }],
    results: writer.results.texts,
  };
}

/** Turns a log's entries, given in order, into the steps of a trace. */
class StepWriter {
  readonly results = new ResultTable();
  readonly #numbers: ReadonlyMap<string, number>;
  readonly #log: Log;
  #lastNumber: number;
  /** The traveller's latest words, until an answer to them is checked. */
  #unanswered: string | undefined;

  constructor(entries: readonly Entry[], log: Log) {
    this.#numbers = new Map(callsOf(entries).map(({ id }, index) => [id, index + 1]));
    this.#lastNumber = this.#numbers.size;
    this.#log = log;
  }

  async stepsOf(entry: Entry, body: string | undefined): Promise<readonly TraceStep[]> {
    if (entry.type === "call") return [await this.#call(entry, body)];
    if (entry.type === "turn") return this.#turn(entry.turn.text, body && JSON.parse(body));
    if (entry.type === "check") this.#unanswered = undefined;
    if (body === undefined) return [];
    if (entry.type === "failure") return [this.#failure(entry, JSON.parse(body))];
    return entry.type === "check" ? this.#check(JSON.parse(body)) : [];
  }

  /** An agent that mends its plan sends the same words again, and the traveller has not spoken twice. */
  #turn(text: string, plan: PlanBody | undefined): readonly TraceStep[] {
    const said: TraceStep[] = text === this.#unanswered ? [] : [{ type: "turn", text }];
    this.#unanswered = text;
    if (!plan) return said;
    return [...said, {
      type: "call",
      tool: "assess_request",
      arguments: { planned_calls: plan.planned_calls },
      outcome: "ok",
      result: this.results.add(JSON.stringify(plan.reply)),
    }];
  }

  async #call(entry: CallEntry, body: string | undefined): Promise<CallStep> {
    const { id, tool, outcome, gate, notes, durationMs } = entry;
    const [number, query] = [this.#numbers.get(id), entry.query && this.#query(entry.query)];
    const step = {
      type: "call",
      number,
      tool,
      outcome,
      gate,
      notes,
      query,
      duration_ms: durationMs,
    } as const;
    const result = body === undefined ? undefined : decodeResultBody(body);
    if (!result) return { ...step, arguments: entry.arguments, omitted: whyOmitted(entry) };
    // The lean form follows from the result and its id, so it takes no room in the store.
    const lean = entry.lean && await failSafe(this.#log, () => leanResult(result, id, notes));
    return {
      ...step,
      arguments: result.arguments,
      result: this.results.add(result.text),
      delivered: lean ? this.results.add(withOpening(lean, notes ?? {})) : undefined,
    };
  }

  #query({ complete, pages }: QueryRecord): CallStep["query"] {
    return {
      complete,
      pages: pages.filter(({ id }) => this.#numbers.has(id)).map(({ id, fitting }) => (
        { call: this.#numbers.get(id)!, fitting: fitting && Object.keys(fitting).length }
      )),
    };
  }

  #failure({ outcome }: FailureRecord, { reply, ...call }: FailureBody): CallStep {
    const kept = reply === undefined ? { omitted: "private" as const } : { result: this.results.add(reply) };
    return { type: "call", ...call, outcome, refused: outcome === "tool_error" || undefined, ...kept };
  }

  #check({ answer, report, calls, external }: CheckBody): readonly TraceStep[] {
    const supplied = external.map((text): CallStep => ({
      type: "call",
      number: ++this.#lastNumber,
      tool: "",
      arguments: {},
      outcome: "ok",
      result: this.results.add(text),
      external: true,
    }));
    // The check numbered the calls that it saw; the trace may hold others.
    const shown = [...calls.map((id) => this.#numbers.get(id)), ...supplied.map(({ number }) => number)];
    const claims = report.claims.map((claim) => renumbered(claim, shown));
    return [...supplied, { type: "answer", text: answer, grounding: { ...report, claims } }];
  }
}

function whyOmitted({ outcome, links, bytes }: CallEntry): CallStep["omitted"] {
  if (outcome === "stopped") return undefined;
  return links ? "private" : bytes > 0 ? "dropped" : "not_kept";
}

function renumbered(claim: Claim, shown: readonly (number | undefined)[]): Claim {
  const moved = (sources: readonly ClaimSource[]): readonly ClaimSource[] =>
    sources.flatMap(({ call, pointer }) => shown[call - 1] ? [{ call: shown[call - 1]!, pointer }] : []);
  return {
    ...claim,
    sources: moved(claim.sources),
    expected_sources: claim.expected_sources && moved(claim.expected_sources),
  };
}
