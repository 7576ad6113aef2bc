import { Lexer, type MarkedToken, type Tokens } from "marked";
import { type ComponentChildren, h } from "preact";
import type { Look } from "../../viewer/components/badge.tsx";
import { Icon } from "../../viewer/components/icon.tsx";
import { type RenderTokens, renderTokens } from "../../viewer/markdown/render_tokens.tsx";
import { renderWidget } from "../widgets/render_widget.tsx";
import { CodeBlock } from "./code_block.tsx";
import { findTarget, isManualLink, pathInDocs } from "./find_target.ts";
import type { PageContext } from "./materials.ts";
import { Table } from "./table.tsx";

const CALLOUTS: Readonly<Record<string, Look>> = {
  NOTE: { tone: "info", icon: "info" },
  IMPORTANT: { tone: "info", icon: "alert" },
  TIP: { tone: "good", icon: "check" },
  WARNING: { tone: "warn", icon: "alert" },
  CAUTION: { tone: "bad", icon: "alert" },
};

/** The viewer's Markdown, plus what only our own pages get: anchors, snippets, pictures, callouts and widgets. */
export function renderPage(tokens: readonly MarkedToken[], context: PageContext): ComponentChildren {
  return renderTokens(tokens, {
    token(token: MarkedToken, render: RenderTokens): ComponentChildren {
      switch (token.type) {
        case "heading":
          return heading(token, render, context);
        case "code":
          return <CodeBlock code={token.text} info={token.lang} />;
        case "table":
          return <Table token={token} render={render} />;
        case "codespan":
          return <code class={token.text.length > 28 ? undefined : "whole"}>{token.text}</code>;
        case "link":
          return link(token, render, context);
        case "image":
          return image(token, context);
        case "blockquote":
          return callout(token, render);
        case "html":
          return token.text.trimStart().startsWith("<!--")
            ? renderWidget(token, context) ?? false
            : undefined;
      }
    },
  });
}

function heading(token: Tokens.Heading, render: RenderTokens, { page }: PageContext): ComponentChildren {
  const id = page.headings.find((known) => known.token === token)?.id;
  const anchor = id && <a class="anchor" href={`#${id}`} aria-hidden="true" tabIndex={-1} />;
  return h(`h${token.depth}`, { id }, render(token.tokens), anchor);
}

function link(
  token: Tokens.Link,
  render: RenderTokens,
  { page, materials, report }: PageContext,
): ComponentChildren {
  if (URL.canParse(token.href)) return undefined;
  const target = findTarget(token.href, page, materials.manual);
  if (target) return <a href={`#${target.heading?.id ?? target.page.name}`}>{render(token.tokens)}</a>;
  if (isManualLink(token.href, page)) report(`the link ${token.href} leads nowhere`);
  // Any other is a file of the repository, which this page does not have beside it.
  return render(token.tokens);
}

function image({ href, text }: Tokens.Image, { page, materials, report }: PageContext): ComponentChildren {
  const source = materials.picture(pathInDocs(href, page));
  if (source) return <img src={source} alt={text} />;
  report(`the picture ${href} is missing`);
  return text;
}

function callout({ text }: Tokens.Blockquote, render: RenderTokens): ComponentChildren {
  const [, kind = "", body = ""] = /^\[!(\w+)\]\s*(.*)$/s.exec(text) ?? [];
  const look = CALLOUTS[kind];
  return look && (
    <div class={`notice ${look.tone}`} role="note">
      <Icon name={look.icon} label={kind.toLowerCase()} />
      <div class="prose">{render(Lexer.lex(body, { gfm: true }))}</div>
    </div>
  );
}
