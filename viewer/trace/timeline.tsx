import type { ComponentChildren, VNode } from "preact";
import type { CallStep, TraceStep } from "../../server/report/trace_report.ts";
import { AnswerCard } from "../claims/answer_card.tsx";
import type { Evidence } from "../claims/fragments.ts";
import { Icon } from "../components/icon.tsx";
import type { Navigation } from "../state/use_selection.ts";
import { useTexts } from "../texts/use_texts.ts";
import { CallView } from "./call_view.tsx";

/** The part of a result that the drawer asked to show. */
export interface Revealed {
  readonly call: CallStep;
  readonly pointers: readonly string[];
}

export interface TraceControls {
  readonly navigation: Navigation;
  readonly revealed: Revealed | undefined;
}

/** Turns, calls and answers in the order in which they happened. */
export function Timeline({ trace, results, navigation, revealed }: Evidence & TraceControls): VNode {
  const t = useTexts();
  const { claim } = navigation.selection;

  function content(step: TraceStep, position: number): ComponentChildren {
    switch (step.type) {
      case "turn":
        return <p class="turn">{step.text}</p>;
      case "call":
        return (
          <CallView
            call={step}
            results={results}
            revealed={revealed?.call === step ? revealed.pointers : undefined}
          />
        );
      case "answer":
        return (
          <AnswerCard
            answer={step}
            selected={claim?.trace === trace.id && claim.step === position ? claim.index : undefined}
            select={(index) => navigation.update({ claim: { trace: trace.id, step: position, index } })}
          />
        );
    }
  }

  function stop(step: TraceStep): ComponentChildren {
    if (step.type === "call") return step.number;
    return step.type === "turn"
      ? <Icon name="user" label={t.traveller} />
      : <Icon name="spark" label={t.answer} />;
  }

  return (
    <>
      <ol class="timeline">
        {trace.steps.map((step, position) => (
          <li key={position} class={`step-${step.type}`}>
            <span class="call-number">{stop(step)}</span>
            {content(step, position)}
          </li>
        ))}
      </ol>
      {!trace.steps.some(({ type }) => type === "answer") && (
        <p class="notice unchecked">
          <Icon name="question" />
          {t.noAnswer}
        </p>
      )}
    </>
  );
}
