import { createHash } from "node:crypto";
import type { Page } from "../../http/pages/built_pages.ts";

export interface PageParts {
  readonly title: string;
  readonly description: string;
  readonly style: string;
  readonly body: string;
  readonly script: string;
}

const ICON = "data:image/svg+xml," + encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><rect width="24" height="24" rx="6" fill="#5546d8"/>` +
    `<path d="M6 8h12M12 8v8" stroke="#fff" stroke-width="2.4" stroke-linecap="round"/>` +
    `<circle cx="12" cy="16.5" r="2.6" fill="#fff"/></svg>`,
);

/** A self-contained page. Its policy also stands in the file, so a saved copy can reach no network either. */
export function htmlPage({ title, description, style, body, script }: PageParts): Page {
  // `<!--` changes how a browser finds the end of a script. In strings and patterns `\x3C` means the same.
  const inlineScript = script.replace(/<(?=!--|script)/gi, "\\x3C");
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(inlineScript)}`,
    `style-src ${hashSource(style)}`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="description" content="${description}">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<style>${style}</style>
</head>
<body>
${body}
<script>${inlineScript}</script>
</body>
</html>
`;
  return { html, policy };
}

function hashSource(content: string): string {
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}
