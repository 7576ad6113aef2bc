import type { VNode } from "preact";
import type { CallStep } from "../../server/report/trace_report.ts";
import { Badge, type Look } from "../components/badge.tsx";
import { useTexts, wordFor } from "../texts/use_texts.ts";

const STOP: Look = { tone: "info", icon: "stop" };
const FAULT: Look = { tone: "bad", icon: "alert" };

interface Props {
  readonly call: CallStep;
  /** The gate's, on a plan. */
  readonly verdict: string | undefined;
  readonly fitting: number | undefined;
}

/** How a call ended and what it cost, in its heading. */
export function CallBadges({ call, verdict, fitting }: Props): VNode {
  const t = useTexts();
  const { outcome, query } = call;
  const passed = call.gate?.outcome === "pass" ? call.gate : undefined;
  const cost = [
    call.tokens && `${t.tokenCount(call.tokens)} ${t.tokens}`,
    call.duration_ms !== undefined && t.duration(call.duration_ms),
  ];
  return (
    <>
      {outcome !== "ok" && (
        <Badge {...outcome === "stopped" ? STOP : FAULT}>
          {call.refused ? t.refused : t.callOutcome[outcome]}
        </Badge>
      )}
      {verdict && (
        <Badge {...verdict === "proceed" ? { icon: "check" } : STOP}>{wordFor(t.verdict, verdict)}</Badge>
      )}
      {query && <Badge icon="search">{t.query(query.pages.length)}</Badge>}
      {query?.complete === false && (
        <Badge tone="warn" icon="alert" title={t.incompleteNote}>{t.incomplete}</Badge>
      )}
      {fitting !== undefined && <Badge>{t.fitting(fitting)}</Badge>}
      {!!passed?.assumptions.length && <Badge tone="warn" icon="approx">{t.assumption}</Badge>}
      {!!passed?.vouched.length && <Badge tone="warn" icon="question">{t.vouched}</Badge>}
      {call.external && <Badge tone="warn" icon="alert">{t.external}</Badge>}
      <span class="call-cost">{cost.filter(Boolean).join(" · ")}</span>
    </>
  );
}
