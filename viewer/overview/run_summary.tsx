import type { VNode } from "preact";
import type { EvalReport } from "../../server/report/trace_report.ts";
import { BarChart } from "../components/bar_chart.tsx";
import { Icon } from "../components/icon.tsx";
import { useTexts } from "../texts/use_texts.ts";
import { VariantCard } from "./variant_card.tsx";

export function RunSummary({ report }: { readonly report: EvalReport }): VNode {
  const t = useTexts();
  const { run, data, variants } = report;
  const facts = [
    t.runSize(report.scenarios.length, run.trials),
    run.api,
    run.effort && `effort ${run.effort}`,
    data.server && `${data.server.name} ${data.server.version}`,
    t.dateTime(report.created_at),
    t.today(data.today),
  ];
  return (
    <>
      <header class="page-head">
        <h1>
          {t.evalRun} <span class="muted">{run.agent}</span>
        </h1>
        <p class="muted">{facts.filter(Boolean).join(" · ")}</p>
      </header>
      {[!run.measurement && t.notMeasuredNote, run.pending > 0 && t.pending(run.pending)].map((note) =>
        note && (
          <p key={note} class="notice warn">
            <Icon name="alert" />
            {note}
          </p>
        )
      )}
      <div class="summary">
        {variants.map((summary) => (
          <VariantCard
            key={summary.variant}
            summary={summary}
            variants={variants}
            comparisons={report.comparisons}
          />
        ))}
        <section class="card token-charts">
          <h2>{t.surfaceTokens}</h2>
          <BarChart
            bars={variants.map(({ variant, surface_tokens }) => ({
              label: variant,
              value: surface_tokens.count,
              text: t.tokenCount(surface_tokens),
            }))}
          />
          <h2>{t.trialTokens}</h2>
          {/* A mean, since an outage or an unfinished run leaves the variants with different numbers of trials. */}
          <BarChart
            bars={variants.flatMap(({ variant, tokens, per_trial }) =>
              per_trial
                ? [{
                  label: variant,
                  value: per_trial.tokens.mean,
                  text: t.tokenCount({ count: per_trial.tokens.mean, estimated: tokens.estimated }),
                }]
                : []
            )}
          />
          <footer class="muted">
            {data.source === "demo" && <p>{t.demoCatalog}</p>}
            {variants.some((one) => one.tokens.estimated || one.surface_tokens.estimated) && (
              <p>{t.estimated}</p>
            )}
          </footer>
        </section>
      </div>
    </>
  );
}
