import type { VNode } from "preact";
import type { ConversationReport, TraceStep } from "../../server/report/trace_report.ts";
import { useTexts } from "../texts/use_texts.ts";
import { Timeline, type TraceControls } from "./timeline.tsx";

export function ConversationView(
  { report, ...controls }: TraceControls & { readonly report: ConversationReport },
): VNode {
  const t = useTexts();
  const steps = report.traces.flatMap((trace) => trace.steps);
  const count = (type: TraceStep["type"]): number => steps.filter((step) => step.type === type).length;
  const pages = steps.flatMap((step) => step.type === "call" && step.query?.pages || []).length;
  const began = steps.find(({ at }) => at)?.at;
  return (
    <div class="page narrow">
      <header class="page-head">
        <h1>{t.conversation}</h1>
        <p class="muted">
          {t.conversationSize(count("turn"), count("call") - pages, count("answer"))} ·{" "}
          {began ? t.dateTime(began) : t.today(report.data.today)}
        </p>
      </header>
      {report.traces.map((trace) => (
        <Timeline key={trace.id} trace={trace} results={report.results} {...controls} />
      ))}
    </div>
  );
}
