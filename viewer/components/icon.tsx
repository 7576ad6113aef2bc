import type { VNode } from "preact";

const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18";

/** Strokes on a grid of 24. */
const PATHS = {
  alert: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  approx: "M4 9.5c3-4 5-2 8-.5s5 2.5 8-1M4 17c3-4 5-2 8-.5s5 2.5 8-1",
  check: "M5 12.5l4.5 4.5L19 7.5",
  chevron: "M9.5 6l6 6l-6 6",
  columns: "M4 5h16v14H4zM12 5v14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cross: "M6.5 6.5l11 11M17.5 6.5l-11 11",
  external: "M8 16l9-9M9 7h8v8",
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  left: "M14.5 6l-6 6l6 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  open: "M3 19V5h6l2 2.5h10V19z",
  question: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.4-1.8 3M12 18.5v.1",
  right: "M9.5 6l6 6l-6 6",
  save: "M12 4v11M7.5 11l4.5 4.5l4.5-4.5M5 20h14",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  spark: "M12 3l2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  stop: `${RING}M8 12h8`,
  target: `${RING}M12 3v4M12 17v4M3 12h4M17 12h4`,
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  user: "M12 4a3.8 3.8 0 1 0 0 7.6a3.8 3.8 0 0 0 0-7.6M5 20c.5-3.5 3.5-5 7-5s6.5 1.5 7 5",
} as const;

export type IconName = keyof typeof PATHS;

/** Without a `label` it is decoration, and screen readers skip it. */
export function Icon({ name, label }: { readonly name: IconName; readonly label?: string }): VNode {
  return (
    <svg
      class={`icon icon-${name}`}
      viewBox="0 0 24 24"
      role={label ? "img" : undefined}
      aria-hidden={!label}
    >
      {label && <title>{label}</title>}
      <path d={PATHS[name]} />
    </svg>
  );
}
