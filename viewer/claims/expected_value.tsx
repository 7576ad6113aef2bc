import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Claim } from "../../server/report/grounding_report.ts";
import { useTexts } from "../texts/use_texts.ts";
import type { Evidence } from "./fragments.ts";
import { linkDifference, nearestLink, type Stretch } from "./link_difference.ts";

/** What was written beside what was right. Two long links look alike, so their differences are marked. */
export function ExpectedValue(
  { claim, evidence }: { readonly claim: Claim; readonly evidence: Evidence },
): VNode | null {
  const t = useTexts();
  const isLink = claim.kind === "link";
  const right = useMemo(
    () =>
      claim.expected ??
        (isLink && claim.reason === "not_found" ? nearestLink(claim.text, evidence) : undefined),
    [claim],
  );
  if (right === undefined) return null;
  const stretches = isLink ? linkDifference(claim.text, right) : undefined;
  return (
    <dl class={isLink ? "expected links" : "expected"}>
      <div class="bad">
        <dt>{t.stated}</dt>
        <dd>{stretches ? side(stretches, 0) : claim.text}</dd>
      </div>
      <div class={claim.expected === undefined ? "neutral" : "good"}>
        <dt>{claim.expected === undefined ? t.nearestLink : t.expected}</dt>
        <dd>{stretches ? side(stretches, 1) : right}</dd>
      </div>
    </dl>
  );
}

/** An empty mark shows where the other side has something more. */
function side(stretches: readonly Stretch[], which: 0 | 1): ComponentChildren {
  const Mark = which === 0 ? "del" : "ins";
  return stretches.map((pair, key) => pair[0] === pair[1] ? pair[0] : <Mark key={key}>{pair[which]}</Mark>);
}
