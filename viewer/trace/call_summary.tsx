import type { VNode } from "preact";
import type { BlockingSlot } from "../../server/report/gate_verdict.ts";
import type { CallStep } from "../../server/report/trace_report.ts";
import { parsePayload } from "../json/parse_payload.ts";
import { childOf } from "../json/pointer_path.ts";
import { preview } from "../json/preview.ts";
import type { Texts } from "../texts/en.ts";
import { useTexts } from "../texts/use_texts.ts";
import type { Findings, Plan } from "./plan_of.ts";

interface Props {
  readonly call: CallStep;
  readonly plan: Plan | undefined;
  readonly results: readonly string[];
}

/** What needs no click: a plan with its questions, and why a call did not reach Tutu. */
export function CallSummary({ call, plan, results }: Props): VNode | null {
  const t = useTexts();
  if (plan) {
    return (
      <div class="call-summary">
        {plan.calls.length === 0 && <p class="muted">{t.noPlan}</p>}
        {plan.calls.map(({ tool, arguments: args }, key) => (
          <p key={key} class="planned">
            <strong>{tool}</strong> {preview(args, 400).replace(/^\{|\}$/g, "")}
          </p>
        ))}
        <Reasons {...plan} />
      </div>
    );
  }
  if (call.gate?.outcome === "stop") {
    return (
      <div class="call-summary">
        <strong>{t.noSearchRan}</strong>
        <Reasons {...call.gate} />
      </div>
    );
  }
  if (!call.refused) return null;
  const error = childOf(parsePayload(results[call.result ?? -1] ?? ""), "error");
  return (
    <div class="call-summary">
      <strong>{t.refusedNote}</strong>
      {typeof error === "string" && <blockquote lang="en">{error}</blockquote>}
    </div>
  );
}

function Reasons({ blocking_slots, conflicts }: Findings): VNode {
  const t = useTexts();
  const reasons = [
    ...blocking_slots.map((slot) => reasonOf(slot, t)),
    ...conflicts.map(({ field }) => t.conflictIn(t.field(field))),
  ];
  const questions = [...conflicts, ...blocking_slots].flatMap(({ ask }) => ask ?? []);
  return (
    <>
      {[...new Set(reasons)].map((reason) => <p key={reason} class="reason">{reason}</p>)}
      {[...new Set(questions)].map((ask) => (
        <blockquote key={ask}>
          <span class="muted">{t.question}:</span> {ask}
        </blockquote>
      ))}
    </>
  );
}

/** A slot's own `why` is English and speaks to the agent. */
function reasonOf({ field, resolution, value, expected }: BlockingSlot, t: Texts): string {
  const shown = (one: unknown): string | undefined =>
    one === undefined || one === null ? undefined : typeof one === "string" ? one : preview(one);
  return t.stopReason[resolution](t.field(field), shown(value), shown(expected));
}
