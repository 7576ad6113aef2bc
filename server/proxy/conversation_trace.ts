import type { Claim, ClaimSource } from "../report/grounding_report.ts";
import { ResultTable } from "../report/result_table.ts";
import {
  type CallStep,
  type ConversationReport,
  REPORT_FORMAT,
  REPORT_VERSION,
  type TraceStep,
} from "../report/trace_report.ts";
import { callsOf } from "./conversations/conversation.ts";
import type { CallEntry, CheckBody, Entry } from "./conversations/entries.ts";
import { handleList, MOST_HANDLES } from "./conversations/handle_list.ts";
import { decodeResultBody } from "./conversations/result_body.ts";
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
  const results = new ResultTable();
  const steps = stepsOf(entries, bodies, results);
  return {
    format: REPORT_FORMAT,
    version: REPORT_VERSION,
    kind: "conversation",
    created_at: new Date(context.now()).toISOString(),
    data: { source: context.source, today: context.today().date, server: context.catalog.known?.server },
    traces: [{ id: "conversation", steps }],
    results: results.texts,
  };
}

function stepsOf(
  entries: readonly Entry[],
  bodies: readonly (string | undefined)[],
  results: ResultTable,
): readonly TraceStep[] {
  const numbers = new Map(callsOf(entries).map(({ id }, index) => [id, index + 1]));
  let lastNumber = numbers.size;

  function checkSteps({ answer, report, calls, external }: CheckBody): readonly TraceStep[] {
    const supplied = external.map((text): CallStep => ({
      type: "call",
      number: ++lastNumber,
      tool: "",
      arguments: {},
      outcome: "ok",
      result: results.add(text),
      external: true,
    }));
    // The check numbered the calls that it saw; the trace may hold others.
    const shown = [...calls.map((id) => numbers.get(id)), ...supplied.map(({ number }) => number)];
    const claims = report.claims.map((claim) => renumbered(claim, shown));
    return [...supplied, { type: "answer", text: answer, grounding: { ...report, claims } }];
  }

  return entries.flatMap((entry, index): readonly TraceStep[] => {
    const body = bodies[index];
    if (entry.type === "turn") return [{ type: "turn", text: entry.turn.text }];
    if (entry.type === "call") return [callStep(entry, numbers.get(entry.id)!, body, results)];
    return body === undefined ? [] : checkSteps(JSON.parse(body));
  });
}

function callStep(
  entry: CallEntry,
  number: number,
  body: string | undefined,
  results: ResultTable,
): CallStep {
  const { tool, outcome, gate, notes, durationMs } = entry;
  const step = { type: "call", number, tool, outcome, gate, notes, duration_ms: durationMs } as const;
  const result = body === undefined ? undefined : decodeResultBody(body);
  if (result) return { ...step, arguments: result.arguments, result: results.add(result.text) };
  const omitted = entry.links ? "private" : entry.bytes > 0 ? "dropped" : "not_kept";
  return { ...step, arguments: entry.arguments, omitted };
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
