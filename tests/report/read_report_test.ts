import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { embedReport, EMPTY_REPORT_SLOT } from "../../server/report/embedded_report.ts";
import { readReport, readReportFile } from "../../server/report/read_report.ts";
import { ResultTable } from "../../server/report/result_table.ts";
import type { Json } from "../support/shared.ts";

/** These two files stand for reports that users have saved. They are never regenerated. */
const saved = (name: string) =>
  Deno.readTextFileSync(new URL(`../../fixtures/traces/${name}_v1.json`, import.meta.url));

function problemAfter(change: (report: Json) => void): Json {
  const report = JSON.parse(saved("evals"));
  change(report);
  const reading = readReport(JSON.stringify(report));
  return reading.ok ? undefined : reading.problem;
}

for (const kind of ["evals", "conversation"]) {
  Deno.test(`a saved version-1 report of kind ${kind} opens unchanged`, () => {
    assert.deepEqual(readReport(saved(kind)), { ok: true, report: JSON.parse(saved(kind)) });
  });
}

Deno.test("a report saved with a BOM and CRLF opens", () => {
  assert.equal(readReport("\uFEFF" + saved("evals").replaceAll("\n", "\r\n")).ok, true);
});

Deno.test("fields that a later build adds are kept", () => {
  const reading: Json = readReport(JSON.stringify({ ...JSON.parse(saved("evals")), cost: 3 }));
  assert.equal(reading.report.cost, 3);
});

Deno.test("a stop for a missing argument opens although JSON drops its undefined value", () => {
  assert.equal(
    problemAfter((report) => delete report.traces[1].steps[1].gate.blocking_slots[0].value),
    undefined,
  );
});

Deno.test("other files are told apart from damaged and newer reports", () => {
  const code = (text: string) => (readReport(text) as Json).problem.code;
  assert.equal(code(""), "not_json");
  assert.equal(code(saved("evals").slice(0, 500)), "not_json");
  for (const other of ["null", "[]", "7", '{"version":1}']) assert.equal(code(other), "not_a_report");
  const newer = problemAfter((report) => Object.assign(report, { version: 2, traces: "changed" }));
  assert.deepEqual([newer.code, newer.version], ["newer_version", 2]);
});

Deno.test("a damaged report names the field at fault", () => {
  const damages: Record<string, (report: Json) => void> = {
    "version": (report) => report.version = "1",
    "created_at": (report) => report.created_at = "05.10.2026",
    "kind": (report) => report.kind = "other",
    "variants.0.tokens.input": (report) => report.variants[0].tokens.input = -1,
    "traces.0.steps.0.text": (report) => delete report.traces[0].steps[0].text,
    "traces.0.steps.1.result": (report) => report.traces[0].steps[1].result = 2,
    "traces.0.steps.2.grounding.claims.1.end": (report) =>
      report.traces[0].steps[2].grounding.claims[1].end = 99,
    "traces.0.trial": (report) => delete report.traces[0].trial,
    "traces.0.trial.scenario": (report) => report.scenarios = [],
    "traces.1.trial.variant": (report) => report.variants.pop(),
    "traces.1.id": (report) => report.traces[1].id = report.traces[0].id,
  };
  for (const [path, damage] of Object.entries(damages)) assert.equal(problemAfter(damage)?.path, path);
});

Deno.test("a scripted run cannot pass for a measurement", () => {
  assert.equal(problemAfter((report) => report.run.measurement = true).path, "run.measurement");
});

Deno.test("the result table stores each distinct text once", () => {
  const table = new ResultTable();
  assert.deepEqual(["a", "b", "a", ""].map((text) => table.add(text)), [0, 1, 0, 2]);
  assert.deepEqual(table.texts, ["a", "b", ""]);
});

Deno.test("a report saved as UTF-16 opens, and one in a code page is refused", () => {
  const text = `\uFEFF${saved("conversation")}`;
  const report = JSON.parse(saved("conversation"));
  for (
    const bytes of [Buffer.from(text), Buffer.from(text, "utf16le"), Buffer.from(text, "utf16le").swap16()]
  ) {
    assert.deepEqual(readReportFile(bytes), { ok: true, report });
  }
  const refused: Json = readReportFile(Buffer.from('{"text":"\xcf\xee\xe5\xe7\xe4"}', "latin1"));
  assert.equal(refused.problem.code, "not_unicode");
});

Deno.test("a saved viewer opens as the report inside it, and a report that quotes one as itself", () => {
  const page = embedReport(`<!doctype html>\n${EMPTY_REPORT_SLOT}<script>run()</script>`, saved("evals"));
  assert.deepEqual(readReport(page), readReport(saved("evals")));
  const quoting = { ...JSON.parse(saved("evals")), note: page };
  assert.deepEqual(readReport(JSON.stringify(quoting)), { ok: true, report: quoting });
});
