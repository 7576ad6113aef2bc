import type { MarkedToken } from "marked";
import type { ComponentChildren } from "preact";
import { BarChart } from "../../viewer/components/bar_chart.tsx";
import { TEXTS } from "../../viewer/texts/use_texts.ts";
import { SITE_TEXTS } from "../layout/site_texts.ts";
import { CodeBlock } from "../manual/code_block.tsx";
import { findTarget } from "../manual/find_target.ts";
import type { Description, PageContext } from "../manual/materials.ts";
import { tableBars } from "./table_bars.ts";

const DIRECTIVE = /^\s*<!--\s*widget:\s*(\S+)(?:\s+([^\s=]+)(?=\s|-->))?(?:\s+column="([^"]*)")?\s*-->\s*$/;

/** A page asks for a widget in a comment, which a forge leaves out: `<!-- widget: NAME [ARGUMENT] -->`. */
export function renderWidget(comment: MarkedToken, context: PageContext): ComponentChildren {
  if (!/<!--\s*widget:/.test(comment.raw)) return undefined;
  const [, name, argument, column] = DIRECTIVE.exec(comment.raw) ?? [];
  if (name === "token-chart") return tokenChart(comment, argument, column, context);
  if (name === "description" && argument) return description(argument, context);
  if (name === "claim-drawer") return claimDrawer(context);
  if (name === "desktop-config") return desktopConfig(context);
  context.report(`${comment.raw.trim()} names no widget`);
}

/** Drawn from a table of the manual, so that a figure stands in one place. */
function tokenChart(
  comment: MarkedToken,
  source: string | undefined,
  column: string | undefined,
  { page, materials, report }: PageContext,
): ComponentChildren {
  const target = source === undefined ? { page } : findTarget(source, page, materials.manual);
  const tokens = target?.page.tokens ?? [];
  const after = tokens.slice(tokens.indexOf(target?.heading?.token ?? comment) + 1);
  const table = after.find(({ type }) => type === "table" || (type === "heading" && target?.heading));
  const chart = table?.type === "table" ? tableBars(table, column) : undefined;
  if (!target || !chart) {
    report(`token-chart finds no table with a column of numbers ${source ? `at ${source}` : "after it"}`);
    return undefined;
  }
  return (
    <figure class="widget card token-chart">
      <figcaption>
        <strong lang={target.page.language}>
          {[target.heading?.text, chart.title].filter(Boolean).join(" · ")}
        </strong>
        {source && (
          <a href={`#${target.heading?.id ?? target.page.name}`}>{SITE_TEXTS[page.language].howMeasured}</a>
        )}
      </figcaption>
      <BarChart bars={chart.bars} />
    </figure>
  );
}

function description(
  tool: string,
  { page, materials: { descriptions }, report }: PageContext,
): ComponentChildren {
  const pair = descriptions?.get(tool);
  if (descriptions && !pair) report(`the recorded catalog has no tool ${tool}`);
  const t = SITE_TEXTS[page.language];
  const side = (title: string, { text, tokens }: Description): ComponentChildren => (
    <section>
      <header>
        <strong>{title}</strong> <span class="muted">{t.tokens}: {TEXTS[page.language].number(tokens)}</span>
      </header>
      <p tabIndex={0} lang="en">{text}</p>
    </section>
  );
  return pair && (
    <figure class="widget card descriptions">
      <figcaption>
        <strong>
          {t.description} <code>{tool}</code>
        </strong>
      </figcaption>
      {side(t.before, pair.before)}
      {side(t.after, pair.after)}
    </figure>
  );
}

/** Only a local server fills it, and it is hidden while empty. */
function desktopConfig({ page }: PageContext): ComponentChildren {
  return (
    <div class="desktop-config">
      <p>{SITE_TEXTS[page.language].ownConfig}</p>
      <CodeBlock code="" info="json client=claude-desktop" />
    </div>
  );
}

/** The page's script draws the example in the empty element. */
function claimDrawer({ page, materials }: PageContext): ComponentChildren {
  const t = SITE_TEXTS[page.language];
  return materials.examples && (
    <figure class="widget card">
      <figcaption>
        <strong>{t.tryIt}</strong> <span class="muted">{t.exampleNote}</span>
      </figcaption>
      <div data-widget="claim-drawer" lang={page.language} />
    </figure>
  );
}
