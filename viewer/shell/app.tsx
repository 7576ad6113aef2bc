/// <reference lib="dom" />
import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { readReportFile, type ReportProblem, type ReportReading } from "../../server/report/read_report.ts";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { Icon } from "../components/icon.tsx";
import { IconButton } from "../components/icon_button.tsx";
import { keepPreference, readPreference } from "../state/preferences.ts";
import { NO_SELECTION, OVERVIEW } from "../state/selection.ts";
import { useSelection } from "../state/use_selection.ts";
import { pickLanguage, TEXTS, TextsContext } from "../texts/use_texts.ts";
import { TopBar } from "./top_bar.tsx";
import { useFileDrop } from "./use_file_drop.ts";
import { Workspace } from "./workspace.tsx";

interface Props {
  /** The report that came inside the page, if any. */
  readonly embedded: ReportReading | undefined;
  readonly save: (report: TraceReport) => void;
}

/** With no `problem`, the file could not even be read. */
interface Refusal {
  readonly file: string;
  readonly problem: ReportProblem | undefined;
}

export function App({ embedded, save }: Props): VNode {
  const navigation = useSelection();
  const [language, setLanguage] = useState(() =>
    pickLanguage([readPreference("language"), ...navigator.languages])
  );
  const [{ report, serial }, setOpened] = useState({
    report: embedded?.ok ? embedded.report : undefined,
    serial: 0,
  });
  const [refusal, setRefusal] = useState<Refusal | undefined>(
    embedded?.ok === false ? { file: "HTML", problem: embedded.problem } : undefined,
  );
  const t = TEXTS[language];

  /** A file that fails to open leaves the report on screen as it was. */
  const open = useCallback(async (file: File): Promise<void> => {
    const reading = await file.arrayBuffer().then(
      (bytes) => readReportFile(new Uint8Array(bytes)),
      () => undefined,
    );
    if (!reading?.ok) return setRefusal({ file: file.name, problem: reading?.problem });
    setRefusal(undefined);
    setOpened(({ serial }) => ({ report: reading.report, serial: serial + 1 }));
    navigation.update(NO_SELECTION);
  }, []);
  const dragging = useFileDrop(open);

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = `${report?.kind === "evals" ? report.run.agent : t.viewer} · Tutu MCP Proxy`;
  }, [language, report]);

  return (
    <TextsContext.Provider value={t}>
      <button type="button" class="button skip" onClick={() => document.querySelector("main")?.focus()}>
        {t.skip}
      </button>
      <TopBar
        report={report}
        home={navigation.link(OVERVIEW)}
        open={open}
        save={save}
        setLanguage={(chosen) => {
          keepPreference("language", chosen);
          setLanguage(chosen);
        }}
      />
      {refusal && (
        <div class="notice bad refusal" role="alert">
          <Icon name="alert" />
          <p>
            <strong>{t.cannotOpen(refusal.file)}</strong>{" "}
            {refusal.problem ? t.problem(refusal.problem) : t.unreadable}
          </p>
          <IconButton icon="cross" label={t.close} onClick={() => setRefusal(undefined)} />
        </div>
      )}
      {report
        ? <Workspace key={serial} report={report} navigation={navigation} />
        : (
          <main class="welcome" tabIndex={-1}>
            <Icon name="open" />
            <h1>{t.noReport}</h1>
            <p class="muted">
              {t.noReportNote} <code>deno task evals</code>.
            </p>
          </main>
        )}
      {dragging && <div class="drop-target">{t.drop}</div>}
    </TextsContext.Provider>
  );
}
