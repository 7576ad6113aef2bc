import { decodeText } from "../json/decode_text.ts";
import { isJsonObject, tryParseJson } from "../json/json_object.ts";
import { reportInPage } from "./embedded_report.ts";
import { findInconsistency } from "./find_inconsistency.ts";
import { reportSchema } from "./report_schema.ts";
import { REPORT_FORMAT, REPORT_VERSION, type TraceReport } from "./trace_report.ts";

/** `message` is an English sentence; the other fields let a reader word it in another language. */
export type ReportProblem =
  | { readonly code: "not_unicode"; readonly message: string }
  | { readonly code: "not_json"; readonly message: string }
  | { readonly code: "not_a_report"; readonly message: string }
  | { readonly code: "newer_version"; readonly message: string; readonly version: number }
  | { readonly code: "damaged"; readonly message: string; readonly path: string };

export type ReportReading =
  | { readonly ok: true; readonly report: TraceReport }
  | { readonly ok: false; readonly problem: ReportProblem };

/** Reads JSON or a saved viewer, and never throws. Fields that this version does not know stay in the report. */
export function readReport(text: string): ReportReading {
  const value = tryParseJson(reportInPage(text) ?? text.replace(/^\uFEFF/, ""));
  const problem = findProblem(value);
  return problem ? { ok: false, problem } : { ok: true, report: value as TraceReport };
}

/** The same, from a file's bytes. */
export function readReportFile(bytes: Uint8Array): ReportReading {
  try {
    return readReport(decodeText(bytes));
  } catch {
    return {
      ok: false,
      problem: { code: "not_unicode", message: "The file is not Unicode text. Save it as UTF-8." },
    };
  }
}

function findProblem(value: unknown): ReportProblem | undefined {
  if (value === undefined) {
    return { code: "not_json", message: "The file is not JSON, or it was cut short." };
  }
  if (!isJsonObject(value) || value.format !== REPORT_FORMAT) {
    const message = `The file is not a trace report: it lacks "format": "${REPORT_FORMAT}".`;
    return { code: "not_a_report", message };
  }
  const { version } = value;
  if (typeof version === "number" && version > REPORT_VERSION) {
    const message =
      `The report has version ${version}, and this build reads ${REPORT_VERSION}. Update to open it.`;
    return { code: "newer_version", message, version };
  }
  const parsed = reportSchema.safeParse(value);
  const path = parsed.success ? findInconsistency(parsed.data) : parsed.error.issues[0]!.path.join(".");
  if (path === undefined) return undefined;
  return { code: "damaged", message: `The report is damaged: ${path} is missing or wrong.`, path };
}
