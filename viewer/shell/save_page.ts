/// <reference lib="dom" />
import { REPORT_ELEMENT_ID, scriptSafeJson } from "../../server/report/embedded_report.ts";
import type { TraceReport } from "../../server/report/trace_report.ts";

/** Downloads this page with `report` inside. `blank` is the document as it was before anything was drawn. */
export function savePage(blank: Element, report: TraceReport): void {
  const page = blank.cloneNode(true) as Element;
  page.querySelector(`#${REPORT_ELEMENT_ID}`)!.textContent = scriptSafeJson(JSON.stringify(report));
  const href = URL.createObjectURL(new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" }));
  const download = `tutu-${report.kind}-${report.created_at.slice(0, 19).replace(/\D/g, "-")}.html`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
