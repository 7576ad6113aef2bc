/// <reference lib="dom" />
import { render } from "preact";
import { NO_SUCH_TRACE, REPORT_ELEMENT_ID, scriptSafeJson } from "../server/report/embedded_report.ts";
import { readReport } from "../server/report/read_report.ts";
import type { TraceReport } from "../server/report/trace_report.ts";
import { bindSearchShortcut } from "./components/search_shortcut.ts";
import { App } from "./shell/app.tsx";
import { restoreTheme } from "./state/preferences.ts";

const slot = document.getElementById(REPORT_ELEMENT_ID)!;
const unknownTrace = slot.textContent === NO_SUCH_TRACE;
const embedded = slot.textContent && !unknownTrace ? readReport(slot.textContent) : undefined;
slot.textContent = "";
const blank = document.documentElement.cloneNode(true) as Element;

restoreTheme();
bindSearchShortcut();
render(
  <App embedded={embedded} unknownTrace={unknownTrace} save={(report) => savePage(blank, report)} />,
  document.getElementById("app")!,
);

/** Downloads this page with `report` inside. `blank` is the document as it was before anything was drawn. */
function savePage(blank: Element, report: TraceReport): void {
  const page = blank.cloneNode(true) as Element;
  page.querySelector(`#${REPORT_ELEMENT_ID}`)!.textContent = scriptSafeJson(JSON.stringify(report));
  const href = URL.createObjectURL(new Blob(["<!doctype html>\n", page.outerHTML], { type: "text/html" }));
  const download = `tutu-${report.kind}-${report.created_at.slice(0, 19).replace(/\D/g, "-")}.html`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
