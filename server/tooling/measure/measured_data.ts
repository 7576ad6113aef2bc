import { addDays, isIsoDate } from "../../language/calendar.ts";
import type { Settings } from "../../settings/settings.ts";
import { sourceOf } from "../../settings/source_of.ts";
import { DAYS_AHEAD } from "../record/default_plan.ts";
import { readFolder } from "../../upstream/replay/read_folder.ts";
import { diskFiles } from "../../upstream/replay/recording_files.ts";
import { recordedCatalog } from "../../upstream/replay/replay_catalog.ts";

export interface MeasuredData {
  /** The days to try a task on. Recordings answer only the days that they hold. */
  readonly dates: readonly string[];
  /** Present when the catalog's texts are not Tutu's. */
  readonly caveat?: string;
}

const DEMO =
  "This is the demo data, with our own short texts and results, so these figures are not Tutu's. " +
  "For Tutu's, pass --fixtures DIR or --live.";

const NO_CATALOG = "The folder has no _meta/tools_list.json and the demo's catalog stands in, " +
  "so these figures are not Tutu's.";

export async function measuredData(settings: Settings, today: string): Promise<MeasuredData> {
  const { mode, fixturesDir: dir } = settings;
  if (mode === "live" || dir === undefined) {
    return { dates: [addDays(today, DAYS_AHEAD)], caveat: sourceOf(settings) === "demo" ? DEMO : undefined };
  }
  // The replay has named the broken files already.
  const folder = await readFolder({ dir, files: diskFiles, warn: (): void => {} });
  const dates = (folder?.recordings ?? [])
    .map(({ call }) => String(call.arguments.departure_date ?? call.arguments.check_in))
    .filter((date) => isIsoDate(date) && date >= today);
  return {
    dates: [...new Set(dates)].sort(),
    caveat: folder && recordedCatalog(folder.meta) ? undefined : NO_CATALOG,
  };
}
