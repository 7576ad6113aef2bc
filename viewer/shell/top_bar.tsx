/// <reference lib="dom" />
import type { VNode } from "preact";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { Badge } from "../components/badge.tsx";
import { Icon } from "../components/icon.tsx";
import { IconButton } from "../components/icon_button.tsx";
import { Logo } from "../components/logo.tsx";
import { toggleTheme } from "../state/preferences.ts";
import { type Language, TEXTS, useTexts } from "../texts/use_texts.ts";
import { OpenButton } from "./open_button.tsx";

interface Props {
  readonly report: TraceReport | undefined;
  readonly home: string;
  readonly open: (file: File) => void;
  readonly save: (report: TraceReport) => void;
  readonly setLanguage: (language: Language) => void;
}

export function TopBar({ report, home, open, save, setLanguage }: Props): VNode {
  const t = useTexts();
  return (
    <header class="top-bar">
      <a class="brand" href={home}>
        <Logo />
        <span>Tutu MCP Proxy</span>
        <span class="muted">{t.viewer}</span>
      </a>
      <div class="row marks">
        {report?.kind === "evals" && !report.run.measurement && (
          <strong class="badge not-measured" title={t.notMeasuredNote}>
            <Icon name="alert" />
            {t.notMeasured}
          </strong>
        )}
        {report && (
          <Badge title={report.data.source === "demo" ? t.demoNote : undefined}>
            {t.source[report.data.source]}
          </Badge>
        )}
      </div>
      <div class="row actions">
        <OpenButton open={open} />
        {report && (
          <button type="button" class="button" aria-label={t.save} onClick={() => save(report)}>
            <Icon name="save" />
            <span>{t.save}</span>
          </button>
        )}
        <div class="segmented" role="group" aria-label={t.languageSwitch}>
          {Object.values(TEXTS).map(({ language }) => (
            <button
              type="button"
              key={language}
              aria-pressed={language === t.language}
              onClick={() => setLanguage(language)}
            >
              {language.toUpperCase()}
            </button>
          ))}
        </div>
        <IconButton icon="theme" label={t.theme} onClick={toggleTheme} />
      </div>
    </header>
  );
}
