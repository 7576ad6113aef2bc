import type { VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick?: () => void;
  /** For a page drawn at build time, whose script finds its buttons by this. */
  readonly action?: string;
}

export function IconButton({ icon, label, onClick, action }: Props): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      data-action={action}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
