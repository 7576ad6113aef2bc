import type { VNode } from "preact";

export interface Bar {
  readonly label: string;
  readonly value: number;
  /** The value as it is written. */
  readonly text: string;
}

/** Bars from zero; each after the first says how it differs from the first. */
export function BarChart({ bars }: { readonly bars: readonly Bar[] }): VNode {
  const longest = Math.max(...bars.map(({ value }) => value), 1);
  const reference = bars[0]?.value;
  return (
    <dl class="chart">
      {bars.map(({ label, value, text }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd class="chart-bar">
            <svg aria-hidden="true">
              <rect width={`${(value / longest * 100).toFixed(1)}%`} height="100%" rx="3" />
            </svg>
          </dd>
          <dd class="chart-value">{text}</dd>
          <dd class="chart-change">{index > 0 && reference ? change(value / reference - 1) : ""}</dd>
        </div>
      ))}
    </dl>
  );
}

function change(share: number): string {
  const percent = Math.round(share * 100);
  return `${percent < 0 ? "−" : percent > 0 ? "+" : ""}${Math.abs(percent)}%`;
}
