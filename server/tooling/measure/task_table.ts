import { MEASURED_PROFILES } from "./measured_profiles.ts";
import { type DirectRun, playDirect, playProfile } from "./play_task.ts";
import { type Cost, type Handler, StepFailed } from "./reader.ts";
import { type Task, TASKS } from "./tasks.ts";
import { change, textTable, tokenCount } from "./text_table.ts";

export interface Sides {
  readonly tutu: Handler;
  readonly proxy: Handler;
  /** The first of these on which a task can be done is its day of travel. */
  readonly dates: readonly string[];
}

export type TaskCost =
  | { readonly task: string; readonly direct: Cost; readonly profiles: readonly Cost[] }
  | { readonly task: string; readonly problem: string };

export async function measureTasks(sides: Sides): Promise<readonly TaskCost[]> {
  const costs: TaskCost[] = [];
  for (const task of TASKS) {
    try {
      costs.push(await measureTask(task, sides));
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      costs.push({ task: task.name, problem: error.message });
    }
  }
  return costs;
}

async function measureTask(task: Task, sides: Sides): Promise<TaskCost> {
  const direct = await firstDirectRun(task, sides);
  const profiles: Cost[] = [];
  for (const { profile } of MEASURED_PROFILES) {
    profiles.push(await playProfile(sides.proxy, profile, task, direct));
  }
  return { task: task.name, direct: direct.cost, profiles };
}

async function firstDirectRun(task: Task, { tutu, dates }: Sides): Promise<DirectRun> {
  let failure: StepFailed | undefined;
  for (const date of dates) {
    try {
      return await playDirect(tutu, task, date);
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      failure ??= error;
    }
  }
  throw failure ?? new StepFailed("no recorded search is for today or later");
}

export function taskTable(costs: readonly TaskCost[]): string {
  const measured = costs.filter((cost) => "direct" in cost);
  const total = {
    task: "total",
    direct: sum(measured.map(({ direct }) => direct)),
    profiles: MEASURED_PROFILES.map((_, column) => sum(measured.map(({ profiles }) => profiles[column]!))),
  };
  const table = textTable([
    ["", "requests", "tokens in", "tokens out", "change in"],
    ...[...measured, total].flatMap(({ task, direct, profiles }) => [
      [`${task}: direct`, ...cells(direct), ""],
      ...profiles.map((
        cost,
        index,
      ) => [`  ${MEASURED_PROFILES[index]!.label}`, ...cells(cost), change(direct.input, cost.input)]),
    ]),
  ]);
  const problems = costs.flatMap((cost) =>
    "problem" in cost ? `Not measured, ${cost.task}: ${cost.problem}` : []
  );
  return [...(measured.length > 0 ? [table] : []), ...problems].join("\n");
}

function sum(costs: readonly Cost[]): Cost {
  const of = (part: keyof Cost): number => costs.reduce((total, cost) => total + cost[part], 0);
  return { requests: of("requests"), input: of("input"), output: of("output") };
}

function cells({ requests, input, output }: Cost): readonly string[] {
  return [String(requests), tokenCount(input), tokenCount(output)];
}
