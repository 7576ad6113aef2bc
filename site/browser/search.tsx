/// <reference lib="dom" />
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../viewer/components/icon.tsx";

interface Section {
  readonly id: string;
  readonly page: string;
  readonly title: string;
  text: string;
}

const MAX_HITS = 12;

/** The browser's own search sees only the page on screen; this one sees them all. */
export function Search(): VNode {
  const [sections] = useState(readSections);
  const [query, setQuery] = useState("");
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const holds = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const hits = words.length === 0 ? [] : sections
    .filter(({ title, text }) => holds(`${title} ${text}`))
    .sort((a, b) => Number(holds(b.title)) - Number(holds(a.title)))
    .slice(0, MAX_HITS);
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent): void => {
    if (key === "Enter") {
      (currentTarget as Element).closest("nav")?.querySelector<HTMLElement>(".hits a")?.click();
    }
  };
  return (
    <>
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        <kbd aria-hidden="true">/</kbd>
      </label>
      {words.length > 0 && (
        <div class="hits" aria-live="polite">
          {hits.length === 0 && <p class="muted">Nothing found.</p>}
          {hits.map(({ id, page, title, text }) => (
            <a
              key={id}
              href={`#${id}`}
              onClick={() => setTimeout(setQuery, 0, "")}
            >
              <strong>{page === title ? page : `${page} › ${title}`}</strong>
              <span class="muted">{around(text, words[0]!)}</span>
            </a>
          ))}
        </div>
      )}
    </>
  );
}

function around(text: string, word: string): string {
  const start = Math.max(text.lastIndexOf(" ", text.toLowerCase().indexOf(word) - 20), 0);
  return `${start > 0 ? "…" : ""}${text.slice(start, start + 110).trim()}…`;
}

function readSections(): Section[] {
  return [...document.querySelectorAll("main > article")].flatMap((article) => {
    const page = article.querySelector("h1")!.textContent;
    const sections: Section[] = [{ id: article.id, page, title: page, text: "" }];
    const blocks = article.querySelectorAll(".prose > :is([id], p), li, td, pre");
    for (const { id, textContent } of [...blocks].filter((block) => !block.closest(".widget"))) {
      if (id) sections.push({ id, page, title: textContent, text: "" });
      else sections.at(-1)!.text += ` ${textContent}`;
    }
    return sections;
  });
}
