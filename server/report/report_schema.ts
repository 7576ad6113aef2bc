import * as z from "zod/mini";
import { CALL_OUTCOMES, REPORT_FORMAT, REPORT_VERSION, type TraceReport } from "./trace_report.ts";

const text = z.string();
const flag = z.boolean();
const number = z.number();
const whole = z.int().check(z.gte(0));
const rate = z.nullable(number);
const jsonObject = z.record(text, z.unknown());
const phrase = z.object({ en: text, ru: text });

const tokenCount = z.object({ count: whole, estimated: flag });
const tokenUsage = z.object({ input: whole, output: whole, cached: whole, estimated: flag });
const interval = { value: number, low: number, high: number };
const spread = z.object({ mean: number, p50: number, p95: number });

const sources = z.array(z.object({ call: whole, pointer: text }));

const grounding = z.object({
  verdict: z.enum(["grounded", "unsupported_claims", "undisclosed_assumption", "no_claims", "no_evidence"]),
  groundedness_rate: rate,
  counts: z.object({ confirmed: whole, assumed: whole, user_stated: whole, unavailable: whole }),
  claims: z.array(z.object({
    kind: text,
    text,
    start: whole,
    end: whole,
    status: z.enum(["confirmed", "assumed", "user_stated", "unavailable"]),
    match: z.optional(z.enum(["exact", "rounded", "derived"])),
    reason: z.optional(text),
    expected: z.optional(text),
    sources,
    expected_sources: z.optional(sources),
    external: z.optional(z.literal(true)),
  })),
  unchecked: z.optional(whole),
  unchecked_sentences: z.optional(z.array(z.object({ text, start: whole, end: whole }))),
  missing_preambles: z.optional(z.array(text)),
});

/** JSON has no `undefined`, so the `value` of an argument that is missing does not survive saving. */
const anyValue = z._default(z.unknown(), null);

const findings = {
  blocking_slots: z.array(z.object({
    tool: text,
    field: text,
    value: anyValue,
    why: text,
    do: text,
    resolution: z.enum(["drop_filter", "use_value", "ask_user"]),
    expected: z.optional(z.unknown()),
    ask: z.optional(text),
  })),
  conflicts: z.array(z.object({ field: text, ask: text })),
};

/** What `assess_request` replies, as far as a trace shows it. */
export const assessmentSchema = z.object({ verdict: text, ...findings });

const gate = z.discriminatedUnion("outcome", [
  z.object({
    outcome: z.literal("stop"),
    ...findings,
  }),
  z.object({
    outcome: z.literal("pass"),
    assumptions: z.array(z.object({ field: text, reason: text })),
    vouched: z.array(text),
    preamble: z.optional(text),
  }),
]);

const at = z.optional(text);

const step = z.discriminatedUnion("type", [
  z.object({ type: z.literal("turn"), at, text }),
  z.object({ type: z.literal("answer"), at, text, grounding }),
  z.object({
    type: z.literal("call"),
    at,
    number: z.optional(whole),
    tool: text,
    arguments: jsonObject,
    raw_arguments: z.optional(text),
    outcome: z.enum(CALL_OUTCOMES),
    gate: z.optional(gate),
    result: z.optional(whole),
    omitted: z.optional(z.enum(["dropped", "private", "not_kept"])),
    notes: z.optional(jsonObject),
    delivered: z.optional(whole),
    refused: z.optional(flag),
    query: z.optional(
      z.object({ complete: flag, pages: z.array(z.object({ call: whole, fitting: z.optional(whole) })) }),
    ),
    external: z.optional(flag),
    tokens: z.optional(tokenCount),
    duration_ms: z.optional(number),
  }),
]);

const trial = z.object({
  scenario: text,
  variant: text,
  number: whole,
  outcome: z.enum(["passed", "failed", "provider_error"]),
  error: z.optional(text),
  checks: z.array(z.object({ id: text, label: phrase, passed: flag, detail: z.optional(text) })),
  needless_question: flag,
  tokens: tokenUsage,
  truncated_context: z.optional(flag),
  duration_ms: number,
  script: z.optional(phrase),
});

export const traceSchema = z.object({ id: text, steps: z.array(step), trial: z.optional(trial) });

const variant = z.object({
  variant: text,
  trials: z.object({ passed: whole, failed: whole, provider_errors: whole, failed_with_fixture_miss: whole }),
  success: z.nullable(z.object(interval)),
  pass_k: z.array(z.object({ ...interval, k: whole, scenarios: whole })),
  claims: z.object({
    checked: whole,
    invented: whole,
    invented_rate: rate,
    trials_with_invented: whole,
    trials_without_claims: whole,
  }),
  gate: z.object({
    firings: whole,
    needless_questions: whole,
    control_trials: whole,
    trials_with_assumptions: whole,
    assumptions_disclosed: whole,
  }),
  surface_tokens: tokenCount,
  tokens: tokenUsage,
  calls: z.object({ total: whole, tool_errors: whole, fixture_misses: whole, upstream_failures: whole }),
  per_trial: z.nullable(z.object({ tokens: spread, calls: spread, duration_ms: spread })),
});

const comparison = z.object({
  variant: text,
  against: text,
  better: whole,
  worse: whole,
  same: whole,
  success_difference: z.object(interval),
  p_value: number,
  token_ratio: rate,
});

const base = {
  format: z.literal(REPORT_FORMAT),
  version: z.literal(REPORT_VERSION),
  created_at: z.iso.datetime({ offset: true }),
  data: z.object({
    source: z.enum(["demo", "fixtures", "live"]),
    today: z.iso.date(),
    server: z.optional(z.object({ name: text, version: text })),
  }),
  traces: z.array(traceSchema),
  results: z.array(text),
};

/** The annotation makes the compiler refuse a schema that lets through less than the types promise. */
export const reportSchema: z.ZodMiniType<TraceReport> = z.discriminatedUnion("kind", [
  z.object({ ...base, kind: z.literal("conversation"), id: z.optional(text) }),
  z.object({
    ...base,
    kind: z.literal("evals"),
    run: z.object({
      agent: text,
      measurement: flag,
      api: z.optional(text),
      effort: z.optional(text),
      trials: whole,
      pending: whole,
    }),
    scenarios: z.array(z.object({
      id: text,
      domain: text,
      title: phrase,
      request: text,
      control: flag,
      skipped: z.optional(text),
    })),
    variants: z.array(variant),
    comparisons: z.array(comparison),
  }),
]);
