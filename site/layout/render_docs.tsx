import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import { scriptSafeJson } from "../../server/report/embedded_report.ts";
import { Badge } from "../../viewer/components/badge.tsx";
import { IconButton } from "../../viewer/components/icon_button.tsx";
import { Logo } from "../../viewer/components/logo.tsx";
import type { Materials } from "../manual/materials.ts";
import { EXAMPLES_ELEMENT_ID } from "../widgets/claim_example.ts";
import { Article } from "./article.tsx";

export interface RenderedDocs {
  readonly body: string;
  /** Broken links and the like, each with its file's name. */
  readonly problems: readonly string[];
}

/** The whole manual as HTML that reads and navigates with no script. */
export function renderDocs(materials: Materials): RenderedDocs {
  const problems: string[] = [];
  const html = renderToString(
    <>
      <button type="button" class="button skip" data-action="skip">Skip to the content</button>
      <TopBar {...materials} />
      <div class="site">
        <Contents {...materials} />
        <main tabIndex={-1}>
          {materials.manual.map((page) => (
            <Article
              key={page.name}
              page={page}
              materials={materials}
              report={(problem) => problems.push(`${page.name}.md: ${problem}`)}
            />
          ))}
        </main>
      </div>
    </>,
  );
  const examples = scriptSafeJson(JSON.stringify(materials.examples ?? null));
  return {
    body: `${html}\n<script type="application/json" id="${EXAMPLES_ELEMENT_ID}">${examples}</script>`,
    problems,
  };
}

function TopBar({ manual, version, demoViewer }: Materials): VNode {
  return (
    <header class="top-bar">
      <IconButton icon="menu" label="Contents" action="menu" />
      <a class="brand" href="#index">
        <Logo />
        Tutu MCP Proxy
      </a>
      <Badge>{version}</Badge>
      <div class="row actions">
        {demoViewer && <a class="top-link" href={demoViewer}>Demo traces</a>}
        {manual.some(({ name }) => name === "ru") && <a class="top-link" href="#ru" lang="ru">По-русски</a>}
        <IconButton icon="theme" label="Light or dark theme" action="theme" />
      </div>
    </header>
  );
}

function Contents({ manual }: Materials): VNode {
  return (
    <nav class="contents" aria-label="Contents">
      <div data-widget="search" />
      {[...Map.groupBy(manual, ({ section }) => section)].map(([section, pages]) => (
        <section key={section}>
          <p class="eyebrow">{section}</p>
          {pages.map(({ name, title, language }) => (
            <a key={name} href={`#${name}`} lang={language}>{name === "index" ? "Overview" : title}</a>
          ))}
        </section>
      ))}
    </nav>
  );
}
