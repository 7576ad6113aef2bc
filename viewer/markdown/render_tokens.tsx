import type { MarkedToken, Token, Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import { decodeEntities } from "./decode_entities.ts";
import { safeHref } from "./safe_href.ts";

export type RenderTokens = (tokens: readonly Token[]) => ComponentChildren;

export interface MarkdownHooks {
  /** Draws each run of plain text, in reading order. */
  readonly text?: (text: string) => ComponentChildren;
  /** Draws a token in place of the default; `undefined` keeps the default. */
  readonly token?: (token: MarkedToken, render: RenderTokens) => ComponentChildren;
}

const MAX_DEPTH = 40;

/** Markdown as elements and text nodes. No string becomes markup, so raw HTML shows as it was typed. */
export function renderTokens(
  tokens: readonly Token[],
  hooks: MarkdownHooks = {},
  depth = 0,
): ComponentChildren {
  const text = hooks.text ?? ((plain: string) => plain);
  const render: RenderTokens = (inner) => renderTokens(inner, hooks, depth + 1);
  return (tokens as readonly MarkedToken[]).map((token) =>
    depth > MAX_DEPTH ? text(token.raw) : hooks.token?.(token, render) ?? renderToken(token, render, text)
  );
}

type RenderText = (text: string) => ComponentChildren;

function renderToken(token: MarkedToken, render: RenderTokens, text: RenderText): ComponentChildren {
  switch (token.type) {
    case "space":
    case "def":
      return null;
    case "paragraph":
      return <p>{render(token.tokens)}</p>;
    case "heading":
      // Under the page's own headings.
      return h(`h${Math.min(token.depth + 3, 6)}`, null, render(token.tokens));
    case "blockquote":
      return <blockquote>{render(token.tokens)}</blockquote>;
    case "hr":
      return <hr />;
    case "list": {
      const items = token.items.map((item, index) => <li key={index}>{render(item.tokens)}</li>);
      return token.ordered ? <ol start={Number(token.start)}>{items}</ol> : <ul>{items}</ul>;
    }
    case "table":
      return renderTable(token, render);
    case "code":
      return <pre tabIndex={0}><code>{text(token.text)}</code></pre>;
    case "html":
      // Models break lines in table cells this way.
      if (/^<br\s*\/?>$/i.test(token.text)) return <br />;
      return token.block ? <p class="raw-html">{text(token.text.trimEnd())}</p> : text(token.text);
    default:
      return renderInline(token, render, text);
  }
}

function renderInline(token: MarkedToken, render: RenderTokens, text: RenderText): ComponentChildren {
  switch (token.type) {
    case "strong":
    case "em":
    case "del":
      return h(token.type, null, render(token.tokens));
    case "br":
      return <br />;
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "codespan":
      return <code>{text(token.text)}</code>;
    case "link":
    case "image":
      return renderLink(token, render, text);
    case "text":
      return token.tokens ? render(token.tokens) : text(decodeEntities(token.text));
    default:
      return text("text" in token ? token.text : token.raw);
  }
}

/** An image is shown as a link: loading it would tell its host that the trace was opened. */
function renderLink(
  token: Tokens.Link | Tokens.Image,
  render: RenderTokens,
  text: RenderText,
): ComponentChildren {
  const href = safeHref(token.href);
  return href ? externalLink(href, token.text ? render(token.tokens) : href) : text(token.raw);
}

export function externalLink(href: string, label: ComponentChildren): ComponentChildren {
  return <a href={href} target="_blank" rel="noopener noreferrer">{label}</a>;
}

function renderTable({ header, rows }: Tokens.Table, render: RenderTokens): ComponentChildren {
  const cells = (row: readonly Tokens.TableCell[]): ComponentChildren =>
    row.map((cell) =>
      h(
        cell.header ? "th" : "td",
        { class: cell.align ? `align-${cell.align}` : undefined },
        render(cell.tokens),
      )
    );
  return (
    <div class="table-scroll">
      <table>
        <thead>
          <tr>{cells(header)}</tr>
        </thead>
        <tbody>{rows.map((row, index) => <tr key={index}>{cells(row)}</tr>)}</tbody>
      </table>
    </div>
  );
}
