/** A run in progress, as JSON lines: a header, then each trial as it ends. A later line replaces an earlier one. */
import { dirname } from "node:path";
import { z } from "zod";
import { APIS } from "../agents/model_options.ts";
import type { Surface } from "../run/build_report.ts";
import { VARIANTS } from "../trial/connection.ts";
import type { TrialRecord } from "../trial/play_trial.ts";
import { tryParseJson } from "../../../json/json_object.ts";
import { traceSchema } from "../../../report/report_schema.ts";
import { UsageError } from "../../../cli/run_command.ts";
import type { RunOptions } from "./parse_options.ts";

const FORMAT = { format: "tutu-eval-journal", version: 1 } as const;

export interface JournalHeader {
  readonly options: RunOptions;
  readonly today: string;
  readonly surfaces: readonly Surface[];
}

export interface Journal extends JournalHeader {
  readonly records: readonly TrialRecord[];
}

const headerSchema: z.ZodType<JournalHeader> = z.object({
  format: z.literal(FORMAT.format),
  version: z.literal(FORMAT.version),
  options: z.object({
    model: z.string(),
    effort: z.string().optional(),
    api: z.enum(APIS),
    trials: z.int().positive(),
    variants: z.array(z.enum(VARIANTS)),
    scenarios: z.array(z.string()),
    fixtures: z.string().optional(),
    live: z.boolean(),
  }),
  today: z.iso.date(),
  surfaces: z.array(
    z.object({ variant: z.string(), tokens: z.object({ count: z.int(), estimated: z.boolean() }) }),
  ),
});

const recordSchema = z.object({ trace: traceSchema, results: z.array(z.string()) })
  .refine(({ trace }) => trace.trial !== undefined);

export function startJournal(path: string, header: JournalHeader): void {
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeTextFileSync(path, JSON.stringify({ ...FORMAT, ...header }), { createNew: true });
  } catch (cause) {
    throw new UsageError(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** The line break comes first, so that a line torn by a crash cannot spoil the next one. */
export function appendToJournal(path: string, record: TrialRecord): void {
  Deno.writeTextFileSync(path, `\n${JSON.stringify(record)}`, { append: true });
}

/** A line that cannot be read is a trial to play again. */
export function parseJournal(text: string, path: string): Journal {
  const [first, ...rest] = text.replace(/^\uFEFF/, "").split("\n").map(tryParseJson);
  const header = headerSchema.safeParse(first).data;
  if (!header) {
    throw new UsageError(`${path} is damaged or from another version, so the run cannot be resumed.`);
  }
  const records = rest.filter((line): line is TrialRecord => recordSchema.safeParse(line).success);
  return { ...header, records: [...new Map(records.map((record) => [record.trace.id, record])).values()] };
}
