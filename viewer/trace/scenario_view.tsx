import type { VNode } from "preact";
import { Badge } from "../components/badge.tsx";
import { Icon, type IconName } from "../components/icon.tsx";
import { failingTrial, type ScenarioRow, stepTo } from "../state/scenario_rows.ts";
import { OVERVIEW } from "../state/selection.ts";
import { useTexts } from "../texts/use_texts.ts";
import type { TraceControls } from "./timeline.tsx";
import { OUTCOME_LOOKS, TrialView } from "./trial_view.tsx";

interface Props extends TraceControls {
  readonly row: ScenarioRow;
  /** The scenarios that pass the filters, to step through. */
  readonly rows: readonly ScenarioRow[];
  readonly results: readonly string[];
}

export function ScenarioView({ row, rows, results, ...controls }: Props): VNode {
  const t = useTexts();
  const { scenario, cells } = row;
  const { selection, link } = controls.navigation;
  const single = cells.find(({ variant }) => variant === selection.variant);
  const shown = single ? [single] : cells;
  const trials = Map.groupBy(shown.flatMap(({ traces }) => traces), ({ trial }) => trial.number);
  const numbers = [...trials.keys()].sort((a, b) => a - b);
  const wanted = controls.found?.trace.trial?.number ?? selection.trial ??
    (selection.failures ? failingTrial(shown) : undefined);
  const current = numbers.find((number) => number === wanted) ?? numbers[0];
  const position = rows.indexOf(row);
  const neighbour = (by: number, icon: IconName, label: string): VNode => {
    const next = rows.at((position + by) % rows.length)!;
    return (
      <a class="icon-button" href={link(stepTo(next, selection))}>
        <Icon name={icon} label={label} />
      </a>
    );
  };
  return (
    <div class={shown.length > 1 ? "page wide" : "page narrow"}>
      <header class="page-head">
        <div class="row steps">
          <a class="back" href={link(OVERVIEW)}>
            <Icon name="left" />
            {t.overview}
          </a>
          {position >= 0 && rows.length > 1 && (
            <>
              <span class="muted">{position + 1} / {rows.length}</span>
              {neighbour(-1, "left", t.previousScenario)}
              {neighbour(1, "right", t.nextScenario)}
            </>
          )}
        </div>
        <h1>{scenario.title[t.language]}</h1>
        <div class="row muted">
          <code>{scenario.id}</code>
          <Badge>{scenario.domain}</Badge>
          {scenario.control && <Badge title={t.controlNote}>{t.control}</Badge>}
        </div>
      </header>
      <div class="row tabs">
        <nav class="segmented" aria-label={t.variant}>
          {cells.map(({ variant }) => (
            <a key={variant} href={link({ variant })} aria-current={variant === single?.variant}>{variant}</a>
          ))}
          <a href={link({ variant: undefined })} aria-current={!single}>
            <Icon name="columns" />
            {t.sideBySide}
          </a>
        </nav>
        {numbers.length > 1 && (
          <nav class="segmented" aria-label={t.trial}>
            <span class="muted">{t.trial}</span>
            {numbers.map((number) => {
              const outcomes = trials.get(number)!.map(({ trial }) => trial.outcome);
              const worst = (["failed", "provider_error"] as const).find((bad) => outcomes.includes(bad)) ??
                "passed";
              const { tone, icon } = OUTCOME_LOOKS[worst];
              return (
                <a key={number} class={tone} href={link({ trial: number })} aria-current={number === current}>
                  {number}
                  <Icon name={icon} label={t.outcome[worst]} />
                </a>
              );
            })}
          </nav>
        )}
      </div>
      {scenario.skipped
        ? (
          <>
            <p class="turn">{scenario.request}</p>
            <p class="notice neutral">{t.skipped}: {scenario.skipped}</p>
          </>
        )
        : (
          <div class="columns">
            {shown.map(({ variant, traces }) => (
              <TrialView
                key={variant}
                variant={variant}
                trace={traces.find(({ trial }) => trial.number === current)}
                results={results}
                {...controls}
              />
            ))}
          </div>
        )}
    </div>
  );
}
