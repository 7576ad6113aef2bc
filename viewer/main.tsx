/// <reference lib="dom" />
import { render } from "preact";
import { NO_SUCH_TRACE, REPORT_ELEMENT_ID } from "../server/report/embedded_report.ts";
import { readReport } from "../server/report/read_report.ts";
import { bindSearchShortcut } from "./components/search_shortcut.ts";
import { App } from "./shell/app.tsx";
import { savePage } from "./shell/save_page.ts";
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
