import type { VNode } from "preact";
import { Icon } from "../../viewer/components/icon.tsx";
import { TEXTS, TextsContext } from "../../viewer/texts/use_texts.ts";
import { HOME } from "../manual/contents.ts";
import type { ManualPage } from "../manual/manual.ts";
import type { PageContext } from "../manual/materials.ts";
import { renderPage } from "../manual/render_page.tsx";
import { SITE_TEXTS } from "./site_texts.ts";

/** One page of the manual. The style sheet shows the one that the URL's fragment points into. */
export function Article(context: PageContext): VNode {
  const { page, materials } = context;
  const { demoViewer } = materials;
  const manual = materials.manual.filter(({ language }) => language === page.language);
  const t = SITE_TEXTS[page.language];
  const position = manual.indexOf(page);
  const isHome = page.name === HOME[page.language];
  const leadIn = isHome ? page.tokens.findIndex(({ type }) => type === "paragraph") + 1 : 0;
  const outline = page.headings.filter(({ token }) => token.depth <= 3);
  const neighbour = (label: string, rel: string, other: ManualPage | undefined): VNode | undefined =>
    other && (
      <a class="card" rel={rel} href={`#${other.name}`}>
        <span class="muted">{label}</span>
        {other.title}
      </a>
    );
  return (
    <TextsContext.Provider value={TEXTS[page.language]}>
      <article id={page.name} lang={page.language}>
        <div class="article-body">
          <header class={isHome ? "hero" : undefined}>
            {!isHome && <p class="eyebrow">{page.section}</p>}
            <h1>{page.title}</h1>
            {isHome && (
              <>
                <div class="prose">{renderPage(page.tokens.slice(0, leadIn), context)}</div>
                <div class="row">
                  {manual[1] && (
                    <a class="button primary" href={`#${manual[1].name}`}>
                      {manual[1].title}
                      <Icon name="right" />
                    </a>
                  )}
                  {demoViewer && <a class="button" href={demoViewer}>{t.openDemo}</a>}
                </div>
              </>
            )}
          </header>
          <div class="prose">{renderPage(page.tokens.slice(leadIn), context)}</div>
          <footer>
            {neighbour(t.previous, "prev", manual[position - 1])}
            {neighbour(t.next, "next", manual[position + 1])}
          </footer>
        </div>
        {outline.length > 1 && (
          <nav class="outline" aria-label={t.onThisPage}>
            <p class="eyebrow">{t.onThisPage}</p>
            {outline.map(({ id, text, token }) => (
              <a key={id} href={`#${id}`} class={`depth-${token.depth}`}>{text}</a>
            ))}
          </nav>
        )}
      </article>
    </TextsContext.Provider>
  );
}
