import { z } from "zod";
import { addDays } from "../../language/calendar.ts";
import { readFolder } from "../../upstream/replay/read_folder.ts";
import { diskFiles } from "../../upstream/replay/recording_files.ts";

const DAYS_AHEAD = 14;

/** The days to try a task on. Recordings answer only the days that they hold. */
export async function travelDates(today: string, dir: string | undefined): Promise<readonly string[]> {
  if (dir === undefined) return [addDays(today, DAYS_AHEAD)];
  // The replay has named the broken files already.
  const folder = await readFolder({ dir, files: diskFiles, warn: (): void => {} });
  const dates = (folder?.recordings ?? [])
    .map(({ call }) => String(call.arguments.departure_date ?? call.arguments.check_in))
    .filter((date) => z.iso.date().safeParse(date).success && date >= today);
  return [...new Set(dates)].sort();
}
