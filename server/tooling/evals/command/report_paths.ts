import { join } from "node:path";

const REPORTS_DIR = "reports";
const JOURNAL_SUFFIX = ".journal";

export function newReportPath(model: string, startedAt: Date): string {
  const stamp = startedAt.toISOString().slice(0, 19).replaceAll(":", "");
  return join(REPORTS_DIR, `${stamp}-${model.replace(/[^\w.-]+/g, "_").slice(0, 80)}.json`);
}

export function journalPathOf(reportPath: string): string {
  return reportPath + JOURNAL_SUFFIX;
}

/** The report last written to `reports/`, if there is one. Dry runs and demos never go there. */
export function latestReportPath(dir: string = REPORTS_DIR): string | undefined {
  return latest(dir, ".json");
}

/** Where the report of the run that was last interrupted belongs. */
export function latestUnfinishedPath(dir: string = REPORTS_DIR): string | undefined {
  return latest(dir, JOURNAL_SUFFIX)?.slice(0, -JOURNAL_SUFFIX.length);
}

function latest(dir: string, suffix: string): string | undefined {
  try {
    return [...Deno.readDirSync(dir)]
      .filter(({ name, isDirectory }) => !isDirectory && name.endsWith(suffix))
      .map(({ name }) => join(dir, name))
      .map((path) => ({ path, written: Deno.statSync(path).mtime?.getTime() ?? 0 }))
      .sort((a, b) => a.written - b.written || a.path.localeCompare(b.path))
      .at(-1)?.path;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
}
