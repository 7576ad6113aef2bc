import type { VNode } from "preact";
import { STANDING_LOOKS } from "../claims/standing.ts";
import { Badge } from "../components/badge.tsx";
import { type Cell, failingTrial } from "../state/scenario_rows.ts";
import { useTexts } from "../texts/use_texts.ts";
import { cellOutcome } from "./cell_outcome.ts";
import { FilterBar, NothingFound, type ScenarioListProps } from "./filter_bar.tsx";
import { usePages } from "./use_pages.tsx";

/** Scenarios by variants. */
export function ScenarioTable(props: ScenarioListProps): VNode {
  const t = useTexts();
  const { all, rows, navigation: { link } } = props;
  const [shown, more] = usePages(rows);
  return (
    <section class="card scenarios">
      <header>
        <h2>
          {t.scenarios}{" "}
          <span class="muted">{rows.length < all.length ? t.of(rows.length, all.length) : all.length}</span>
        </h2>
        <FilterBar {...props} />
      </header>
      <table>
        <thead>
          <tr>
            <th scope="col">{t.scenario}</th>
            {all[0]?.cells.map(({ variant }) => <th key={variant} scope="col">{variant}</th>)}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ scenario, cells }) => (
            <tr key={scenario.id}>
              <th scope="row">
                <a href={link({ scenario: scenario.id, variant: undefined })}>
                  <strong>{scenario.title[t.language]}</strong>
                  <span class="request">{scenario.request}</span>
                </a>
              </th>
              {scenario.skipped
                ? <td colSpan={cells.length} class="skipped muted">{t.skipped}: {scenario.skipped}</td>
                : cells.map((cell) => (
                  <td key={cell.variant}>
                    <CellLink
                      cell={cell}
                      href={link({
                        scenario: scenario.id,
                        variant: cell.variant,
                        trial: failingTrial([cell]),
                      })}
                    />
                  </td>
                ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
      <NothingFound {...props} />
    </section>
  );
}

function CellLink({ cell, href }: { readonly cell: Cell; readonly href: string }): VNode {
  const t = useTexts();
  const { label, ...look } = cellOutcome(cell, t);
  return (
    <a href={href} data-variant={cell.variant}>
      <Badge {...look}>{label}</Badge>
      {cell.standing && <Badge {...STANDING_LOOKS[cell.standing]} plain>{t.standing[cell.standing]}</Badge>}
    </a>
  );
}
