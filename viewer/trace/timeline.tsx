import type { ComponentChildren, VNode } from "preact";
import type { CallStep, TraceStep } from "../../server/report/trace_report.ts";
import { AnswerCard } from "../claims/answer_card.tsx";
import type { Evidence } from "../claims/fragments.ts";
import { Icon } from "../components/icon.tsx";
import { answerId, type FoundClaim } from "../state/link_targets.ts";
import type { Navigation } from "../state/use_selection.ts";
import { useTexts } from "../texts/use_texts.ts";
import { CallView, type Revealed } from "./call_view.tsx";

export interface TraceControls {
  readonly navigation: Navigation;
  readonly revealed: Revealed | undefined;
  /** The claim that the URL selects. */
  readonly found: FoundClaim | undefined;
}

/** Turns, calls and answers in the order in which they happened. */
export function Timeline({ trace, results, navigation, revealed, found }: Evidence & TraceControls): VNode {
  const t = useTexts();
  const { claim } = navigation.selection;
  const calls = trace.steps.filter((step) => step.type === "call");
  const pagesOf = ({ query }: CallStep): CallStep[] =>
    query?.pages.flatMap((page) => calls.find(({ number }) => number === page.call) ?? []) ?? [];
  // A query shows its pages inside itself.
  const pages = new Set<TraceStep>(calls.flatMap(pagesOf));

  function content(step: TraceStep, position: number): ComponentChildren {
    switch (step.type) {
      case "turn":
        return <p class="turn">{step.text}</p>;
      case "call":
        return (
          <CallView
            call={step}
            results={results}
            pages={pagesOf(step)}
            revealed={revealed}
          />
        );
      case "answer":
        return (
          <AnswerCard
            answer={step}
            selected={found?.answer === step ? claim?.index : undefined}
            select={(index) =>
              navigation.update({
                claim: { trace: trace.id, step: position, index, answer: answerId(step) },
              })}
          />
        );
    }
  }

  /** The heading has the first day, so only another day is spelled out. */
  function when(at: string): string {
    const first = trace.steps.find((step) => step.at)!.at!;
    return new Date(at).toDateString() === new Date(first).toDateString() ? t.clock(at) : t.dateTime(at);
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
        {trace.steps.map((step, position) =>
          !pages.has(step) && (
            <li key={position} class={`step-${step.type}`}>
              <span class="call-number">{stop(step)}</span>
              {step.at && <time dateTime={step.at} title={t.dateTime(step.at)}>{when(step.at)}</time>}
              {content(step, position)}
            </li>
          )
        )}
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
