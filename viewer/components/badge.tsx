import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export type Tone = "good" | "warn" | "bad" | "info" | "neutral" | "unchecked";

/** A status is always a colour and a shape together. */
export interface Look {
  readonly tone: Tone;
  readonly icon: IconName;
}

interface Props extends Partial<Look> {
  /** With no background. */
  readonly plain?: boolean;
  readonly title?: string;
  readonly children: ComponentChildren;
}

export function Badge({ tone = "neutral", icon, plain, title, children }: Props): VNode {
  return (
    <span class={`badge ${tone}${plain ? " plain" : ""}`} title={title}>
      {icon && <Icon name={icon} />}
      {children}
    </span>
  );
}
