import type { VNode } from "preact";
import { Icon } from "../components/icon.tsx";
import { hasDifference, hasFailure, type ScenarioRow } from "../state/scenario_rows.ts";
import type { Navigation } from "../state/use_selection.ts";
import { useTexts } from "../texts/use_texts.ts";

export interface ScenarioListProps {
  readonly all: readonly ScenarioRow[];
  /** Those that pass the filters. */
  readonly rows: readonly ScenarioRow[];
  readonly navigation: Navigation;
}

export function FilterBar({ all, navigation: { selection, update } }: ScenarioListProps): VNode {
  const t = useTexts();
  const toggle = (filter: "failures" | "differences", test: (row: ScenarioRow) => boolean): VNode => (
    <button
      type="button"
      class="button"
      aria-pressed={selection[filter]}
      onClick={() => update({ [filter]: !selection[filter] })}
    >
      {selection[filter] && <Icon name="check" />}
      {t[filter]} <span class="count">{all.filter(test).length}</span>
    </button>
  );
  return (
    <div class="filters" role="search">
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          value={selection.search}
          onInput={({ currentTarget }) => update({ search: currentTarget.value })}
        />
        <kbd aria-hidden="true">/</kbd>
      </label>
      {toggle("failures", hasFailure)}
      {toggle("differences", hasDifference)}
    </div>
  );
}

export function NothingFound({ rows, navigation: { update } }: ScenarioListProps): VNode | null {
  const t = useTexts();
  if (rows.length > 0) return null;
  return (
    <div class="empty" role="status">
      <p>{t.nothingFound}</p>
      <button
        type="button"
        class="button"
        onClick={() => update({ failures: false, differences: false, search: "" })}
      >
        {t.clearFilters}
      </button>
    </div>
  );
}
