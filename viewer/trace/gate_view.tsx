import type { VNode } from "preact";
import type { GateDecision } from "../../server/report/gate_verdict.ts";
import { Badge } from "../components/badge.tsx";
import { preview } from "../json/preview.ts";
import { useTexts } from "../texts/use_texts.ts";

export function GateView({ gate }: { readonly gate: GateDecision }): VNode {
  const t = useTexts();
  if (gate.outcome === "stop") {
    return (
      <ul class="findings">
        {gate.blocking_slots.map((slot, key) => (
          <li key={key}>
            <Badge tone="info" icon="stop">{t.resolution[slot.resolution]}</Badge>{" "}
            <Field field={slot.field} value={slot.value} />
            {slot.expected !== undefined && [" → ", <code key="expected">{preview(slot.expected)}</code>]}
            <p>
              <span class="muted">{t.toldAgent}:</span> <span lang="en">{slot.why} {slot.do}</span>
            </p>
          </li>
        ))}
        {gate.conflicts.map(({ field }, key) => (
          <li key={key}>
            <Badge tone="info" icon="stop">{t.conflict}</Badge> <Field field={field} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <ul class="findings">
      {gate.assumptions.length + gate.vouched.length === 0 && (
        <li>
          <Badge icon="check">{t.gatePassed}</Badge>
        </li>
      )}
      {gate.assumptions.map(({ field, value, reason }, key) => (
        <li key={key}>
          <Badge tone="warn" icon="approx">{t.assumption}</Badge> <Field field={field} value={value} />
          <p>{reason}</p>
        </li>
      ))}
      {gate.vouched.map((field) => (
        <li key={field}>
          <Badge tone="warn" icon="question">{t.vouched}</Badge> <Field field={field} />
          <p>{t.vouchedNote}</p>
        </li>
      ))}
      {gate.preamble && (
        <li>
          <span class="muted">{t.preamble}:</span>
          <blockquote>{gate.preamble}</blockquote>
        </li>
      )}
    </ul>
  );
}

function Field({ field, value }: { readonly field: string; readonly value?: unknown }): VNode {
  return <code>{value === undefined || value === null ? field : `${field} = ${preview(value)}`}</code>;
}
