import type { Check } from "../../../report/trace_report.ts";
import type { Agent } from "../agents/agent.ts";
import { ProviderError } from "../agents/provider_error.ts";
import { ASKS_NOTHING } from "../checks/wording_expectations.ts";
import type { Task } from "../scenarios/scenario.ts";
import type { TrialTrace } from "../stats/graded_trials.ts";
import type { Connect, Variant } from "./connection.ts";
import { converse, type Conversed, MOST_REQUESTS, type Setting } from "./converse.ts";

export interface TrialSpec {
  readonly scenario: string;
  readonly variant: Variant;
  readonly number: number;
  readonly task: Task;
  readonly agent: Agent;
}

/** A finished trial. Its calls refer to its own `results`, so that it can be saved alone. */
export interface TrialRecord {
  readonly trace: TrialTrace;
  readonly results: readonly string[];
}

export interface TrialSetting extends Setting {
  readonly connect: Connect;
}

export function traceId({ scenario, variant, number }: Omit<TrialSpec, "task" | "agent">): string {
  return `${scenario}/${variant}/${number}`;
}

const NO_ANSWER: Check = {
  id: "answered",
  label: { en: "Answers the traveller", ru: "Отвечает путешественнику" },
  passed: false,
};

const CUT_REASONS = {
  request_limit: `No answer after ${MOST_REQUESTS} requests to the model.`,
  empty_answer: "The model ended its turn with no text.",
};

/** Rejects with a fatal `ProviderError`; any other is the trial's outcome. */
export async function playTrial(spec: TrialSpec, setting: TrialSetting): Promise<TrialRecord> {
  const { scenario, variant, number, task, agent } = spec;
  const connection = await setting.connect(variant);
  const startedAt = setting.now();
  const conversed = await converse(agent, connection, task.turns, setting).finally(() => connection.close());
  const duration_ms = Math.round(setting.now() - startedAt);
  const { steps, results, tokens, cut } = conversed;
  if (cut instanceof ProviderError && cut.kind === "fatal") throw cut;

  const ungraded = cut instanceof ProviderError && cut.kind === "transient";
  const checks = ungraded ? [] : cut ? [NO_ANSWER] : runChecks(task, conversed);
  const trial = {
    scenario,
    variant,
    number,
    outcome: ungraded ? "provider_error" : checks.every(({ passed }) => passed) ? "passed" : "failed",
    error: typeof cut === "string" ? CUT_REASONS[cut] : cut?.message,
    checks,
    needless_question: checks.some(({ id, passed }) => id === ASKS_NOTHING.id && !passed),
    tokens,
    truncated_context: conversed.truncated || undefined,
    duration_ms,
    script: agent.script,
  } as const;
  return { trace: { id: traceId(spec), steps, trial }, results };
}

function runChecks({ expectations }: Task, { steps, exchanges }: Conversed): Check[] {
  const answers = steps.filter((step) => step.type === "answer").map(({ text }) => text);
  const transcript = { answers, answer: answers.at(-1)!, exchanges };
  return expectations.map(({ id, label, detail, holds }) => ({
    id,
    label,
    passed: holds(transcript),
    detail,
  }));
}
