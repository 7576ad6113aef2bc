/// <reference lib="dom" />
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { STANDING_LOOKS } from "../claims/standing.ts";
import { Icon } from "../components/icon.tsx";
import { type Cell, stepTo } from "../state/scenario_rows.ts";
import type { Texts } from "../texts/en.ts";
import { useTexts } from "../texts/use_texts.ts";
import { cellOutcome } from "./cell_outcome.ts";
import { FilterBar, NothingFound, type ScenarioListProps } from "./filter_bar.tsx";
import { usePages } from "./use_pages.tsx";

export function ScenarioSidebar(props: ScenarioListProps): VNode {
  const t = useTexts();
  const { rows, navigation: { selection, link } } = props;
  const [shown, more] = usePages(rows, rows.findIndex(({ scenario }) => scenario.id === selection.scenario));
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [selection.scenario]);
  return (
    <nav class="sidebar" aria-label={t.scenarios}>
      <FilterBar {...props} />
      <div class="sidebar-list">
        <ul ref={list}>
          {shown.map(({ scenario: { id, title }, cells }, index) => (
            <li key={id}>
              <a href={link(stepTo(shown[index]!, selection))} aria-current={id === selection.scenario}>
                <span>{title[t.language]}</span>
                {cells.map((cell) => {
                  const { tone, icon, label } = pipOf(cell, t);
                  return (
                    <span key={cell.variant} class={`pip ${tone}`}>
                      <Icon name={icon} label={`${cell.variant}: ${label}`} />
                    </span>
                  );
                })}
              </a>
            </li>
          ))}
        </ul>
        {more}
        <NothingFound {...props} />
      </div>
    </nav>
  );
}

/** One sign for a whole cell, so a pass with a faulty answer must not look clean. */
function pipOf(cell: Cell, t: Texts): ReturnType<typeof cellOutcome> {
  const outcome = cellOutcome(cell, t);
  if (outcome.tone !== "good" || !cell.standing || cell.standing === "grounded") return outcome;
  return { ...STANDING_LOOKS[cell.standing], label: `${outcome.label}. ${t.standing[cell.standing]}` };
}
