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
