/// <reference lib="dom" />
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { RunSummary } from "../overview/run_summary.tsx";
import { ScenarioSidebar } from "../overview/scenario_sidebar.tsx";
import { ScenarioTable } from "../overview/scenario_table.tsx";
import { findClaim } from "../state/link_targets.ts";
import { filterRows, scenarioRows } from "../state/scenario_rows.ts";
import type { Navigation } from "../state/use_selection.ts";
import { useTexts } from "../texts/use_texts.ts";
import { ConversationView } from "../trace/conversation_view.tsx";
import { ScenarioView } from "../trace/scenario_view.tsx";
import type { Revealed } from "../trace/call_view.tsx";
import { DockedDrawer } from "./docked_drawer.tsx";

/** Everything under the top bar: the list of scenarios, the view that the URL selects, and the drawer. */
export function Workspace({ report, navigation }: { report: TraceReport; navigation: Navigation }): VNode {
  const t = useTexts();
  const { selection } = navigation;
  const [revealed, setRevealed] = useState<Revealed>();
  const all = useMemo(() => report.kind === "evals" ? scenarioRows(report) : [], [report]);
  const list = { all, rows: filterRows(all, selection), navigation };
  const row = all.find(({ scenario }) => scenario.id === selection.scenario);
  const found = findClaim(report, selection.claim);

  const main = useRef<HTMLElement>(null);
  const overviewScroll = useRef(0);
  useLayoutEffect(() => {
    // The drawer has scrolled to its claim already.
    if (!found) main.current!.scrollTo(0, row ? 0 : overviewScroll.current);
    // The link that led here may be gone, and keys would then scroll nothing.
    if (document.activeElement === document.body) main.current!.focus({ preventScroll: true });
  }, [row]);
  useLayoutEffect(() => setRevealed(undefined), [row, selection.variant, selection.trial]);

  function view(): ComponentChildren {
    const controls = { navigation, revealed, found };
    if (report.kind === "conversation") return <ConversationView report={report} {...controls} />;
    if (row) return <ScenarioView row={row} rows={list.rows} results={report.results} {...controls} />;
    return (
      <div class="page">
        {selection.scenario !== undefined && <p class="notice neutral">{t.noSuchScenario}</p>}
        <RunSummary report={report} />
        <ScenarioTable {...list} />
      </div>
    );
  }

  return (
    <div class="workspace">
      {row && <ScenarioSidebar {...list} />}
      <main
        tabIndex={-1}
        ref={main}
        onScroll={({ currentTarget }) => {
          if (!row) overviewScroll.current = currentTarget.scrollTop;
        }}
      >
        {selection.claim && !found && <p class="notice warn refusal" role="alert">{t.noSuchClaim}</p>}
        {view()}
      </main>
      {found && (
        <DockedDrawer
          found={found}
          results={report.results}
          navigation={navigation}
          reveal={(call, pointers) => setRevealed({ call, pointers: [...pointers] })}
        />
      )}
    </div>
  );
}
