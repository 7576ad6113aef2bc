import type { Agent } from "../agents/agent.ts";
import { ProviderError } from "../agents/provider_error.ts";
import { buildReport } from "../run/build_report.ts";
import { measureSurfaces } from "../run/measure_surfaces.ts";
import { playTrials } from "../run/play_trials.ts";
import { type PreparedScenario, prepareScenarios } from "../scenarios/prepare_scenarios.ts";
import { SCENARIOS } from "../scenarios/scenarios.ts";
import { traceId, type TrialRecord, type TrialSpec } from "../trial/play_trial.ts";
import { checkAnswer } from "../../../checker/check_answer.ts";
import { UsageError } from "../../../cli/run_command.ts";
import { writeAtomically } from "../../write_atomically.ts";
import { appendToJournal, type Journal, startJournal } from "./journal.ts";
import type { Bench } from "./open_bench.ts";
import type { RunOptions } from "./parse_options.ts";
import { progressBar } from "./progress_bar.ts";
import { journalPathOf } from "./report_paths.ts";
import { summaryText, TRUNCATED_CONTEXT } from "./summary_text.ts";

export interface Run {
  readonly options: RunOptions;
  readonly bench: Bench;
  readonly agent: Agent;
  /** The same model, for the requests before the first trial. */
  readonly prober: Agent;
  readonly concurrency: number;
  readonly reportPath: string;
  /** What an interrupted run saved. */
  readonly resumed?: Journal;
}

/** Plays what is left of a run, writes its report and prints its figures. Gives the exit code. */
export async function runEvals(run: Run): Promise<number> {
  const { options, bench, agent, reportPath, resumed } = run;
  const prepared = await prepare(options, bench);
  const surfaces = resumed?.surfaces ?? await measureSurfaces(options.variants, bench, run.prober);
  const journalPath = journalPathOf(reportPath);
  if (!resumed) startJournal(journalPath, { options, today: bench.today, surfaces });

  const specs = trialSpecs(options, prepared, agent);
  const records = new Map(resumed?.records.map((record) => [record.trace.id, record]));
  const isOpen = (spec: TrialSpec): boolean =>
    (records.get(traceId(spec))?.trace.trial.outcome ?? "provider_error") === "provider_error";
  const stop = await play(specs.filter(isOpen), specs.length, run, (record) => {
    appendToJournal(journalPath, record);
    records.set(record.trace.id, record);
  });

  const played = specs.flatMap((spec) => records.get(traceId(spec)) ?? []);
  const { model, api, effort, trials } = options;
  const report = buildReport({
    createdAt: new Date(),
    data: bench.data,
    run: { agent: model, api, effort, trials, pending: specs.length - played.length },
    scenarios: prepared.map(({ info }) => info),
    surfaces,
    records: played,
  });
  await writeAtomically(reportPath, JSON.stringify(report));
  console.log(
    `${summaryText(report)}\n\nReport: ${reportPath}\nTo see its traces: deno task viewer ${reportPath}`,
  );

  const open = specs.filter(isOpen).length;
  if (open === 0) {
    await Deno.remove(journalPath);
    return 0;
  }
  const lastError = played.findLast(({ trace }) => trace.trial.outcome === "provider_error")?.trace.trial
    .error;
  console.error(stop ?? `The provider failed: ${lastError}`);
  console.error(`Trials with no grade: ${open}. To play them: deno task evals --resume --out ${reportPath}`);
  return 1;
}

async function prepare(options: RunOptions, { market, today }: Bench): Promise<PreparedScenario[]> {
  const scenarios = SCENARIOS.filter(({ id }) => options.scenarios.includes(id));
  const prepared = await prepareScenarios(scenarios, market, today);
  if (prepared.some(({ task }) => task)) return prepared;
  throw new UsageError(
    `The upstream has data for none of the selected scenarios: ${prepared[0]?.info.skipped}`,
  );
}

/** A scenario's variants go side by side, so that a slow hour or an interruption falls on all of them alike. */
function trialSpecs(
  { trials, variants }: RunOptions,
  prepared: readonly PreparedScenario[],
  agent: Agent,
): TrialSpec[] {
  return Array.from({ length: trials }, (_, index) => index + 1).flatMap((number) =>
    prepared.flatMap(({ info, task }) =>
      task ? variants.map((variant) => ({ scenario: info.id, variant, number, task, agent })) : []
    )
  );
}

/** Gives the reason for stopping early, if it did. */
async function play(
  specs: readonly TrialSpec[],
  total: number,
  { bench: { today, connect }, concurrency }: Run,
  save: (record: TrialRecord) => void,
): Promise<string | undefined> {
  const interruption = new AbortController();
  const interrupt = (): void => interruption.abort();
  const progress = progressBar(total, total - specs.length);
  let warned = false;
  Deno.addSignalListener("SIGINT", interrupt);
  try {
    await playTrials(specs, {
      today,
      connect,
      concurrency,
      checker: checkAnswer,
      now: () => performance.now(),
      signal: interruption.signal,
      finished(record): void {
        save(record);
        // At once, so that the run can be stopped before it is paid for.
        if (record.trace.trial.truncated_context && !warned) console.error(`\n${TRUNCATED_CONTEXT}`);
        warned ||= record.trace.trial.truncated_context === true;
        progress.advance(record.trace);
      },
    });
    return interruption.signal.aborted ? "Interrupted." : undefined;
  } catch (error) {
    if (!(error instanceof ProviderError)) throw error;
    return `The provider refused to go on: ${error.message}`;
  } finally {
    Deno.removeSignalListener("SIGINT", interrupt);
    progress.end();
  }
}
