/// <reference lib="dom" />
import { useCallback, useEffect, useState } from "preact/hooks";
import { readReportFile, type ReportProblem, type ReportReading } from "../../server/report/read_report.ts";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { keepFile, keptBytes } from "./kept_files.ts";
import { reportId } from "./link_targets.ts";
import { formatSelection, NO_SELECTION, type Selection } from "./selection.ts";

export type FileNotice =
  /** With no `problem`, the file could not even be read. */
  | { readonly type: "refused"; readonly file: string; readonly problem: ReportProblem | undefined }
  /** A link asked for a report, and the user opened the one with this `id`. */
  | { readonly type: "another"; readonly file: string; readonly id: string };

export interface ReportState {
  /** The report that the URL names, or the page's own when it names none. */
  readonly id: string | undefined;
  readonly report: TraceReport | undefined;
  /** The URL names a report that neither the page nor the browser holds. */
  readonly lacking: boolean;
  readonly notice: FileNotice | undefined;
  readonly dismiss: () => void;
  /** A file that fails to open leaves the report on screen as it was. */
  readonly open: (file: File) => Promise<void>;
}

/** `null` stands for a report that was looked for and not found. */
type Reports = ReadonlyMap<string, TraceReport | null>;

export function useReport(embedded: ReportReading | undefined, selection: Selection): ReportState {
  const [own] = useState(() =>
    embedded?.ok ? [reportId(embedded.report), embedded.report] as const : undefined
  );
  const [reports, setReports] = useState<Reports>(() => new Map(own && [own]));
  const [notice, setNotice] = useState<FileNotice | undefined>(
    embedded?.ok === false ? { type: "refused", file: "HTML", problem: embedded.problem } : undefined,
  );
  const id = selection.report ?? own?.[0];
  const report = id === undefined ? undefined : reports.get(id);
  const lacking = report === null;

  useEffect(() => {
    if (id === undefined || reports.has(id)) return;
    keptBytes(id).then((bytes) => {
      const reading = bytes && readReportFile(new Uint8Array(bytes));
      setReports((known) => new Map([[id, reading?.ok ? reading.report : null], ...known]));
    });
  }, [id]);

  const open = useCallback(async (file: File): Promise<void> => {
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const reading = bytes && readReportFile(new Uint8Array(bytes));
    if (!reading?.ok) return setNotice({ type: "refused", file: file.name, problem: reading?.problem });
    const opened = reportId(reading.report);
    await keepFile({ id: opened, bytes: bytes! });
    setReports((known) => new Map([...known, [opened, reading.report]]));
    setNotice(lacking && opened !== id ? { type: "another", file: file.name, id: opened } : undefined);
    if (opened !== id) location.hash = formatSelection({ ...NO_SELECTION, report: opened, file: file.name });
  }, [id, lacking]);

  return {
    id,
    report: report ?? undefined,
    lacking,
    notice: notice?.type === "another" && notice.id !== id ? undefined : notice,
    dismiss: () => setNotice(undefined),
    open,
  };
}
