import { renderToString } from "preact-render-to-string";
import { scriptSafeJson } from "../../server/report/embedded_report.ts";
import type { Materials } from "../manual/materials.ts";
import { EXAMPLES_ELEMENT_ID } from "../widgets/claim_example.ts";
import { Article } from "./article.tsx";
import { Contents, TopBar } from "./frame.tsx";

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
      <TopBar {...materials} language="en" />
      <TopBar {...materials} language="ru" />
      <div class="site">
        <div class="contents">
          <div data-widget="search" />
          <Contents {...materials} language="en" />
          <Contents {...materials} language="ru" />
        </div>
        <main tabIndex={-1}>
          {materials.manual.map((page) => (
            <Article
              key={page.name}
              page={page}
              materials={materials}
              report={(problem) => problems.push(`${page.file}: ${problem}`)}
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
