import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { DIST } from "../transport/pages/pages_from.ts";
import { loadEnvironment } from "../settings/load_settings.ts";
import { RecordingsError } from "../upstream/replay/recordings_error.ts";
import { demoReport } from "./evals/command/demo_report.ts";
import { buildPages, DOCS_FILE } from "./pages/build_pages.ts";
import { recordedDescriptions } from "./pages/recorded_descriptions.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { typedPath } from "./typed_path.ts";

const USAGE = `Usage: deno task docs [--fixtures DIR] [--out DIR]

Writes the manual and the demo viewer as a static site, into dist/ by default.
With recordings (--fixtures or TUTU_FIXTURES_DIR) it also shows a tool's description before and after.
Exits with 1 if a page has a broken link or widget.`;

async function main(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: { fixtures: { type: "string" }, out: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const recordings = values.fixtures ? typedPath(values.fixtures) : loadEnvironment().TUTU_FIXTURES_DIR;
  const descriptions = recordings ? await recordedDescriptions(recordings).catch(asUsageError) : undefined;
  const folder = values.out ? pathToFileURL(`${typedPath(values.out)}/`) : DIST;
  const problems = await buildPages(folder, { demo: await demoReport(), descriptions });
  for (const problem of problems) console.error(`site/docs/${problem}`);
  console.log(
    `The docs page is ready, beside the demo viewer. Open it in a browser:\n${new URL(DOCS_FILE, folder)}`,
  );
  return problems.length > 0 ? 1 : 0;
}

function asUsageError(cause: unknown): never {
  throw cause instanceof RecordingsError ? new UsageError(cause.message, { cause }) : cause;
}

await runCommand(main);
