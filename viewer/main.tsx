/// <reference lib="dom" />
import { render } from "preact";
import { REPORT_ELEMENT_ID } from "../server/report/embedded_report.ts";
import { readReport } from "../server/report/read_report.ts";
import { bindSearchShortcut } from "./components/search_shortcut.ts";
import { App } from "./shell/app.tsx";
import { savePage } from "./shell/save_page.ts";
import { restoreTheme } from "./state/preferences.ts";

const slot = document.getElementById(REPORT_ELEMENT_ID)!;
const embedded = slot.textContent ? readReport(slot.textContent) : undefined;
slot.textContent = "";
const blank = document.documentElement.cloneNode(true) as Element;

restoreTheme();
bindSearchShortcut();
render(
  <App embedded={embedded} save={(report) => savePage(blank, report)} />,
  document.getElementById("app")!,
);
