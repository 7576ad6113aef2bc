import { existsSync, statSync } from "node:fs";
import type OpenAI from "openai";
import type { Agent } from "./evals/agents/agent.ts";
import { askProvider } from "./evals/agents/ask_provider.ts";
import { chatAgent } from "./evals/agents/chat_agent.ts";
import { ProviderError } from "./evals/agents/provider_error.ts";
import { responsesAgent } from "./evals/agents/responses_agent.ts";
import { Failure } from "../mcp/failure.ts";
import { loadEnvironment } from "../settings/load_settings.ts";
import { type Environment, parseSettings } from "../settings/parse_settings.ts";
import { RecordingsError } from "../upstream/replay/recordings_error.ts";
import { type Journal, parseJournal } from "./evals/command/journal.ts";
import { openBench } from "./evals/command/open_bench.ts";
import { openProvider } from "./evals/command/open_provider.ts";
import {
  checkResumable,
  concurrencyOf,
  type Flags,
  HELP,
  parseFlags,
  runOptions,
  selectScenarios,
} from "./evals/command/parse_options.ts";
import { journalPathOf, latestUnfinishedPath, newReportPath } from "./evals/command/report_paths.ts";
import { runEvals } from "./evals/command/run_evals.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { typedPath } from "./typed_path.ts";

const AGENTS = { responses: responsesAgent, chat: chatAgent };

/** Before a run, a provider that does not answer is more likely a wrong address than a bad minute. */
const IMPATIENT = { maxRetries: 2 };

async function evals(args: string[]): Promise<number> {
  const flags = parseFlags(args);
  if (flags.help) console.log(HELP);
  else if (flags["list-scenarios"]) console.log(scenarioList(flags));
  else if (flags["list-models"]) console.log(await modelList(await openProvider(loadEnvironment())));
  else return await measure(withTypedPaths(flags), loadEnvironment());
  return 0;
}

function withTypedPaths(flags: Flags): Flags {
  const { out, fixtures } = flags;
  return { ...flags, ...out && { out: typedPath(out) }, ...fixtures && { fixtures: typedPath(fixtures) } };
}

async function measure(flags: Flags, env: Environment): Promise<number> {
  const client = await openProvider(env);
  const concurrency = concurrencyOf(flags);
  const unfinished = flags.resume ? findUnfinished(flags) : undefined;
  const resumed = unfinished?.journal;
  const options = resumed?.options ?? runOptions(flags, env);
  const reportPath = unfinished?.reportPath ??
    freshReportPath(flags.out ?? newReportPath(options.model, new Date()));
  const settings = parseSettings(env);
  const bench = await openBench(options, { ...settings, today: resumed?.today ?? settings.today });
  try {
    const agentOn = (through: OpenAI): Agent => AGENTS[options.api]({ ...options, client: through });
    const agents = { agent: agentOn(client), prober: agentOn(client.withOptions(IMPATIENT)) };
    return await runEvals({ options, bench, ...agents, concurrency, reportPath, resumed });
  } finally {
    await bench.close();
  }
}

function findUnfinished(flags: Flags): { readonly reportPath: string; readonly journal: Journal } {
  const reportPath = flags.out ?? latestUnfinishedPath();
  if (reportPath === undefined || !existsSync(journalPathOf(reportPath))) {
    throw new UsageError(
      `There is no interrupted run ${flags.out ? `for ${flags.out}` : "in reports/"} to resume.`,
    );
  }
  const path = journalPathOf(reportPath);
  const journal = parseJournal(Deno.readTextFileSync(path), path);
  checkResumable(flags, journal.options);
  return { reportPath, journal };
}

/** Trials cost money, so neither a report nor a journal is ever written over. */
function freshReportPath(path: string): string {
  if (existsSync(journalPathOf(path))) {
    throw new UsageError(`The run of ${path} is unfinished. Add --resume, or delete ${journalPathOf(path)}.`);
  }
  if (/[\\/]$/.test(path) || existsSync(path) && statSync(path).isDirectory()) {
    throw new UsageError(`--out names the report's file, and ${path} is a folder.`);
  }
  if (existsSync(path)) throw new UsageError(`${path} exists. Give --out another name, or delete it.`);
  return path;
}

function scenarioList(flags: Flags): string {
  const scenarios = selectScenarios(flags);
  const width = Math.max(...scenarios.map(({ id }) => id.length));
  return scenarios.map(({ id, title, control }) =>
    `${id.padEnd(width)}  ${title.en}${control ? " (control)" : ""}`
  )
    .join("\n");
}

function modelList(client: OpenAI): Promise<string> {
  return askProvider(client.apiKey ?? "", async () => {
    const models = await Array.fromAsync(client.models.list(IMPATIENT));
    return models.map(({ id }) => id).sort().join("\n");
  });
}

/** What stops a run before its first trial is the user's to mend, and gets one line. */
function asUsageError(error: unknown): unknown {
  if (error instanceof ProviderError) {
    return new UsageError(
      `The provider failed; check OPENAI_API_KEY, OPENAI_BASE_URL, --model and --api: ${error.message}`,
    );
  }
  if (error instanceof RecordingsError) {
    return new UsageError(`--fixtures: ${error.message}`, { cause: error });
  }
  if (error instanceof Failure) {
    return new UsageError(`The upstream failed: ${error.message}`, { cause: error });
  }
  return error;
}

if (import.meta.main) {
  await runCommand((args) => evals(args).catch((error) => Promise.reject(asUsageError(error))));
}
