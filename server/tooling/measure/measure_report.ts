import reviewed from "../../catalog/summaries/reviewed_hashes.json" with { type: "json" };
import { compose, type OpenUpstream } from "../../compose.ts";
import { plainHandler } from "../../transport/plain_handler.ts";
import { todayAt } from "../../proxy/today_at.ts";
import type { Settings } from "../../settings/settings.ts";
import { sourceOf } from "../../settings/source_of.ts";
import { profileTable, toolTable } from "./catalog_tables.ts";
import { measuredData } from "./measured_data.ts";
import { driftText, summaryDrift } from "./summary_drift.ts";
import { measureTasks, type Sides, type TaskCost, taskTable } from "./task_table.ts";
import { wishTable } from "./wish_table.ts";

const TASKS_HEADING = `Whole tasks: the model's requests in one clean turn, and the tokens over all of them
Each request reads the catalog and all that came before it, with no cache. Direct reads none of Tutu's guides.`;

const WISHES_HEADING = "Queries: the lean results read to find the three best offers";

/** The report section by section, since the tasks take a while on a live server. */
export async function* measureReport(settings: Settings, opened: OpenUpstream): AsyncGenerator<string> {
  const catalog = await opened.upstream.catalog();
  const { caveat } = await measuredData(settings, todayOf(opened));
  yield `${catalog.server.name} ${catalog.server.version} (${sourceOf(settings)}). ` +
    "Tokens marked ~ are counted offline, with o200k_base.";
  if (caveat) yield caveat;
  yield `Catalog: names, descriptions and schemas on protocol 2026-07-28\n${toolTable(catalog)}`;
  yield `Catalog by profile and protocol, in tokens\n${profileTable(catalog)}`;
  if (!caveat) yield driftText(summaryDrift(catalog, reviewed), reviewed.server_version);
  yield `${TASKS_HEADING}\n${taskTable(await taskCosts(settings, opened))}`;
  yield `${WISHES_HEADING}\n${await onProxy(
    settings,
    opened,
    ({ proxy, dates }) => wishTable(proxy, dates),
  )}`;
  if (caveat) yield caveat;
}

export function taskCosts(settings: Settings, opened: OpenUpstream): Promise<readonly TaskCost[]> {
  return onProxy(settings, opened, measureTasks);
}

async function onProxy<Value>(
  settings: Settings,
  opened: OpenUpstream,
  measure: (sides: Sides) => Promise<Value>,
): Promise<Value> {
  const [upstream, today] = [opened.upstream, todayOf(opened)];
  const { dates } = await measuredData(settings, today);
  const app = await compose({ ...settings, today }, { upstream });
  try {
    return await measure({ tutu: plainHandler(upstream), proxy: app.fetch, dates });
  } finally {
    await app.close();
  }
}

function todayOf({ today }: OpenUpstream): string {
  return today ?? todayAt(Date.now()).date;
}
