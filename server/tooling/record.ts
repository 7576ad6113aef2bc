import { parseArgs } from "node:util";
import { isIsoDate } from "../language/calendar.ts";
import { moscowDate } from "../language/russian_dates.ts";
import { loadSettings } from "../settings/load_settings.ts";
import { liveUpstream } from "../upstream/live/live_upstream.ts";
import { DAYS_AHEAD, planDate } from "./record/default_plan.ts";
import { parseCalls } from "./record/parse_calls.ts";
import type { PlannedCall } from "./record/planned_call.ts";
import { type Progress, recordPlan, type RecordSummary } from "./record/record_plan.ts";
import { Recorder } from "./record/recorder.ts";
import { diskFiles } from "../upstream/replay/recording_files.ts";
import { reasonOf, RecordingsError } from "../upstream/replay/recordings_error.ts";
import { sleep, systemClock } from "../upstream/resilience/clock.ts";
import { resilientUpstream } from "../upstream/resilience/resilient_upstream.ts";
import { VERSION } from "../version.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { typedPath } from "./typed_path.ts";

const HELP = `Records replies of Tutu's server, for replay with TUTU_FIXTURES_DIR.

Usage: deno task record [options]

With no options it records the catalog, playbooks, resources and prompts, searches of every
kind, and the details, seat map and checkout link of each search's first offer.

  --out DIR      the folder to write (default: recordings)
  --missing      add only what the folder lacks
  --calls FILE   record these calls in place of the default ones: a JSON array, or one a line, of
                 {"tool": "search_rail", "arguments": {...}, "scenario": "optional_file_name"}
  --date DATE    the day of the default trip, YYYY-MM-DD (default: ${DAYS_AHEAD} days from now)
  --follow N     how many offers of each search to follow up (default: 1; 0 for none)
  --delay S      seconds between requests (default: 1)
  -h, --help     this text

The server is TUTU_UPSTREAM_URL, and one call may take TUTU_UPSTREAM_TIMEOUT_S.
Exit code: 0 when all is recorded, 1 when something failed, 2 for bad input.`;

const OPTIONS = {
  out: { type: "string" },
  missing: { type: "boolean", default: false },
  calls: { type: "string" },
  date: { type: "string" },
  follow: { type: "string", default: "1" },
  delay: { type: "string", default: "1" },
  help: { type: "boolean", short: "h", default: false },
} as const;

const PROGRESS_CHARACTERS = 240;

async function record(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: OPTIONS });
  if (values.help) {
    console.log(HELP);
    return 0;
  }
  const today = moscowDate(Date.now());
  if (values.out === "") throw new UsageError("--out needs a folder");
  const dir = values.out === undefined ? "recordings" : typedPath(values.out);
  const follow = numberOption("--follow", values.follow, /^\d+$/, "a whole number");
  const delayMs = 1000 * numberOption("--delay", values.delay, /^\d*\.?\d+$/, "seconds, such as 0.5");
  if (values.date !== undefined) checkDate(values.date, today, values.calls);
  const calls = values.calls === undefined ? undefined : await readCalls(typedPath(values.calls));
  const { upstreamUrl: url, upstreamTimeoutMs: timeoutMs } = loadSettings();

  const recorder = await Recorder.open({
    dir,
    files: diskFiles,
    warn: console.error,
    today: (): string => moscowDate(Date.now()),
  });
  const date = values.date ?? planDate(today, values.missing ? recorder.index : undefined);
  const live = resilientUpstream(liveUpstream({ url, version: VERSION }), {
    timeoutMs,
    concurrency: 1,
    cacheTtlMs: 0,
  });
  const pause = (): Promise<void> => sleep(systemClock, delayMs);
  console.log(`Recording ${new URL(url).host} into ${dir}`);
  try {
    const onProgress = (progress: Progress): void => console.log(progressLine(progress));
    const summary = await recordPlan({
      live,
      recorder,
      calls,
      date,
      follow,
      onlyMissing: values.missing,
      pause,
      onProgress,
    });
    console.log(summaryText(summary, dir));
    return summary.failed === 0 ? 0 : 1;
  } finally {
    await live.close();
  }
}

function numberOption(flag: string, value: string, form: RegExp, expected: string): number {
  if (!form.test(value)) throw new UsageError(`${flag} must be ${expected}, not ${JSON.stringify(value)}`);
  return Number(value);
}

function checkDate(date: string, today: string, calls: string | undefined): void {
  if (calls !== undefined) {
    throw new UsageError("--date moves the default trip, so it does not go with --calls");
  }
  if (!isIsoDate(date)) {
    throw new UsageError(`--date must be a real date as YYYY-MM-DD, not ${JSON.stringify(date)}`);
  }
  if (date < today) throw new UsageError(`--date ${date} is past: today is ${today} in Moscow`);
}

async function readCalls(path: string): Promise<PlannedCall[]> {
  try {
    return parseCalls(await diskFiles.read(path));
  } catch (cause) {
    const reason = cause instanceof Deno.errors.NotFound ? "there is no such file" : reasonOf(cause);
    throw new UsageError(`--calls ${path}: ${reason}`, { cause });
  }
}

/** Names and remarks come from the server, so they are kept to one line with no control characters. */
function progressLine({ position, total, label, outcome, remark }: Progress): string {
  const text = reasonOf(remark ? `${label}: ${remark}` : label);
  const cut = text.length > PROGRESS_CHARACTERS ? `${text.slice(0, PROGRESS_CHARACTERS)}…` : text;
  return `${`[${position}/${total}]`.padEnd(8)} ${outcome.padEnd(6)} ${cut}`;
}

function summaryText({ saved, kept, failed, stopped }: RecordSummary, dir: string): string {
  return [
    stopped && `Stopped: ${stopped}.`,
    `${saved} saved, ${kept} kept, ${failed} failed.`,
    failed > 0 && "Run the same command with --missing to try only the rest.",
    saved + kept > 0 && `To replay, set TUTU_FIXTURES_DIR=${dir} and run: deno task serve`,
  ].filter(Boolean).join("\n");
}

if (import.meta.main) {
  await runCommand((args) =>
    record(args).catch((error) => {
      throw error instanceof RecordingsError ? new UsageError(error.message, { cause: error }) : error;
    })
  );
}
