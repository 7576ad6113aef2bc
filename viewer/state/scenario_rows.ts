import type { EvalReport, ScenarioInfo, Trace, Trial } from "../../server/report/trace_report.ts";
import { type Standing, STANDING_LOOKS, standingOf } from "../claims/standing.ts";
import type { Selection } from "./selection.ts";

export type TrialTrace = Trace & { readonly trial: Trial };

/** One scenario in one variant. */
export interface Cell {
  readonly variant: string;
  readonly traces: readonly TrialTrace[];
  readonly passed: number;
  /** Trials that passed or failed; a provider's error does neither. */
  readonly graded: number;
  /** The worst among its trials. */
  readonly standing: Standing | undefined;
}

export interface ScenarioRow {
  readonly scenario: ScenarioInfo;
  readonly cells: readonly Cell[];
}

const WORST_FIRST: readonly Standing[] = [
  "unsupported_claims",
  "undisclosed_assumption",
  "no_evidence",
  "no_claims",
  "rests_on_assumption",
  "grounded",
];

export function scenarioRows({ scenarios, variants, traces }: EvalReport): ScenarioRow[] {
  const byScenario = Map.groupBy(traces as readonly TrialTrace[], ({ trial }) => trial.scenario);
  return scenarios.map((scenario) => ({
    scenario,
    cells: variants.map(({ variant }) => {
      const own = (byScenario.get(scenario.id) ?? []).filter(({ trial }) => trial.variant === variant);
      const standings = own.flatMap(standingsOf);
      return {
        variant,
        traces: own.sort((a, b) => a.trial.number - b.trial.number),
        passed: own.filter(({ trial }) => trial.outcome === "passed").length,
        graded: own.filter(({ trial }) => trial.outcome !== "provider_error").length,
        standing: WORST_FIRST.find((standing) => standings.includes(standing)),
      };
    }),
  }));
}

/** A fault counts wherever it stands. Otherwise the last answer speaks: an earlier one is a question, with no claims. */
function standingsOf({ steps }: Trace): Standing[] {
  const all = steps.flatMap((step) => step.type === "answer" ? [standingOf(step.grounding)] : []);
  return all.filter((standing, index) => isFault(standing) || index === all.length - 1);
}

function isFault(standing: Standing | undefined): boolean {
  return standing !== undefined && STANDING_LOOKS[standing].tone === "bad";
}

export function hasFailure({ cells }: ScenarioRow): boolean {
  return cells.some((cell) => cell.passed < cell.graded || isFault(cell.standing));
}

/** The first trial that failed its checks, or else the first with a faulty answer. */
export function failingTrial(cells: readonly Cell[]): number | undefined {
  const traces = cells.flatMap((cell) => cell.traces).sort((a, b) => a.trial.number - b.trial.number);
  const failing = traces.find(({ trial }) => trial.outcome === "failed") ??
    traces.find((trace) => standingsOf(trace).some(isFault));
  return failing?.trial.number;
}

/** Where a step to another scenario leads. Under the Failures filter it leaves a variant that has none. */
export function stepTo(
  { scenario, cells }: ScenarioRow,
  { failures, variant }: Selection,
): Partial<Selection> {
  const isClean = failures && failingTrial(cells.filter((cell) => cell.variant === variant)) === undefined;
  return { scenario: scenario.id, variant: isClean ? undefined : variant, trial: undefined };
}

export function hasDifference({ cells }: ScenarioRow): boolean {
  const results = cells.filter(({ graded }) => graded > 0).map((cell) =>
    `${cell.passed / cell.graded} ${isFault(cell.standing)}`
  );
  return new Set(results).size > 1;
}

export function filterRows(
  rows: readonly ScenarioRow[],
  { failures, differences, search }: Selection,
): ScenarioRow[] {
  const words = fold(search).split(" ").filter(Boolean);
  return rows.filter((row) =>
    (!failures || hasFailure(row)) && (!differences || hasDifference(row)) &&
    words.every((word) => searchText(row).includes(word))
  );
}

const searchTexts = new WeakMap<ScenarioRow, string>();

/** Everything but the results, which are most of a report and hold almost any word. */
function searchText(row: ScenarioRow): string {
  if (!searchTexts.has(row)) {
    const { id, domain, title, request } = row.scenario;
    const steps = row.cells.flatMap((cell) => cell.traces).flatMap((trace) => trace.steps)
      .map((step) => step.type === "call" ? `${step.tool} ${JSON.stringify(step.arguments)}` : step.text);
    searchTexts.set(row, fold([id, domain, title.en, title.ru, request, ...steps].join(" ")));
  }
  return searchTexts.get(row)!;
}

function fold(text: string): string {
  return text.toLowerCase().replaceAll("ё", "е").replace(/[^\S ]/g, " ");
}
