import { parseArgs } from "node:util";
import { type Api, APIS } from "../agents/model_options.ts";
import { DOMAINS, type Scenario } from "../scenarios/scenario.ts";
import { SCENARIOS } from "../scenarios/scenarios.ts";
import { type Variant, VARIANTS } from "../trial/connection.ts";
import type { Environment } from "../../../settings/parse_settings.ts";
import { UsageError } from "../../../cli/run_command.ts";
import type { SourceChoice } from "./open_bench.ts";

export const HELP = `Measures a model on travel tasks, with and without the proxy.

Usage: deno task evals [options]

  --model NAME         the model (default: OPENAI_MODEL)
  --effort LEVEL       its reasoning effort, such as low (default: OPENAI_EFFORT)
  --api NAME           responses (default), or chat for gateways and local servers
  --trials N           repeats of each scenario in each variant (default: 3)
  --variants LIST      any of ${VARIANTS.join(", ")} (default: all)
  --scenarios LIST     ids, with * for any text (default: all)
  --domains LIST       any of ${DOMAINS.join(", ")} (default: all)
  --concurrency N      trials at once (default: 4)
  --fixtures DIR       replay these recordings in place of the demo data
  --live               call TUTU_UPSTREAM_URL in place of the demo data
  --record-missing     with --live: replay --fixtures (default: recordings), and fetch and save what it lacks
  --out FILE           the report (default: a new file in reports/)
  --resume             continue the latest interrupted run, or that of --out
  --list-models        print the provider's models
  --list-scenarios     print the selected scenarios
  -h, --help           this text

The key is OPENAI_API_KEY, and OPENAI_BASE_URL names another provider.
Exit code: 0 when every trial was graded, 1 when some are left for --resume, 2 for bad input.`;

const TEXT = { type: "string" } as const;
const LIST = { type: "string", multiple: true } as const;
const SWITCH = { type: "boolean" } as const;

/** The flags that decide what is measured, which a resumed run cannot change. */
const RUN_FLAGS = {
  model: TEXT,
  effort: TEXT,
  api: TEXT,
  trials: TEXT,
  variants: LIST,
  scenarios: LIST,
  domains: LIST,
  fixtures: TEXT,
  live: SWITCH,
  "record-missing": SWITCH,
} as const;

export const FLAGS = {
  ...RUN_FLAGS,
  concurrency: TEXT,
  out: TEXT,
  resume: SWITCH,
  "list-models": SWITCH,
  "list-scenarios": SWITCH,
  help: { ...SWITCH, short: "h" },
} as const;

export type Flags = ReturnType<typeof parseArgs<{ options: typeof FLAGS }>>["values"];

export interface RunOptions extends SourceChoice {
  readonly model: string;
  readonly effort?: string;
  readonly api: Api;
  readonly trials: number;
  readonly variants: readonly Variant[];
  readonly scenarios: readonly string[];
}

export function parseFlags(args: string[]): Flags {
  const { values } = parseArgs({ args, options: FLAGS });
  const empty = Object.entries(values).find(([, value]) => value === "");
  if (empty) throw new UsageError(`--${empty[0]} needs a value.`);
  return values;
}

export function runOptions(flags: Flags, env: Environment): RunOptions {
  const scenarios = selectScenarios(flags).map(({ id }) => id);
  const variants = select("variants", flags.variants, VARIANTS);
  const api = APIS.find((name) => name === (flags.api ?? "responses").toLowerCase());
  if (!api) throw new UsageError(`--api must be ${APIS.join(" or ")}, not ${JSON.stringify(flags.api)}.`);
  const trials = wholeNumber("trials", flags.trials ?? "3", 100);
  const source = sourceChoice(flags);
  const model = flags.model ?? env.OPENAI_MODEL?.trim();
  if (!model) throw new UsageError("Name a model with --model or OPENAI_MODEL; --list-models shows them.");
  const effort = (flags.effort ?? env.OPENAI_EFFORT)?.trim().toLowerCase() || undefined;
  return { model, effort, api, trials, variants, scenarios, ...source };
}

export function concurrencyOf(flags: Flags): number {
  return wholeNumber("concurrency", flags.concurrency ?? "4", 64);
}

/** The command that began a run may be repeated with `--resume` added, but not changed. */
export function checkResumable(flags: Flags, saved: RunOptions): void {
  if (!Object.keys(RUN_FLAGS).some((flag) => flag in flags)) return;
  const savedFlags: Flags = {
    model: saved.model,
    effort: saved.effort,
    api: saved.api,
    trials: String(saved.trials),
    variants: [...saved.variants],
    ...!flags.domains && { scenarios: [...saved.scenarios] },
    fixtures: saved.fixtures,
    live: saved.live,
    "record-missing": saved.live && saved.fixtures !== undefined,
  };
  const asked = runOptions({ ...savedFlags, ...flags }, {});
  const changed = (Object.keys(asked) as (keyof RunOptions)[]).find((key) =>
    `${asked[key]}` !== `${saved[key]}`
  );
  if (changed) {
    throw new UsageError(
      `--resume cannot change --${changed}: the run began with ${saved[changed] || "none"}.`,
    );
  }
}

export function selectScenarios(flags: Flags): Scenario[] {
  const ids = select("scenarios", flags.scenarios, SCENARIOS.map(({ id }) => id));
  const domains = select("domains", flags.domains, DOMAINS);
  const selected = SCENARIOS.filter(({ id, domain }) => ids.includes(id) && domains.includes(domain));
  if (selected.length === 0) throw new UsageError("No scenario is in both --scenarios and --domains.");
  return selected;
}

/** Every pattern must match, so that a typo cannot quietly shrink a run. */
function select<Name extends string>(
  flag: string,
  lists: string[] | undefined,
  names: readonly Name[],
): Name[] {
  if (!lists) return [...names];
  const patterns = lists.join(",").toLowerCase().split(/[\s,]+/).filter(Boolean);
  const known = flag === "scenarios" ? "--list-scenarios shows them" : `there are ${names.join(", ")}`;
  if (patterns.length === 0) throw new UsageError(`--${flag} names nothing; ${known}.`);
  const chosen = patterns.flatMap((pattern) => {
    const form = new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replace(/\*+/g, ".*")}$`);
    const matches = names.filter((name) => form.test(name));
    if (matches.length === 0) {
      throw new UsageError(`--${flag}: nothing matches ${JSON.stringify(pattern)}; ${known}.`);
    }
    return matches;
  });
  return names.filter((name) => chosen.includes(name));
}

function sourceChoice({ fixtures, live = false, "record-missing": recording }: Flags): SourceChoice {
  if (recording && !live) throw new UsageError("--record-missing needs --live.");
  if (live && !recording && fixtures !== undefined) {
    throw new UsageError("--fixtures and --live go together only with --record-missing.");
  }
  return { live, fixtures: fixtures ?? (recording ? "recordings" : undefined) };
}

function wholeNumber(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
  throw new UsageError(`--${flag} must be a whole number from 1 to ${most}, not ${JSON.stringify(text)}.`);
}
