import assert from "node:assert/strict";
import { CLAIM_KINDS, CLAIM_REASONS } from "../../server/report/grounding_report.ts";
import { readReport } from "../../server/report/read_report.ts";
import type { EvalReport } from "../../server/report/trace_report.ts";
import { cellOutcome } from "../../viewer/overview/cell_outcome.ts";
import { filterRows, scenarioRows } from "../../viewer/state/scenario_rows.ts";
import {
  formatSelection,
  NO_SELECTION,
  parseSelection,
  type Selection,
} from "../../viewer/state/selection.ts";
import { pickLanguage, TEXTS, wordFor } from "../../viewer/texts/use_texts.ts";
import { answer, RIGHT, runOf, SAMPLE_RUN, trial, WRONG } from "./sample_report.ts";

const kept = (filters: Partial<Selection>, report: EvalReport = SAMPLE_RUN) =>
  filterRows(scenarioRows(report), { ...NO_SELECTION, ...filters }).map(({ scenario }) => scenario.id);

Deno.test("the sample run is a valid report", () => assert.ok(readReport(JSON.stringify(SAMPLE_RUN)).ok));

Deno.test("a selection survives the URL's fragment", () => {
  const selection = {
    report: "k3x",
    file: "мой отчёт.json",
    scenario: "a&b=c",
    variant: "lean",
    trial: 2,
    claim: { trace: "x.1#%", step: 0, index: 0, answer: "z9" },
    failures: true,
    differences: false,
    search: "ночной поезд",
  };
  assert.deepEqual(parseSelection(new URL(formatSelection(selection), "file:///a").hash), selection);
  assert.deepEqual(parseSelection("#%E0%A4%A&claim=1&trial=x"), NO_SELECTION);
});

Deno.test("filters and search combine", () => {
  assert.deepEqual(kept({ failures: true }), ["mixup", "vague"]);
  assert.deepEqual(kept({ differences: true }), ["mixup"]);
  assert.deepEqual(kept({ search: "БЕЛЬЕ search_rail" }), ["mixup"]);
  assert.deepEqual(kept({ search: "выбирайте", differences: true }), []);
});

Deno.test("a passed trial with an unsupported claim is a failure, even in an earlier answer", () => {
  const run = runOf([
    trial("a", "baseline", "passed", [WRONG, RIGHT]),
    trial("a", "proxy", "passed", [RIGHT]),
  ]);
  assert.deepEqual(kept({ failures: true, differences: true }, run), ["a"]);
});

Deno.test("a question before the answer does not make the trace one with no claims", () => {
  const run = runOf([trial("a", "baseline", "passed", [answer("Когда?", "no_claims"), RIGHT])]);
  assert.equal(scenarioRows(run)[0]!.cells[0]!.standing, "grounded");
});

Deno.test("a provider's error is neither a pass, a failure nor a difference", () => {
  const run = runOf([
    trial("a", "baseline", "provider_error", []),
    trial("a", "proxy", "provider_error", [], 2),
    trial("a", "proxy", "passed", [RIGHT]),
  ]);
  assert.deepEqual([kept({ failures: true }, run), kept({ differences: true }, run)], [[], []]);
  const labels = scenarioRows(run)[0]!.cells.map((cell) => cellOutcome(cell, TEXTS.en).label);
  assert.deepEqual(labels, ["Provider error", "Passed 1 of 1"]);
});

Deno.test("both languages word every kind and reason, and an unknown code shows as it is", () => {
  for (const { kind, reason } of Object.values(TEXTS)) {
    assert.deepEqual(Object.keys(kind).sort(), [...CLAIM_KINDS].sort());
    assert.deepEqual(Object.keys(reason).sort(), [...CLAIM_REASONS].sort());
    assert.equal(wordFor(kind, "constructor"), "constructor");
  }
});

Deno.test("the language is the first wanted one that the viewer has", () => {
  assert.equal(pickLanguage([undefined, "kk-KZ", "ru-RU", "en"]), "ru");
  assert.equal(pickLanguage(["en", "ru"]), "en");
  assert.equal(pickLanguage(["de"]), "en");
});

Deno.test("Russian counts decline, and a rate never rounds to none or all", () => {
  assert.deepEqual([21, 3, 12].map((count) => TEXTS.ru.runSize(count, count)), [
    "21 сценарий × 21 попытка",
    "3 сценария × 3 попытки",
    "12 сценариев × 12 попыток",
  ]);
  assert.deepEqual([0, 0.0001, 0.004, 0.666, 0.9999, 1].map(TEXTS.en.percent), [
    "0%",
    "0.1%",
    "0.4%",
    "67%",
    "99.9%",
    "100%",
  ]);
});
