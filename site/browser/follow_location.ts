/// <reference lib="dom" />

/** How far under the top of the window a heading counts as being read. */
const READING_LINE = 140;

/** Keeps the title, the contents and the outline in step with the page and the heading on screen. */
export function followLocation(): void {
  const siteTitle = document.title;
  const shownPage = (): Element | undefined =>
    [...document.querySelectorAll("main > article")].find((article) => article.checkVisibility());

  function markHeading(): void {
    const page = shownPage();
    const passed = [...page?.querySelectorAll(".prose > :is(h2, h3)") ?? []]
      .findLast((heading) => heading.getBoundingClientRect().top < READING_LINE);
    markCurrent(page?.querySelectorAll(".outline a") ?? [], passed?.id);
  }

  function markPage(): void {
    const page = shownPage();
    const title = page?.querySelector("h1")?.textContent ?? siteTitle;
    document.title = title === siteTitle ? title : `${title} · ${siteTitle}`;
    markCurrent(document.querySelectorAll(".contents > section a"), page?.id);
    markHeading();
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
