import type { VNode } from "preact";
import type { Comparison, Estimate, VariantSummary } from "../../server/report/variant_summary.ts";
import type { Texts } from "../texts/en.ts";
import { useTexts } from "../texts/use_texts.ts";

const NONE = "—";

interface Props {
  readonly summary: VariantSummary;
  /** All of the report's variants: a figure that one of them needs is shown for each, so that the cards line up. */
  readonly variants: readonly VariantSummary[];
  readonly comparisons: readonly Comparison[];
}

export function VariantCard({ summary, variants, comparisons }: Props): VNode {
  const t = useTexts();
  const { success, claims } = summary;
  const needed = (label: string): boolean => variants.some((other) => figures(other, t).get(label)?.needed);
  return (
    <section class="card variant" aria-label={summary.variant}>
      <h2>{summary.variant}</h2>
      <dl class="headline">
        <div>
          <dt>{t.success}</dt>
          <dd class="big">{success ? t.percent(success.value) : NONE}</dd>
          <dd title={t.interval}>{success && `${t.percent(success.low)} – ${t.percent(success.high)}`}</dd>
        </div>
        <div>
          <dt>{t.invented}</dt>
          <dd class="big">{claims.invented_rate === null ? NONE : t.percent(claims.invented_rate)}</dd>
          <dd>{t.of(claims.invented, claims.checked)}</dd>
        </div>
      </dl>
      {success && <IntervalBar {...success} />}
      <dl class="figures">
        {[...figures(summary, t)].filter(([label]) => needed(label)).map(([label, { text }]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {comparisons.filter(({ variant }) => variant === summary.variant).map((
        { against, better, worse, p_value },
      ) => (
        <p key={against} class="comparison">
          {t.comparison(against, better, worse)}; p&nbsp;{p_value < 0.001
            ? "<\u00a00.001"
            : `=\u00a0${p_value.toFixed(3)}`}
        </p>
      ))}
    </section>
  );
}

function IntervalBar({ value, low, high }: Estimate): VNode {
  const at = (rate: number): string => `${Math.max(rate, 0) * 100}%`;
  return (
    <svg class="interval" aria-hidden="true">
      <rect y="3" width="100%" height="4" rx="2" />
      <rect y="3" x={at(low)} width={at(high - low)} height="4" rx="2" />
      <circle cx={at(value)} cy="5" r="4" />
    </svg>
  );
}

function figures(summary: VariantSummary, t: Texts): Map<string, { text: string; needed: boolean }> {
  const { pass_k, claims, gate, calls, trials, per_trial } = summary;
  const deepest = pass_k.at(-1);
  const pair = (spread: { p50: number; p95: number } | undefined, write: (value: number) => string): string =>
    spread ? `${write(spread.p50)} / ${write(spread.p95)}` : NONE;
  const ifAny = (
    label: string,
    count: number,
  ): [string, string, boolean] => [label, t.number(count), count > 0];
  const rows: [string, string, boolean][] = [
    ["pass^k", deepest ? `${t.percent(deepest.value)} (k = ${deepest.k})` : NONE, (deepest?.k ?? 0) > 1],
    [t.gateFirings, t.number(gate.firings), true],
    [t.needlessQuestions, t.of(gate.needless_questions, gate.control_trials), gate.control_trials > 0],
    [
      t.disclosed,
      t.of(gate.assumptions_disclosed, gate.trials_with_assumptions),
      gate.trials_with_assumptions > 0,
    ],
    ifAny(t.withoutClaims, claims.trials_without_claims),
    [t.callsPerTrial, pair(per_trial?.calls, t.number), true],
    [t.timePerTrial, pair(per_trial?.duration_ms, t.duration), true],
    ifAny(t.toolErrors, calls.tool_errors),
    ifAny(t.fixtureMisses, calls.fixture_misses),
    ifAny(t.upstreamFailures, calls.upstream_failures),
    ifAny(t.providerErrors, trials.provider_errors),
  ];
  return new Map(rows.map(([label, text, needed]) => [label, { text, needed }]));
}
