import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { DIST } from "../transport/pages/pages_from.ts";
import { embedReport } from "../report/embedded_report.ts";
import { readReportFile } from "../report/read_report.ts";
import type { TraceReport } from "../report/trace_report.ts";
import { demoReport } from "./evals/command/demo_report.ts";
import { latestReportPath } from "./evals/command/report_paths.ts";
import { VIEWER_FILE, viewerPage } from "./pages/viewer_page.ts";
import { runCommand, UsageError } from "../cli/run_command.ts";
import { typedPath } from "./typed_path.ts";
import { writeAtomically } from "./write_atomically.ts";

const USAGE = `Usage: deno task viewer [REPORT] [--out FILE]
       deno task viewer-demo [--out FILE]

Writes the trace viewer as one HTML file, dist/${VIEWER_FILE} by default.
REPORT is a JSON report of \`deno task evals\`; without it, the latest one in reports/.`;

async function main(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { demo: { type: "boolean" }, out: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const extra = positionals[values.demo ? 0 : 1];
  if (extra !== undefined) {
    throw new UsageError(`The viewer takes one report, and ${JSON.stringify(extra)} would be a second.`);
  }
  const source = values.demo ? undefined : reportPath(positionals[0]);
  const file = values.out ? pathToFileURL(typedPath(values.out)) : new URL(VIEWER_FILE, DIST);
  if (source && pathToFileURL(source).href === file.href) {
    throw new UsageError("--out names the report itself.");
  }
  const report = source ? await loadReport(source) : await demoReport();
  const { html } = await viewerPage();
  await writeAtomically(file, embedReport(html, JSON.stringify(report)));
  console.log(
    `The viewer is ready, with ${source ?? "the demo traces"} inside. Open it in a browser:\n${file}`,
  );
  return 0;
}

function reportPath(typed: string | undefined): string {
  if (typed !== undefined) return typedPath(typed);
  const latest = latestReportPath();
  if (latest) return resolve(latest);
  throw new UsageError(
    "There is no report in reports/. Run `deno task evals`, name a report, or try `deno task viewer-demo`.",
  );
}

async function loadReport(path: string): Promise<TraceReport> {
  const bytes = await Deno.readFile(path).catch((cause: Error) => {
    throw new UsageError(
      `Cannot read ${path}: ${cause instanceof Deno.errors.NotFound ? "no such file" : cause.message}`,
      { cause },
    );
  });
  const reading = readReportFile(bytes);
  if (!reading.ok) throw new UsageError(`Cannot open ${path}. ${reading.problem.message}`);
  return reading.report;
}

await runCommand(main);
