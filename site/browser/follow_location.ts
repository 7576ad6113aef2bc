/// <reference lib="dom" />
import { type Language, pickLanguage } from "../../viewer/texts/use_texts.ts";
import { counterpartOf } from "../manual/contents.ts";

/** How far under the top of the window a heading counts as being read. */
const READING_LINE = 140;

/** Keeps the title, the contents, the outline and the language in step with what is on screen. */
export function followLocation(onPage: (language: Language) => void): void {
  const siteTitle = document.title;
  const shownPage = (): HTMLElement =>
    [...document.querySelectorAll<HTMLElement>("main > article")].find((page) => page.checkVisibility())!;

  function markHeading(): void {
    const page = shownPage();
    const passed = [...page.querySelectorAll(".prose > :is(h2, h3)")]
      .findLast((heading) => heading.getBoundingClientRect().top < READING_LINE);
    markCurrent(page.querySelectorAll(".outline a"), passed?.id);
  }

  function markPage(): void {
    const page = shownPage();
    const title = page.querySelector("h1")!.textContent;
    document.title = title === siteTitle ? title : `${title} · ${siteTitle}`;
    document.documentElement.lang = page.lang;
    document.querySelector<HTMLAnchorElement>(`.top-bar[lang=${page.lang}] [hreflang]`)!.hash = counterpartOf(
      page.id,
    );
    markCurrent(document.querySelectorAll(".contents > nav a"), page.id);
    markHeading();
    onPage(pickLanguage([page.lang]));
  }

  addEventListener("hashchange", markPage);
  addEventListener("scroll", markHeading, { passive: true });
  // `:target` is settled only once the document has loaded.
  addEventListener("load", () => requestAnimationFrame(markPage));
  markPage();
}

function markCurrent(links: Iterable<Element>, id: string | undefined): void {
  for (const link of links) link.ariaCurrent = String(link.getAttribute("href") === `#${id}`);
}
