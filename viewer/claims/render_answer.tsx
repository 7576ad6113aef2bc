import { Lexer, type MarkedToken, type Tokens } from "marked";
import type { ComponentChildren } from "preact";
import type { Claim, Excerpt } from "../../server/report/grounding_report.ts";
import { Icon } from "../components/icon.tsx";
import { externalLink, type RenderTokens, renderTokens } from "../markdown/render_tokens.tsx";
import { safeHref } from "../markdown/safe_href.ts";
import { ClaimMark, Unchecked } from "./claim_mark.tsx";
import { insertMarkers, onlyMarkers, splitMarkers, stripMarkers } from "./claim_markers.ts";

const BLOCKS = new Set(["paragraph", "heading", "list", "table", "code"]);
/** A marker before a sentence's bullet, number or `#` would turn these into text. */
const BLOCK_OPENING = /^(?:\s*(?:(?:[-+*]|#+|\d+[.)])\s|>))*/;

/** An answer as Markdown, with a mark on each span that the checker named and grey on what it did not examine. */
export function renderAnswer(
  answer: string,
  claims: readonly Claim[],
  unchecked: readonly Excerpt[] = [],
): ComponentChildren {
  const open = new Set<number>();
  const begun = new Set<number>();

  /** Where claims overlap the shortest one shows, and of two with one span, the fault. */
  function visibleClaim(): number | undefined {
    const rank = (index: number): number => {
      const { start, end, status } = claims[index]!;
      return end - start - (status === "unavailable" ? 0.5 : 0);
    };
    return [...open].filter((index) => index < claims.length).sort((a, b) => rank(a) - rank(b))[0];
  }

  function text(marked: string): ComponentChildren {
    return splitMarkers(marked).map((piece, key) => {
      if (typeof piece !== "string") {
        piece.opens ? open.add(piece.claim) : open.delete(piece.claim);
        return null;
      }
      const index = visibleClaim();
      if (index === undefined) return open.size > 0 ? <Unchecked key={key}>{piece}</Unchecked> : piece;
      const first = !begun.has(index);
      begun.add(index);
      return <ClaimMark key={key} claim={claims[index]!} index={index} first={first}>{piece}</ClaimMark>;
    });
  }

  function token(token: MarkedToken, render: RenderTokens): ComponentChildren {
    // The lexer drops a table's surplus cells, and with them a closing marker.
    if (BLOCKS.has(token.type)) open.clear();
    return token.type === "link" || token.type === "image" ? link(token, render) : undefined;
  }

  /** A click on a marked link opens its evidence, so the way to its target stands beside it. */
  function link(token: Tokens.Link | Tokens.Image, render: RenderTokens): ComponentChildren {
    if (open.size === 0 && onlyMarkers(token.raw + token.href).length === 0) return undefined;
    const href = safeHref(stripMarkers(token.href));
    if (!href) return text(token.raw);
    const inLabel = onlyMarkers(token.text);
    const [opening = "", ...closing] = onlyMarkers(token.href).filter((marker) => !inLabel.includes(marker));
    const label = inLabel.length === 0 && token.text !== ""
      ? [text(opening), render(token.tokens), text(closing.join(""))]
      : [render(token.tokens), opening && [" ", text(opening + new URL(href).host + closing.join(""))]];
    return [label, externalLink(href, <Icon name="external" label={href} />)];
  }

  const marked = insertMarkers(answer, [
    ...claims,
    ...unchecked.map(({ start, end }) => (
      { start: start + BLOCK_OPENING.exec(answer.slice(start, end))![0].length, end }
    )),
  ]);
  try {
    return renderTokens(Lexer.lex(marked, { gfm: true, breaks: true }), { text, token });
  } catch (error) {
    // Thousands of nested quotes or lists overflow the lexer's stack; Firefox has its own name for that.
    if (!(error instanceof RangeError) && (error as Error).name !== "InternalError") throw error;
    return <p class="raw-html">{text(marked)}</p>;
  }
}
