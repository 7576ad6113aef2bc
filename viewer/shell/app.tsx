/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { ReportReading } from "../../server/report/read_report.ts";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { Icon } from "../components/icon.tsx";
import { IconButton } from "../components/icon_button.tsx";
import { keepPreference, readPreference } from "../state/preferences.ts";
import { OVERVIEW } from "../state/selection.ts";
import { useReport } from "../state/use_report.ts";
import { useSelection, within } from "../state/use_selection.ts";
import { pickLanguage, TEXTS, TextsContext } from "../texts/use_texts.ts";
import { NoReport } from "./no_report.tsx";
import { TopBar } from "./top_bar.tsx";
import { useFileDrop } from "./use_file_drop.ts";
import { Workspace } from "./workspace.tsx";

interface Props {
  /** The report that came inside the page, if any. */
  readonly embedded: ReportReading | undefined;
  /** The server has no conversation at this address. */
  readonly unknownTrace: boolean;
  readonly save: (report: TraceReport) => void;
}

export function App({ embedded, unknownTrace, save }: Props): VNode {
  const url = useSelection();
  const { id, report, lacking, notice, dismiss, open } = useReport(embedded, url.selection);
  const navigation = within(url, id);
  const [language, setLanguage] = useState(() =>
    pickLanguage([readPreference("language"), ...navigator.languages])
  );
  const t = TEXTS[language];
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
      {notice && (
        <div class={`notice refusal ${notice.type === "refused" ? "bad" : "warn"}`} role="alert">
          <Icon name="alert" />
          {notice.type === "another" ? <p>{t.anotherReport(notice.file)}</p> : (
            <p>
              <strong>{t.cannotOpen(notice.file)}</strong>{" "}
              {notice.problem ? t.problem(notice.problem) : t.unreadable}
            </p>
          )}
          <IconButton icon="cross" label={t.close} onClick={dismiss} />
        </div>
      )}
      {report && <Workspace key={id} report={report} navigation={navigation} />}
      {(lacking || id === undefined) && (
        <NoReport
          why={unknownTrace && !url.selection.file ? "unknown_trace" : lacking ? "lacking" : "empty"}
          file={url.selection.file}
          hasOwn={embedded?.ok === true}
          open={open}
        />
      )}
      {dragging && <div class="drop-target">{t.drop}</div>}
    </TextsContext.Provider>
  );
}
