import type { VNode } from "preact";
import { Badge } from "../../viewer/components/badge.tsx";
import { IconButton } from "../../viewer/components/icon_button.tsx";
import { Logo } from "../../viewer/components/logo.tsx";
import type { Language } from "../../viewer/texts/use_texts.ts";
import { HOME } from "../manual/contents.ts";
import type { Materials } from "../manual/materials.ts";
import { SITE_TEXTS } from "./site_texts.ts";

/** What stands around the pages is drawn once for each language, and the style sheet shows the page's. */
type Props = Materials & { readonly language: Language };

export function TopBar({ language, version, demoViewer }: Props): VNode {
  const t = SITE_TEXTS[language];
  const other = language === "ru" ? "en" : "ru";
  return (
    <header class="top-bar" lang={language}>
      <button type="button" class="button skip" data-action="skip">{t.skip}</button>
      <IconButton icon="menu" label={t.contents} action="menu" />
      <a class="brand" href={`#${HOME[language]}`}>
        <Logo />
        Tutu MCP Proxy
      </a>
      <Badge>{version}</Badge>
      <div class="row actions">
        {demoViewer && <a class="top-link" href={demoViewer}>{t.demoTraces}</a>}
        <a
          class="top-link"
          href={`#${HOME[other]}`}
          lang={other}
          hreflang={other}
          aria-label={SITE_TEXTS[other].name}
        >
          <span>{SITE_TEXTS[other].name}</span>
        </a>
        <IconButton icon="theme" label={t.theme} action="theme" />
      </div>
    </header>
  );
}

export function Contents({ language, manual }: Props): VNode {
  const t = SITE_TEXTS[language];
  const sections = Map.groupBy(manual.filter((page) => page.language === language), ({ section }) => section);
  return (
    <nav aria-label={t.contents} lang={language}>
      {[...sections].map(([section, pages]) => (
        <section key={section}>
          <p class="eyebrow">{section}</p>
          {pages.map(({ name, title }) => (
            <a key={name} href={`#${name}`}>{name === HOME[language] ? t.overview : title}</a>
          ))}
        </section>
      ))}
    </nav>
  );
}
