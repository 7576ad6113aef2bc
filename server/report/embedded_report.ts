/** How a report travels inside the viewer's one HTML file. */

export const REPORT_ELEMENT_ID = "report";

export const EMPTY_REPORT_SLOT = reportElement("");

function reportElement(content: string): string {
  return `<script type="application/json" id="${REPORT_ELEMENT_ID}">${content}</script>`;
}

/** The same JSON with no `<`, so that no string in it can close its element or open a comment. */
export function scriptSafeJson(json: string): string {
  return json.replaceAll("<", "\\u003c");
}

export function embedReport(viewerHtml: string, reportJson: string): string {
  if (!viewerHtml.includes(EMPTY_REPORT_SLOT)) throw new Error("The viewer's page has no slot for a report.");
  // A function, because a replacement string would expand `$&` and its kin.
  return viewerHtml.replace(EMPTY_REPORT_SLOT, () => reportElement(scriptSafeJson(reportJson)));
}

/** What the slot holds when the page is served for a conversation that the server does not have. */
export const NO_SUCH_TRACE = "null";

const FILLED_SLOT = new RegExp(`<script [^>]*\\bid="${REPORT_ELEMENT_ID}"[^>]*>([^<]*)</script>`);

/** The JSON inside a saved viewer. `undefined` for any other text. */
export function reportInPage(html: string): string | undefined {
  return /^\s*</.test(html) ? FILLED_SLOT.exec(html)?.[1] : undefined;
}
