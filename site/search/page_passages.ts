/// <reference lib="dom" />
import { type Hit, matchesIn, type Passage } from "./search_index.ts";

export interface PagePassage extends Passage {
  readonly element: HTMLElement;
}

const BLOCKS = "h1, .prose :is(h2, h3, h4, p, li, tr, pre)";

/** Read from the document, so that the page carries no second copy of its text. */
export function pagePassages(): PagePassage[] {
  return [...document.querySelectorAll<HTMLElement>("main > article")].flatMap((article) => {
    const page = article.querySelector("h1")!.textContent;
    let section = { anchor: article.id, place: page };
    const blocks = [...article.querySelectorAll<HTMLElement>(BLOCKS)].filter((block) =>
      !block.closest(".widget")
    );
    return blocks.map((element) => {
      const cells = element instanceof HTMLTableRowElement ? [...element.cells] : [element];
      const texts = cells.map(({ textContent }) => textContent).filter(Boolean);
      if (element.id) section = { anchor: element.id, place: `${page} › ${element.textContent}` };
      const topic = element.matches("h1, [id], tr") ? texts[0] ?? "" : "";
      return { ...section, language: article.lang, text: texts.join(" · "), topic, element };
    });
  });
}

/** Marks the words of a hit on its page, which has to be on screen, and brings the first into view. */
export function showMatch({ passage: { element }, terms }: Hit<PagePassage>): void {
  for (const old of document.querySelectorAll("mark.found")) {
    const parent = old.parentElement!;
    old.replaceWith(...old.childNodes);
    parent.normalize();
  }
  for (const node of textsIn(element)) {
    for (const [start, end] of matchesIn(node.data, terms).reverse()) {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      range.surroundContents(Object.assign(document.createElement("mark"), { className: "found" }));
    }
  }
  const first = element.querySelector<HTMLElement>("mark.found") ?? element;
  first.tabIndex = -1;
  first.focus({ preventScroll: true });
  first.scrollIntoView({ block: element.id ? "start" : "center" });
}

function textsIn(node: Node): Text[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(textsIn);
}
