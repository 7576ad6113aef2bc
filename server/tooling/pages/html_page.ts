import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { renderToString } from "preact-render-to-string";
import { Logo } from "../../../viewer/components/logo.tsx";
import type { Page } from "../../transport/pages/built_pages.ts";

export interface PageParts {
  readonly title: string;
  readonly description: string;
  readonly style: string;
  readonly body: string;
  readonly script: string;
}

const ICON = `data:image/svg+xml,${encodeURIComponent(renderToString(Logo()))}`;

/** A self-contained page. Its policy also stands in the file, so a saved copy can reach no network either. */
export function htmlPage({ title, description, style, body, script }: PageParts): Page {
  // The unpacked script leaves the document, so that a copy saved from the browser holds only the packed one.
  const program = `document.currentScript.remove();${script}`;
  const loader = packed(program);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(loader)} ${hashSource(program)}`,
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
<script>${loader}</script>
</body>
</html>
`;
  return { html, policy };
}

/** A script that unpacks `program` and runs it: less than half the size, and nothing in it can look like HTML. */
function packed(program: string): string {
  const bytes = `Uint8Array.from(atob("${
    gzipSync(program, { level: 9 }).toString("base64")
  }"),c=>c.charCodeAt())`;
  const run = `text=>document.body.append(Object.assign(document.createElement("script"),{text}))`;
  return `new Response(new Response(${bytes}).body.pipeThrough(new DecompressionStream("gzip"))).text().then(${run})`;
}

function hashSource(content: string): string {
  return `'sha256-${createHash("sha256").update(content).digest("base64")}'`;
}
