/// <reference lib="dom" />
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/icon.tsx";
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
          {shown.map(({ scenario: { id, title }, cells }) => (
            <li key={id}>
              <a href={link({ scenario: id, trial: undefined })} aria-current={id === selection.scenario}>
                <span>{title[t.language]}</span>
                {cells.map((cell) => {
                  const { tone, icon, label } = cellOutcome(cell, t);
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
