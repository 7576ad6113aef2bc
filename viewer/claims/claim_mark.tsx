import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Claim, ClaimStatus } from "../../server/report/grounding_report.ts";
import type { Look } from "../components/badge.tsx";
import { Icon } from "../components/icon.tsx";
import { useTexts } from "../texts/use_texts.ts";

export const STATUS_LOOKS: Readonly<Record<ClaimStatus, Look>> = {
  confirmed: { tone: "good", icon: "check" },
  assumed: { tone: "warn", icon: "approx" },
  user_stated: { tone: "info", icon: "user" },
  unavailable: { tone: "bad", icon: "cross" },
};

export interface ClaimChoice {
  readonly selected?: number | undefined;
  readonly select: (index: number) => void;
}

export const ClaimChoiceContext = createContext<ClaimChoice>({ select: () => {} });

interface Props {
  readonly claim: Claim;
  readonly index: number;
  /** Emphasis can cut a claim into pieces. Only the first has the icon and takes the focus. */
  readonly first: boolean;
  readonly children: ComponentChildren;
}

/** A span and not a button, because a button cannot break across lines. */
export function ClaimMark({ claim, index, first, children }: Props): VNode {
  const t = useTexts();
  const { selected, select } = useContext(ClaimChoiceContext);
  const { tone, icon } = STATUS_LOOKS[claim.status];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    select(index);
  };
  const control = {
    role: "button",
    tabIndex: 0,
    "aria-label": `${claim.text}: ${t.status[claim.status]}`,
    "aria-expanded": selected === index,
    onKeyDown,
  } as const;
  return (
    <span
      class={`claim ${tone}${selected === index ? " selected" : ""}${claim.text.length > 24 ? " long" : ""}`}
      data-status={claim.status}
      title={t.status[claim.status]}
      onClick={() => select(index)}
      {...(first ? control : {})}
    >
      {first && <Icon name={icon} />}
      {children}
    </span>
  );
}

/** A piece of a sentence that the checker did not examine. */
export function Unchecked({ children }: { readonly children: ComponentChildren }): VNode {
  return <span class="unexamined" title={useTexts().uncheckedNote}>{children}</span>;
}
