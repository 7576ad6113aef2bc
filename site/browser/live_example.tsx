/// <reference lib="dom" />
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { AnswerCard } from "../../viewer/claims/answer_card.tsx";
import { ClaimDrawer } from "../../viewer/claims/claim_drawer.tsx";
import { useTexts } from "../../viewer/texts/use_texts.ts";
import type { ClaimExamples } from "../widgets/claim_example.ts";

/** The viewer's answer and drawer, open on the first fault. */
export function LiveExample({ turns, evidence }: ClaimExamples): VNode {
  const { request, answer } = turns[useTexts().language];
  const { claims } = answer.grounding;
  const [index, select] = useState(Math.max(claims.findIndex(({ status }) => status === "unavailable"), 0));
  const drawer = useRef<HTMLElement>(null);
  // On a phone the drawer stands under the answer, off the screen.
  const explain = (claim: number): void => {
    select(claim);
    drawer.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="live-example">
      <div>
        <p class="turn">{request}</p>
        <AnswerCard answer={answer} selected={index} select={explain} />
      </div>
      <ClaimDrawer claims={claims} index={index} evidence={evidence} select={select} element={drawer} />
    </div>
  );
}
