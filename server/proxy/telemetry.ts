/**
 * Spans and metrics. They cost nothing unless Deno runs with `OTEL_DENO=true`. An attribute is always one of our own
 * words or a tool's name, and never a traveller's text, an argument, a handle or an address.
 */
import { metrics, SpanStatusCode, trace } from "@opentelemetry/api";
import { isSearchTool } from "../catalog/tool_kinds.ts";
import type { GateDecision } from "../report/gate_verdict.ts";
import { NAME, VERSION } from "../version.ts";
import { callsOf, type Conversation } from "./conversations/conversation.ts";
import type { Entry } from "./conversations/entries.ts";

const tracer = trace.getTracer(NAME, VERSION);
const meter = metrics.getMeter(NAME, VERSION);
const SECONDS = {
  unit: "s",
  advice: { explicitBucketBoundaries: [0.01, 0.05, 0.25, 0.5, 1, 2, 5, 10, 20, 30] },
};

const calls = meter.createHistogram("tutu.call.duration", { ...SECONDS, description: "Tool calls" });
const queueWaits = meter.createHistogram("tutu.queue.wait", {
  ...SECONDS,
  description: "Waits for a turn at Tutu",
});
const decisions = meter.createCounter("tutu.gate.decisions", { description: "Calls put to the gate" });
const verdicts = meter.createCounter("tutu.check.verdicts", { description: "Answers checked" });
const searches = meter.createCounter("tutu.searches", { description: "Searches whose results an agent got" });
const checkedSearches = meter.createCounter("tutu.searches.checked", {
  description: "Those that a check followed",
});

export interface CallSummary {
  readonly tool: string;
  readonly outcome: string;
  readonly status?: string;
}

/** Runs one tool call in a span. `work` says how it ended, whether or not it throws. */
export function inCallSpan<Value>(
  work: (end: (summary: CallSummary, ms: number) => void) => Promise<Value>,
): Promise<Value> {
  return tracer.startActiveSpan("tools/call", (span) =>
    work(({ tool, outcome, status }, ms) => {
      const attributes = { tool, outcome, ...status !== undefined && { status } };
      span.updateName(`tools/call ${tool}`);
      span.setAttributes(attributes);
      if (outcome === "error" || outcome === "upstream_failure") {
        span.setStatus({ code: SpanStatusCode.ERROR });
      }
      calls.record(ms / 1000, attributes);
      if (outcome === "ok" && isSearchTool(tool)) searches.add(1);
    }).finally(() => span.end()));
}

export function countQueueWait(waitedMs: number, served: boolean): void {
  queueWaits.record(waitedMs / 1000, { served });
  trace.getActiveSpan()?.addEvent("queue", { waited_ms: Math.round(waitedMs), served });
}

export function countDecision(tool: string, gate: GateDecision): void {
  decisions.add(1, {
    tool,
    decision: gate.outcome === "pass" && gate.assumptions.length > 0 ? "assumed" : gate.outcome,
  });
}

/** A search counts as checked once, at the first check after it. */
export function countCheck(conversations: readonly Conversation[], verdict: string): void {
  verdicts.add(1, { verdict });
  checkedSearches.add(conversations.flatMap(({ entries }) => searchesSinceCheck(entries)).length);
}

function searchesSinceCheck(entries: readonly Entry[]): readonly Entry[] {
  return callsOf(entries.slice(entries.findLastIndex(({ type }) => type === "check") + 1))
    .filter(({ tool, outcome, page }) => outcome === "ok" && isSearchTool(tool) && !page);
}
