/// <reference lib="dom" />
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TraceReport } from "../../server/report/trace_report.ts";
import { ClaimDrawer } from "../claims/claim_drawer.tsx";
import type { RevealCall } from "../claims/fragment_view.tsx";
import type { Navigation } from "../state/use_selection.ts";

const NEAREST = { block: "nearest", inline: "nearest" } as const;

interface Props {
  readonly report: TraceReport;
  readonly navigation: Navigation;
  readonly reveal: RevealCall;
}

/** The drawer for the selected claim, if the report has it. It takes the focus and gives it back to the claim. */
export function DockedDrawer(
  { report, navigation: { selection: { claim }, update }, reveal }: Props,
): VNode | null {
  const element = useRef<HTMLElement>(null);
  const trace = report.traces.find(({ id }) => id === claim?.trace);
  const step = claim && trace?.steps[claim.step];
  const claims = step?.type === "answer" ? step.grounding.claims : [];
  const isOpen = claim !== undefined && claim.index < claims.length;

  function close(): void {
    document.querySelector<HTMLElement>(".claim.selected[tabindex]")?.focus();
    update({ claim: undefined });
  }

  useLayoutEffect(() => {
    if (!isOpen) return;
    if (!element.current?.contains(document.activeElement)) element.current?.focus();
    const mark = document.querySelector(".claim.selected");
    // The drawer narrows the columns: the claim's whole answer should stay in sight, where it fits.
    const answer = mark?.closest(".answer");
    if (answer && answer.clientHeight < innerHeight / 2) answer.scrollIntoView(NEAREST);
    mark?.scrollIntoView(NEAREST);
    const onKeyDown = ({ key }: KeyboardEvent): unknown => key === "Escape" && close();
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [isOpen, step, claim?.index]);

  if (!isOpen || !trace) return null;
  return (
    <ClaimDrawer
      claims={claims}
      index={claim.index}
      evidence={{ trace, results: report.results }}
      select={(index) => update({ claim: { ...claim, index } })}
      close={close}
      reveal={reveal}
      element={element}
    />
  );
}
