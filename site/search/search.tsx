/// <reference lib="dom" />
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../viewer/components/icon.tsx";
import type { Language } from "../../viewer/texts/use_texts.ts";
import { SITE_TEXTS } from "../layout/site_texts.ts";
import { type PagePassage, pagePassages, showMatch } from "./page_passages.ts";
import { type Hit, matchesIn, searchIndex } from "./search_index.ts";

interface Props {
  readonly language: Language;
  readonly goTo: (hash: string) => void;
}

/** Built at the first letter typed. */
let find: ReturnType<typeof searchIndex<PagePassage>> | undefined;

/** The browser's own search sees only the page on screen; this one sees them all. */
export function Search({ language, goTo }: Props): VNode {
  const t = SITE_TEXTS[language];
  const [query, setQuery] = useState("");
  const hits = query.trim() ? (find ??= searchIndex(pagePassages()))(query, language) : undefined;

  function open(event: Event, hit: Hit<PagePassage>): void {
    event.preventDefault();
    setQuery("");
    goTo(`#${hit.passage.anchor}`);
    requestAnimationFrame(() => showMatch(hit));
  }

  return (
    <div role="search" onKeyDown={moveFocus}>
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          aria-label={t.searchLabel}
          placeholder={t.search}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && hits?.[0] && open(event, hits[0])}
        />
        <kbd aria-hidden="true">/</kbd>
      </label>
      {hits && (
        <div class="hits" aria-live="polite">
          {hits.length === 0 && <p class="muted">{t.nothingFound}</p>}
          {hits.map((hit) => (
            <a
              key={hit.passage.anchor}
              href={`#${hit.passage.anchor}`}
              lang={hit.passage.language}
              onClick={(event) => event.ctrlKey || event.metaKey || event.shiftKey || open(event, hit)}
            >
              <strong>{hit.passage.place}</strong>
              {!hit.passage.place.endsWith(hit.passage.text) && <span class="muted">{excerpt(hit)}</span>}
            </a>
          ))}
        </div>
      )}
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>("input, a")];
  stops[stops.indexOf(event.target as HTMLElement) + by]?.focus();
}

function excerpt({ passage: { text }, terms }: Hit<PagePassage>): ComponentChildren {
  const [start, end] = matchesIn(text, terms)[0] ?? [0, 0];
  const from = start < 30 ? 0 : text.lastIndexOf(" ", start - 20) + 1;
  const to = from + 110;
  return [
    from > 0 && "…",
    text.slice(from, start),
    <mark key="match">{text.slice(start, end)}</mark>,
    text.slice(end, to),
    to < text.length && "…",
  ];
}
