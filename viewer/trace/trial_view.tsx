import type { VNode } from "preact";
import type { Trial } from "../../server/report/trace_report.ts";
import { Badge, type Look } from "../components/badge.tsx";
import { Icon } from "../components/icon.tsx";
import type { TrialTrace } from "../state/scenario_rows.ts";
import { useTexts } from "../texts/use_texts.ts";
import { Timeline, type TraceControls } from "./timeline.tsx";

export const OUTCOME_LOOKS: Readonly<Record<Trial["outcome"], Look>> = {
  passed: { tone: "good", icon: "check" },
  failed: { tone: "bad", icon: "cross" },
  provider_error: { tone: "neutral", icon: "alert" },
};

interface Props extends TraceControls {
  readonly variant: string;
  readonly trace: TrialTrace | undefined;
  readonly results: readonly string[];
}

/** One variant's column: how the trial ended, the scenario's checks, and the trace. */
export function TrialView({ variant, trace, ...rest }: Props): VNode {
  const t = useTexts();
  const trial = trace?.trial;
  return (
    <article class="trial" aria-label={variant}>
      <div class="card trial-head">
        <header>
          <h2>{variant}</h2>
          {trial
            ? <Badge {...OUTCOME_LOOKS[trial.outcome]}>{t.outcome[trial.outcome]}</Badge>
            : <Badge icon="minus">{t.notPlayed}</Badge>}
          {trial && (
            <span class="call-cost">
              {t.tokenCount(trial.tokens)} {t.tokens} · {t.duration(trial.duration_ms)}
            </span>
          )}
        </header>
        {trial?.script && <p class="muted">{t.script}: {trial.script[t.language]}</p>}
        {trial?.error && <p class="trial-error">{trial.error}</p>}
        {trial?.truncated_context && (
          <p class="notice warn">
            <Icon name="alert" />
            {t.truncatedContext}
          </p>
        )}
        {!!trial?.checks.length && (
          <ul class="checks" aria-label={t.checks}>
            {trial.checks.map(({ label, passed, detail }, key) => {
              const outcome = passed ? "passed" : "failed";
              return (
                <li key={key} class={OUTCOME_LOOKS[outcome].tone}>
                  <Icon name={OUTCOME_LOOKS[outcome].icon} label={t.outcome[outcome]} />
                  <span>{label[t.language]} {detail && <span class="muted">{detail}</span>}</span>
                </li>
              );
            })}
          </ul>
        )}
      </div>
      <div>{trace && <Timeline key={trace.id} trace={trace} {...rest} />}</div>
    </article>
  );
}
